#pragma once

#include <array>

#include "gui/look/icons.h"
#include "scoring/complices/cards.h"

namespace sleuth::gui {

namespace icons {
inline constexpr Icon kTurn{"M 19.5 13 C 18.5 22 5 22 4.5 12.5 C 4.5 4 15 2 19 8.5 M 19.5 3.5 L 19.5 9 14 9"};
inline constexpr Icon kAsteroid{
    "M 9 3.5 L 16.5 4.5 21 11 18 19 10 21 3.5 16 4 8 Z O 10 10 2 D 15.5 14.5 1.4"};
}  // namespace icons

inline Icon iconOf(complices::PoliceCard card) {
  constexpr std::array<Icon, 3> kIcons{{
      {"M 3 9.5 L 7 9.5 12 5 12 19 7 14.5 3 14.5 Z M 16 9.5 L 21 14.5 M 21 9.5 L 16 14.5"},
      {"M 13.5 2.5 L 5 13.5 11.5 13.5 10.5 21.5 19 10.5 12.5 10.5 Z"},
      {"M 2.5 12 Q 12 -0.5 21.5 12 Q 12 24.5 2.5 12 Z D 12 12 3"},
  }};
  return kIcons.at(static_cast<size_t>(card));
}

inline Icon iconOf(complices::TreasureCard card) {
  constexpr std::array<Icon, 4> kIcons{{
      {"M 8 21 L 8 18 3.5 12 5.5 10.5 8 13 8 7.5 9.8 3.5 11.6 7.5 13.5 2.5 15.4 7.5 17.2 3.5 19 7.5 19 15 17 "
       "18 17 21 Z"},
      {"O 7.5 16.5 4 M 10.5 13.5 L 20.5 3.5 M 18 6 L 21 9 M 14.5 9.5 L 17 12"},
      {"M 5 2.5 L 11 2.5 12 6.5 Q 20 7 20 11.5 L 5 11.5 Z M 8 14.5 L 16 16 8 18 16 19.5 8 21.5"},
      {"M 7 18.5 C 1 18.5 1 11 6.5 10.7 C 7.5 3.5 17 3.5 17.5 10.7 C 23 11 23 18.5 17 18.5 Z"},
  }};
  return kIcons.at(static_cast<size_t>(card));
}

}  // namespace sleuth::gui
