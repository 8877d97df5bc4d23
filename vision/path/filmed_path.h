#pragma once

#include "vision/path/trace.h"

namespace sleuth {

// Gives the path its times, drops the rivals that the film rules out, and ends all at the whistle. Refuses
// with no_path if nothing was drawn by then.
Result<Path> asFilmed(Path path, const InkTimes& times);

}  // namespace sleuth
