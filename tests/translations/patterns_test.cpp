#include <gtest/gtest.h>

#include <map>

#include "boardmap/message.h"

namespace sleuth {
namespace {

std::string inFrench(const Message& words) {
  const std::map<std::string, std::string> patterns{
      {"number.decimal", "{0},{1}"}, {"gap", "écart de {0} mm"}, {"coins", "{0} {0|pièce|pièces} vue{0||s}"}};
  return textOf(words, [&](const std::string& code) {
    return patterns.contains(code) ? std::optional(patterns.at(code)) : std::nullopt;
  });
}

TEST(Patterns, TakeTheDecimalMarkOfTheLanguage) {
  const Message gap = message("gap", "a gap of {0} mm", -12.5);
  EXPECT_EQ(textOf(gap), "a gap of -12.5 mm");
  EXPECT_EQ(inFrench(gap), "écart de -12,5 mm");
  EXPECT_EQ(inFrench(message("other", "({0})", gap)), "(écart de -12,5 mm)");
  for (const std::string name : {"0.1.0", "1.jpg", "a.1", ".5", "5.", "12", "-", ""}) {
    EXPECT_EQ(inFrench(message("other", "{0}", name)), name);
  }
}

TEST(Patterns, AgreeWithANumber) {
  EXPECT_EQ(inFrench(message("coins", "{0}", 0)), "0 pièce vue");
  EXPECT_EQ(inFrench(message("coins", "{0}", 1)), "1 pièce vue");
  EXPECT_EQ(inFrench(message("coins", "{0}", 2)), "2 pièces vues");
  EXPECT_EQ(inFrench(message("coins", "{0}", 11)), "11 pièces vues");
}

TEST(Patterns, LeaveStrayBracesAsTheyAre) {
  for (const std::string pattern :
       {"{", "}", "{}", "{0", "{1}", "{00}", "{0|}", "{0|a|b", "{1|a|b}", "{ }"}) {
    EXPECT_EQ(textOf(message("stray", pattern, 7)), pattern);
  }
  EXPECT_EQ(textOf(message("stray", "{{0}}", "{0}")), "{{0}}");
}

}  // namespace
}  // namespace sleuth
