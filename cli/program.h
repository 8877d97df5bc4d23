#pragma once

#include "cli/command.h"

namespace sleuth::cli {

// `sleuth` itself, with every listed command under it.
Command programCommand();

}  // namespace sleuth::cli
