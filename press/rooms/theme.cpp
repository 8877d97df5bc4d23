#include "press/rooms/theme.h"

#include "press/rooms/themes/casino.h"
#include "press/rooms/themes/manor.h"
#include "press/rooms/themes/museum.h"
#include "press/rooms/themes/space.h"

namespace sleuth::rooms {

const Theme* findTheme(const std::string& name) {
  static const std::map<std::string, Theme> kThemes = {
      {"manor", manorTheme()},           {"casino", casinoTheme()},     {"museum", museumTheme()},
      {"space-station", stationTheme()}, {"asteroid", asteroidTheme()},
  };
  const auto found = kThemes.find(name);
  return found == kThemes.end() ? nullptr : &found->second;
}

}  // namespace sleuth::rooms
