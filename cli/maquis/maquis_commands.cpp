#include "cli/maquis/maquis_commands.h"

#include <map>

#include "cli/commands.h"

namespace sleuth::cli {
namespace {

std::multimap<int, Command (*)()>& maquisListings() {
  static std::multimap<int, Command (*)()> by_place;
  return by_place;
}

Command maquisCommand() {
  Command group{
      .name = "maquis",
      .summary = "Play Maquis, weigh a placement's odds, or read the board from a photo",
      .details = "Start with:  sleuth maquis new\nEach command has its own --help.",
  };
  for (const auto& [place, make] : maquisListings()) group.subcommands.push_back(make());
  return group;
}

const Listing kListing(70, maquisCommand);

}  // namespace

MaquisListing::MaquisListing(int place_in_help, Command (*make)()) {
  maquisListings().emplace(place_in_help, make);
}

}  // namespace sleuth::cli
