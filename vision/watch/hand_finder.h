#pragma once

#include "vision/watch/dimming.h"

namespace sleuth {

// What lies over a sheet in one frame. Each image is 255 or 0.
struct Cover {
  cv::Mat1b hand;    // Or anything as large.
  cv::Mat1b veiled;  // That, and shadows so deep that they might be more of it.
  Exposure exposure{};
};

// Finds a hand over a sheet seen square on, at a pixel to a millimetre. Skin on a warm floor has just the
// colour of a shadow, so it is told by its outline: a shadow fades into the paper, and a hand ends at an
// edge.
class HandFinder {
 public:
  explicit HandFinder(const cv::Mat3b& clean);

  // `ink` is what is known to be drawn.
  Cover coverIn(const cv::Mat3b& flat, const cv::Mat1b& in_frame, const cv::Mat1b& ink);

 private:
  void learnInk(const LogPlanes& seen, const Cover& cover, const cv::Mat1b& ink);

  LogPlanes clean_;
  LogPlanes drawn_;  // With the ink as it was last seen.
  cv::Mat1b open_;   // What the last frame showed.
};

}  // namespace sleuth
