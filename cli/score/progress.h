#pragma once

#include <cstddef>

#include "boardmap/message.h"

namespace sleuth::cli {

// One line on standard error that is rewritten as the work goes on. Nothing shows unless that is a terminal.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  void show(size_t done, size_t total);
  void show(const Message& words);
  void clear();  // Call it before printing anything else.

 private:
  bool on_terminal_;
  size_t shown_bytes_ = 0;
};

}  // namespace sleuth::cli
