#include <exception>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/commands.h"
#include "cli/console.h"

int main(int argc, char** argv) {
#ifdef __GLIBC__
  // Reusing the memory of one stage's images for the next saves a tenth of the time, in page faults.
  constexpr int kKeptBytes = 24 << 20;
  mallopt(M_MMAP_THRESHOLD, kKeptBytes);
  mallopt(M_TRIM_THRESHOLD, 4 * kKeptBytes);
#endif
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
