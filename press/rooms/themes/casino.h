#pragma once

#include "press/rooms/prize_icons.h"
#include "press/rooms/themes/manor.h"

namespace sleuth::rooms {

std::map<std::string, Paint> casinoFloors();
std::map<std::string, Prop> casinoGames();
std::map<std::string, Prop> casinoFittings();

// Spade, heart, club or diamond for 0 to 3, about `size_mm` high.
void paintSuit(Canvas& canvas, int suit, QPointF center, double size_mm, Rgb fill);

// The Manor's floors and furniture serve here too.
inline Theme casinoTheme() {
  Theme theme = manorTheme();
  theme.title = "The Casino";
  theme.floors.merge(casinoFloors());
  theme.furniture.merge(casinoGames());
  theme.furniture.merge(casinoFittings());
  theme.icons.erase("treasure");
  theme.icons["slot_machine"] = slotMachineIcon();
  return theme;
}

}  // namespace sleuth::rooms
