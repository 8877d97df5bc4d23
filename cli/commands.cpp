#include "cli/commands.h"

#include <map>

namespace sleuth::cli {
namespace {

std::multimap<int, Command (*)()>& listings() {
  static std::multimap<int, Command (*)()> by_place;
  return by_place;
}

}  // namespace

Listing::Listing(int place_in_help, Command (*make)()) { listings().emplace(place_in_help, make); }

Command programCommand() {
  std::vector<Command> commands;
  for (const auto& [place, make] : listings()) commands.push_back(make());
  return {.name = "sleuth",
          .summary = "Sleuth, a camera referee for tabletop games.",
          .details = "Start with:  sleuth score photo.jpg\nEach command has its own --help.",
          .subcommands = std::move(commands)};
}

}  // namespace sleuth::cli
