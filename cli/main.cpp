#include <exception>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef _WIN32
#include <windows.h>
#endif

#include "cli/console.h"
#include "cli/program.h"

int main(int argc, char** argv) {
#ifdef __GLIBC__
  // Reusing the memory of one stage's images for the next saves a tenth of the time, in page faults.
  constexpr int kKeptBytes = 24 << 20;
  mallopt(M_MMAP_THRESHOLD, kKeptBytes);
  mallopt(M_TRIM_THRESHOLD, 4 * kKeptBytes);
#endif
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
