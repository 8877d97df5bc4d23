#pragma once

#include "boardmap/observation.h"
#include "vision/ink/ink_times.h"

// Where a film and a route through its ink meet.
namespace sleuth {

// Each line the way round that it was drawn, and in the order drawn.
std::vector<Polyline> inOrderFilmed(std::vector<Polyline> lines, const InkTimes& times);
// With the turns that the pen was seen to make within its own ink, which leave no trace of their own.
std::vector<Polyline> withSeenDetours(const std::vector<Polyline>& lines, const InkTimes& times);

// How badly a path fits its film.
struct Misfit {
  double wrong_mm = 0;  // Of line that would be drawn too early or too late.
  double cost = 0;      // That, and the pen's distance from where it was seen. For comparing paths.
};

// Gives each point its time.
Misfit giveTimes(std::vector<Stroke>& strokes, const InkTimes& times);
// The strokes must have their times. May be empty.
std::vector<Stroke> drawnBy(double seconds, std::vector<Stroke> strokes);

// Where the first and the last ink was laid.
Polyline filmedEndsOf(const InkTimes& times, const cv::Mat1b& mask);

}  // namespace sleuth
