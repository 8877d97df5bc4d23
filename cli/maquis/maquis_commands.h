#pragma once

#include "cli/command.h"

namespace sleuth::cli {

// The parts of `sleuth maquis` that have files of their own.
Command maquisPlayCommand();
Command maquisReadCommand();
Command maquisBoardCommand();

}  // namespace sleuth::cli
