#include <exception>
#include <iostream>

#ifdef _WIN32
#include <windows.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/commands.h"
#include "cli/console.h"

int main(int argc, char** argv) {
#ifdef __GLIBC__
  // The memory of one stage's images is reused for the next, and not faulted in again.
  constexpr int kBlockBytes = 24 << 20;
  mallopt(M_MMAP_THRESHOLD, kBlockBytes);
  mallopt(M_TRIM_THRESHOLD, 5 * kBlockBytes);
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
