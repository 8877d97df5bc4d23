#include "authoring/rooms/theme.h"

#include "authoring/rooms/themes/manor.h"

namespace sleuth::rooms {

const Theme* findTheme(const std::string& name) {
  static const std::map<std::string, Theme> kThemes = {
      {"manor", manorTheme()},
  };
  const auto found = kThemes.find(name);
  return found == kThemes.end() ? nullptr : &found->second;
}

}  // namespace sleuth::rooms
