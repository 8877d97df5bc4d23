#pragma once

#include <future>

namespace sleuth {

// On a thread of its own, or else when its result is asked for. A browser has no thread to give, and its
// library hangs if it is left to find that out.
#ifdef __EMSCRIPTEN__
inline constexpr std::launch kBeside = std::launch::deferred;
#else
inline constexpr std::launch kBeside = std::launch::async | std::launch::deferred;
#endif

}  // namespace sleuth
