#include "scoring/complices/choices.h"

#include <algorithm>
#include <array>

namespace sleuth::complices {
namespace {

// In the order of the enumerations.
constexpr std::array<std::string_view, 4> kFoulNames{"undecided", "forgive", "stop", "score-nothing"};
constexpr std::array<std::string_view, 3> kCloseCallNames{"measured", "for", "against"};

}  // namespace

std::string_view nameOf(FoulChoice choice) { return kFoulNames.at(static_cast<size_t>(choice)); }

std::string_view nameOf(CloseCallChoice choice) { return kCloseCallNames.at(static_cast<size_t>(choice)); }

Result<FoulChoice> foulChoiceNamed(std::string_view name) {
  const auto index = std::ranges::find(kFoulNames, name) - kFoulNames.begin();
  if (index < std::ssize(kFoulNames)) return static_cast<FoulChoice>(index);
  return failure("bad_choice.fouls",
                 "\"{0}\" is not a choice for fouls. Use forgive, stop, score-nothing or undecided.", name);
}

Result<CloseCallChoice> closeCallChoiceNamed(std::string_view name) {
  const auto index = std::ranges::find(kCloseCallNames, name) - kCloseCallNames.begin();
  if (index < std::ssize(kCloseCallNames)) return static_cast<CloseCallChoice>(index);
  return failure("bad_choice.close_calls",
                 "\"{0}\" is not a choice for close calls. Use measured, for or against.", name);
}

}  // namespace sleuth::complices
