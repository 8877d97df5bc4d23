#pragma once

#include <cstdlib>
#include <iostream>
#include <string_view>

namespace sleuth {

// libFuzzer keeps the input of a run that aborts.
inline void require(bool holds, std::string_view promise) {
  if (holds) return;
  std::cerr << "Broken promise: " << promise << '\n';
  std::abort();
}

}  // namespace sleuth
