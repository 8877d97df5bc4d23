#pragma once

#include <array>

#include "gui/look/icons.h"
#include "scoring/complices/cards.h"

namespace sleuth::gui {

inline Icon iconOf(complices::PoliceCard card) {
  constexpr std::array<Icon, 3> kIcons{icons::kMuted, icons::kLightning, icons::kEye};
  return kIcons.at(static_cast<size_t>(card));
}

inline Icon iconOf(complices::TreasureCard card) {
  constexpr std::array<Icon, 4> kIcons{icons::kGlove, icons::kKey, icons::kSpringShoe, icons::kCloud};
  return kIcons.at(static_cast<size_t>(card));
}

}  // namespace sleuth::gui
