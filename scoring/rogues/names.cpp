#include "scoring/rogues/names.h"

#include <algorithm>

#include "boardmap/plain_text.h"

namespace sleuth::rogues {
namespace {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

// Only ASCII is folded, so that no locale changes whom a saved step names.
std::string folded(std::string_view text) {
  std::string lower(trimmed(text));
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

bool mentions(std::string_view name, std::string_view word) {
  return folded(name).find(word) != std::string::npos;
}

}  // namespace

Result<std::string> cardName(std::string_view typed) {
  const std::string_view name = trimmed(typed);
  const auto begins_letter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  if (std::ranges::count_if(name, begins_letter) > kMaxNameLetters) {
    return failure("wrong_call.long_name", "A name must be one line of at most {0} letters. Shorten it.",
                   kMaxNameLetters);
  }
  return checkOneLine(name).map([&] { return std::string(name); });
}

Result<std::string> newcomerName(const Setup& table, std::string_view typed) {
  if (trimmed(typed).empty()) return failure("wrong_call.no_name", "Everyone needs a name. Type one.");
  if (placeAmong(table.players, typed) || placeAmong(table.onlookers, typed)) {
    return failure("wrong_call.same_name", "There is already a {0} at the table. Add an initial.",
                   trimmed(typed));
  }
  return cardName(typed);
}

bool sameName(std::string_view one, std::string_view other) { return folded(one) == folded(other); }

std::optional<int> placeAmong(const std::vector<std::string>& names, std::string_view name) {
  for (int place = 0; place < std::ssize(names); ++place) {
    if (sameName(names[place], name)) return place;
  }
  return std::nullopt;
}

Message listOf(const std::vector<std::string>& names) {
  Message list = names.empty() ? message("rogues.nobody", "nobody") : asArgument(names.front());
  for (size_t i = 1; i < names.size(); ++i) {
    list = i + 1 == names.size() ? message("rogues.and", "{0} and {1}", list, names[i])
                                 : message("rogues.comma", "{0}, {1}", list, names[i]);
  }
  return list;
}

bool needsExtraRoll(std::string_view lair_name) {
  return mentions(lair_name, "tenement") || mentions(lair_name, "wrestling");
}

bool hasOwnTrapCount(std::string_view lair_name) {
  return mentions(lair_name, "warlord") || mentions(lair_name, "clockwork");
}

}  // namespace sleuth::rogues
