#pragma once

#include "referee/case/case.h"

namespace sleuth {

// A sheet's path being drawn again: at its own pace if it was filmed, and else at an even one.
struct Replay {
  struct Point {
    PointMm at;
    double seconds = 0;  // From the first point.
    double along_mm = 0;
    bool begins_stroke = false;
  };
  struct Count {
    double seconds = 0;
    Message words;  // "Coins: 3. Lasers: 1."
  };

  std::vector<Point> points;
  std::vector<Count> counts;  // The first is at zero.
};

Replay replayOf(const Case& source, complices::Sheet sheet);

}  // namespace sleuth
