#pragma once

#include <exception>

#include "boardmap/message.h"

namespace sleuth {

// Turns an exception into a refusal, so that no job ends the program or goes unanswered.
template <typename Work>
auto guarded(const Work& work) -> decltype(work()) {
  try {
    return work();
  } catch (const std::exception& error) {
    return failure("internal_error.window", "Sleuth failed ({0}). Nothing was lost: try again.",
                   error.what());
  }
}

}  // namespace sleuth
