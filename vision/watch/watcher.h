#pragma once

#include <map>

#include "vision/locate/sheet_view.h"
#include "vision/track/sheet_tracker.h"
#include "vision/watch/hand_finder.h"
#include "vision/watch/pen_track.h"

namespace sleuth {

// Watches one sheet being drawn on, and keeps for each place when it was last seen clean and first seen
// inked. Its memory does not grow with the film.
class Watcher {
 public:
  // `view` is of the first frame.
  Watcher(const SheetView& view, const SmallFrame& first);

  // False if the sheet is lost. Times must rise.
  bool see(const Photo& frame, const SmallFrame& reduced, double seconds);
  // Takes the sheet up again, where a search has found it.
  void regain(const SheetWarp& found, const SmallFrame& reduced);

  // These are of the last frame that showed the sheet.
  [[nodiscard]] SheetWarp warp() const;
  [[nodiscard]] bool isCovered() const { return covered_; }
  [[nodiscard]] std::optional<PointMm> pen() const { return pen_.now(); }
  [[nodiscard]] double inkMm2() const;  // Without what shows as paper again.
  // Of the ink on the shape, how much came after this time.
  [[nodiscard]] double inkMm2On(const Shape& shape, double after_s = -1) const;

  [[nodiscard]] InkTimes inkSoFar() const;
  // Adds the pen and the glimpses to what inkSoFar gave, now or earlier.
  [[nodiscard]] InkTimes completed(InkTimes times) const;

 private:
  Watcher(const SheetView& view, const SmallFrame& first, const cv::Mat3b& clean);
  void record(const cv::Mat1b& inked, const cv::Mat1b& clean, double seconds);
  void keepGlimpse(const cv::Mat3b& flat, const PenSighting& pen);

  SheetWarp found_;
  SheetTracker tracker_;
  cv::Matx33d plane_from_found_;  // By the tracker, which knows no curl.
  SheetGrid grid_;
  Envelope clean_;
  HandFinder hands_;
  PenTrack pen_;

  cv::Mat1f clean_s_;
  cv::Mat1f inked_s_;
  cv::Mat1b surplus_;  // How often ink was seen since then, less how often paper was.
  cv::Mat1b known_ink_;
  cv::Mat1b bare_;  // Seen clean away from the hand, and neither covered nor marked since.
  int inked_pixels_ = 0;
  bool covered_ = false;
  double next_lesson_s_ = 0;
  std::map<std::pair<int, int>, std::vector<Glimpse>> glimpses_;  // By square of the sheet.
};

}  // namespace sleuth
