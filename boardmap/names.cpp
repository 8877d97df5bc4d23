#include "boardmap/names.h"

#include <algorithm>
#include <array>

namespace sleuth {

Message named(const Message& words, std::string_view id) { return message("named", "{0}", words, id); }

std::string typedText(const Message& words) {
  return textOf(words, [](const std::string& code) {
    return code == "named" ? std::optional<std::string>("{1}") : std::nullopt;
  });
}

Message sheetTitle(std::string_view name) {
  static const std::array kBundled{
      message("sheet.asteroid_1", "Asteroid: Crater Field"),
      message("sheet.asteroid_2", "Asteroid: Crystal Cave"),
      message("sheet.asteroid_3", "Asteroid: The Wreck"),
      message("sheet.asteroid_4", "Asteroid: The Worm's Nest"),
      message("sheet.casino_1", "The Casino: The Grand Lobby"),
      message("sheet.casino_2", "The Casino: The Gaming Floor"),
      message("sheet.casino_3", "The Casino: The Cabaret"),
      message("sheet.casino_4", "The Casino: The Vault"),
      message("sheet.manor_1", "The Manor: The Music Room"),
      message("sheet.manor_2", "The Manor: The Library"),
      message("sheet.manor_3", "The Manor: The Dining Hall"),
      message("sheet.manor_4", "The Manor: The Baron's Chambers"),
      message("sheet.maquis_town", "Maquis, the town"),
      message("sheet.museum_1", "The Museum: The Dinosaur Hall"),
      message("sheet.museum_2", "The Museum: The Egyptian Wing"),
      message("sheet.museum_3", "The Museum: The Picture Gallery"),
      message("sheet.museum_4", "The Museum: The Hall of Voyages"),
      message("sheet.space_station_1", "The Space Station: The Docking Bay"),
      message("sheet.space_station_2", "The Space Station: The Greenhouse"),
      message("sheet.space_station_3", "The Space Station: The Bridge"),
      message("sheet.space_station_4", "The Space Station: The Reactor"),
  };
  const auto found = std::ranges::find(kBundled, name, &Message::pattern);
  return found == kBundled.end() ? asArgument(name) : *found;
}

}  // namespace sleuth
