#include <exception>
#include <iostream>

#ifdef _WIN32
#include <windows.h>
#endif

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/heap.h"

int main(int argc, char** argv) {
  sleuth::cli::tuneHeapForImages();
#ifdef _WIN32
  // The arguments and paths are UTF-8 too, by packaging/windows/utf8.manifest.
  SetConsoleOutputCP(CP_UTF8);
#endif
  namespace cli = sleuth::cli;
  try {
    const cli::ExitCode code = cli::runCommandLine(cli::programCommand(), argc, argv);
    if (std::cout.flush()) return static_cast<int>(code);
    cli::printError("The results could not be written to standard output.");
  } catch (const std::exception& error) {
    cli::printError(error.what());
  }
  return static_cast<int>(cli::ExitCode::kBadCall);
}
