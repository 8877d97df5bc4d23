#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "vision/sheet_grid.h"

namespace sleuth {

// The pen first came to a place between these two times.
struct Span {
  double clean_s = 0;  // When it was last seen clean.
  double inked_s = 0;  // When it was first seen inked.
};

struct PenSighting {
  double seconds = 0;
  PointMm at;
};

// A square of one frame, round where the pen seemed to be. It is wide, since that may be far off.
struct Glimpse {
  static constexpr double kSideMm = 96;

  PenSighting pen;
  cv::Mat3b pixels;
};

// What a film adds to the ink at its end. Times are from its start.
struct InkTimes {
  SheetGrid grid;
  cv::Mat1f clean_s;
  cv::Mat1f inked_s;             // Negative where no ink was seen.
  std::vector<PenSighting> pen;  // In order, for the frames that show where the pen is.
  std::vector<PenSighting>
      hand;  // Likewise for where a hand usually holds it, which is a centimetre or two off.
  std::vector<Glimpse> glimpses;
  std::optional<double> whistle_s;  // What was drawn later does not count.
};

// None where the film saw no ink.
std::optional<Span> spanAt(const InkTimes& times, PointMm place);
// The same, narrowed to when the pen was seen there, if it was.
std::optional<Span> arrivalAt(const InkTimes& times, PointMm place);
std::optional<PointMm> placeAt(const std::vector<PenSighting>& track, double seconds);

}  // namespace sleuth
