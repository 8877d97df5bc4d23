#pragma once

#include "cli/command.h"

// Each command has a source file of its own, and is listed in main.cpp.
namespace sleuth::cli {

Command scoreCommand();
Command inkCommand();

// Arguments that several commands take.
Argument mapArgument(std::string& target);
Argument mapsArgument(std::string& target);  // List it after --map, which it excludes.
Argument markerArgument(std::string& target);

}  // namespace sleuth::cli
