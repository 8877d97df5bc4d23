#pragma once

#include <opencv2/core/mat.hpp>
#include <set>
#include <string>

#include "boardmap/geometry.h"
#include "referee/report/pins.h"

namespace sleuth {

// Draws on a sheet in millimetres, and remembers which marks the legend must explain.
class SheetCanvas {
 public:
  SheetCanvas(const cv::Mat3b& flat, SizeMm size, int longer_side_px);

  void trace(Mark mark, const Polyline& line, bool closed = false);
  void outline(Mark mark, const Shape& shape);
  void stamp(Mark mark, PointMm at);
  // Its badge and the label, with a thread back to its place.
  void flag(const Pin& pin, const std::string& label);
  void tint(Mark mark, const cv::Mat1b& mask);
  // Tints the inside of a convex outline so lightly that the sheet shows through.
  void veil(Mark mark, const Ring& outline);

  [[nodiscard]] const cv::Mat3b& image() const { return image_; }
  [[nodiscard]] const std::set<Mark>& used() const { return used_; }

 private:
  [[nodiscard]] cv::Point2d pixelOf(PointMm point) const;
  void outlineBand(Mark mark, const Line& line);

  double px_per_mm_;
  cv::Mat3b image_;
  std::set<Mark> used_;
};

}  // namespace sleuth
