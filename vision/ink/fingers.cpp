#include "vision/ink/fingers.h"

#include <opencv2/imgproc.hpp>

#include "vision/ink/ink.h"
#include "vision/locate/hidden.h"
#include "vision/pixels.h"

namespace sleuth {

std::vector<HiddenRegion> fingersOn(const Comparison& comparison, const cv::Mat1b& strength,
                                    const SheetGrid& grid) {
  constexpr double kNarrowestMm = 8;
  constexpr double kInkedAbove = 0.2 * Ink::kFull;
  constexpr int kLighterByLevels = 40;
  constexpr int kLeastLighterCells = 20;
  const SheetGrid cells(grid.size(), 1.0);
  const auto red_of = [&](const cv::Mat3b& image) {
    cv::Mat small;
    cv::resize(image, small, cells.pixels(), 0, 0, cv::INTER_NEAREST);
    cv::extractChannel(small, small, 2);
    return small;
  };
  const cv::Mat1b lighter = red_of(comparison.photo) - red_of(comparison.expected) > kLighterByLevels;
  cv::Mat1b solid;
  cv::resize(strength, solid, cells.pixels(), 0, 0, cv::INTER_NEAREST);
  cv::morphologyEx((solid > kInkedAbove) | lighter, solid, cv::MORPH_CLOSE, discOf(3));
  cv::morphologyEx(solid, solid, cv::MORPH_OPEN, discOf(cells.oddWindowPx(kNarrowestMm)));

  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(solid, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
  const cv::Rect within_edge(2, 2, solid.cols - 4, solid.rows - 4);
  cv::Mat1b fingers(solid.size(), 0);
  for (const auto& outline : outlines) {
    const cv::Rect box = cv::boundingRect(outline);
    if ((box & within_edge) != box && cv::countNonZero(lighter(box) & solid(box)) >= kLeastLighterCells)
      cv::fillPoly(fingers, std::vector{outline}, 255);
  }
  return regionsOf(fingers, HiddenBy::kCover, cells);
}

}  // namespace sleuth
