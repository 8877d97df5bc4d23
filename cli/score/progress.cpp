#include "cli/score/progress.h"

#include <cstdio>
#include <iostream>

#include "boardmap/message.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sleuth::cli {
namespace {

bool errorsGoToTerminal() {
#ifdef _WIN32
  return _isatty(_fileno(stderr)) != 0;
#else
  return isatty(STDERR_FILENO) != 0;
#endif
}

}  // namespace

Progress::Progress() : on_terminal_(errorsGoToTerminal()) {}

void Progress::show(size_t done, size_t total) {
  if (total > 1 && done < total) show(message("cli.progress", "Scoring: {0} of {1} done", done, total));
}

void Progress::show(const Message& words) {
  if (!on_terminal_) return;
  const std::string line = textOf(words);
  std::cerr << '\r' + line;
  shown_bytes_ = line.size();
}

void Progress::clear() {
  if (shown_bytes_ == 0) return;
  std::cerr << '\r';
  for (; shown_bytes_ > 0; --shown_bytes_) std::cerr << ' ';
  std::cerr << '\r';
}

}  // namespace sleuth::cli
