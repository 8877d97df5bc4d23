#include "cli/maquis/maquis_commands.h"

#include <map>

#include "cli/commands.h"

namespace sleuth::cli {
namespace {

using Maker = std::function<std::vector<Command>()>;

std::multimap<int, Maker>& maquisListings() {
  static std::multimap<int, Maker> by_place;
  return by_place;
}

Command maquisCommand() {
  Command group{
      .name = "maquis",
      .summary = "Play Maquis, weigh a placement's odds, or read the board from a photo",
      .details = "Start with:  sleuth maquis new\nEach command has its own --help.",
  };
  for (const auto& [place, make] : maquisListings()) {
    for (Command& command : make()) group.subcommands.push_back(std::move(command));
  }
  return group;
}

const Listing kListing(70, maquisCommand);

}  // namespace

MaquisListing::MaquisListing(int place_in_help, Command (*make)()) {
  maquisListings().emplace(place_in_help, [make] { return std::vector{make()}; });
}

MaquisListing::MaquisListing(int place_in_help, std::vector<Command> (*make_several)()) {
  maquisListings().emplace(place_in_help, make_several);
}

}  // namespace sleuth::cli
