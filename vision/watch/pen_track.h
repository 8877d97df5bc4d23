#pragma once

#include <deque>

#include "vision/ink/ink_times.h"

namespace sleuth {

// Where the pen is, from where the hand is. A nib is too small to be told from its ink, but the front of the
// hand is plain, and the nib keeps nearly the same reach from it: the one that leads along the ink as that
// was laid.
class PenTrack {
 public:
  explicit PenTrack(const SheetGrid& grid) : grid_(grid) {}

  // `hands` lies on the grid, which has about a pixel to a millimetre.
  void see(const cv::Mat1b& hands, double seconds);
  // Learns the reach anew from the last few seconds. It is worth doing about twice a second.
  void learnReach(const InkTimes& so_far);

  // None if the hand is away, or no ink has followed it yet.
  [[nodiscard]] std::optional<PointMm> now() const;
  [[nodiscard]] std::optional<PointMm> roughlyNow() const;  // None only if the hand is away.
  [[nodiscard]] std::vector<PenSighting> roughly() const;   // With the reach that is usual.
  [[nodiscard]] std::vector<PenSighting> inHindsight(const InkTimes& times) const;

 private:
  [[nodiscard]] std::vector<std::optional<PointMm>> reachesOf(size_t first, size_t end,
                                                              const InkTimes& times) const;
  [[nodiscard]] PointMm usualReachOf(size_t first, size_t end) const;

  SheetGrid grid_;
  cv::Mat1b hands_;
  PointMm arm_;  // From the shoulder towards the hand.
  bool sees_front_ = false;
  std::deque<PenSighting> fronts_;
  std::deque<PointMm> ways_;  // Of the arm, for each of those.
  std::optional<PointMm> reach_;
};

}  // namespace sleuth
