#pragma once

#include "cli/command.h"

namespace sleuth::cli {

// Lists a subcommand of `sleuth maquis`, as Listing does for `sleuth` itself. Playing takes the places 10
// to 89 in the help.
struct MaquisListing {
  MaquisListing(int place_in_help, Command (*make)());
  MaquisListing(int place_in_help, std::vector<Command> (*make_several)());
};

}  // namespace sleuth::cli
