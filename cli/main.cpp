#include <exception>
#include <iostream>

#include "cli/commands.h"
#include "cli/console.h"

int main(int argc, char** argv) {
  namespace cli = sleuth::cli;
  try {
    const cli::Command program{
        .name = "sleuth",
        .summary = "Sleuth, a camera referee for tabletop games.",
        .details = "Start with:  sleuth score photo.jpg\nEach command has its own --help.",
        .subcommands = cli::listedCommands(),
    };
    const cli::ExitCode code = cli::runCommandLine(program, argc, argv);
    if (std::cout.flush()) return static_cast<int>(code);
    cli::printError("The results could not be written to standard output.");
  } catch (const std::exception& error) {
    cli::printError(error.what());
  }
  return static_cast<int>(cli::ExitCode::kBadCall);
}
