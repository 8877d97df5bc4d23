#pragma once

#include <opencv2/imgproc.hpp>

#include "tests/simulator/pen.h"
#include "vision/ink/lines.h"
#include "vision/observe.h"

namespace sleuth {

// What a good photo would show of strokes 2 mm wide on a bare sheet, for tests of the path alone.
class DrawnInk {
 public:
  explicit DrawnInk(const std::vector<Polyline>& strokes)
      : map_{.size = {200, 140},
             .features = {{"in", "door", Circle{strokes.front().front(), 6}},
                          {"out", "door", Circle{strokes.back().back(), 6}}}},
        ink_{.grid = SheetGrid(map_.size, 5.0), .blur_mm = 0.2, .photo_px_per_mm = 6} {
    constexpr int kShift = 4;
    const SheetGrid fine(map_.size, 20.0);
    cv::Mat1b drawing(fine.pixels(), 0);
    for (const Polyline& stroke : strokes) {
      for (const PointMm point : simulator::subdivided(stroke, 0.2))
        cv::circle(drawing, fine.pixelFromSheet(point) * (1 << kShift), 20 << kShift, Ink::kFull, cv::FILLED,
                   cv::LINE_8, kShift);
    }
    cv::resize(drawing, ink_.strength, ink_.grid.pixels(), 0, 0, cv::INTER_AREA);
    cv::GaussianBlur(ink_.strength, ink_.strength, {}, 0.8);
    ink_.visibility = cv::Mat1b(ink_.grid.pixels(), 255);
    ink_.uncertainty_mm = cv::Mat1f(4, 4, 0.28F);
    ink_.oddness = cv::Mat1b(SheetGrid(map_.size, 1.0).pixels(), 0);
  }

  DrawnInk& uncertainBy(float edge_mm) {
    ink_.uncertainty_mm = cv::Mat1f(4, 4, edge_mm);
    return *this;
  }

  // As if by a chisel tip, which is this much broader from top to bottom.
  DrawnInk& broadenedBy(double extra_mm) {
    cv::dilate(ink_.strength, ink_.strength, cv::Mat::ones(ink_.grid.oddWindowPx(extra_mm), 1, CV_8U));
    return *this;
  }

  DrawnInk& with(const Feature& feature) {
    map_.features.push_back(feature);
    return *this;
  }

  // Ink does not show on it.
  DrawnInk& withBlackPrint(const BoxMm& box) {
    ink_.visibility(pixelsOf(box)) = 0;
    return faded(box, 0);
  }

  DrawnInk& faded(const BoxMm& box, double share) {
    ink_.strength(pixelsOf(box)) *= share;
    return *this;
  }

  DrawnInk& withWall(const BoxMm& box) {
    withBlackPrint(box);
    return with({"wall-1", "wall", Polygon{cornersOf(box)}});
  }

  DrawnInk& hidden(const BoxMm& box, HiddenBy cause) {
    ink_.hidden.push_back({cause, cornersOf(box)});
    return withBlackPrint(box);
  }

  // Hides the ink, and is itself too pale to be found but by its rim.
  DrawnInk& withPaleThing(const BoxMm& box) {
    cv::rectangle(ink_.oddness, cv::Point2d(box.min.x, box.min.y), cv::Point2d(box.max.x, box.max.y), 255);
    return faded(box, 0);
  }

  Observation observed() {
    findLines({}, ink_);
    return observePath(ink_, map_, {.wall_kinds = {"wall"}, .end_kinds = {"door"}}).value();
  }

 private:
  static Ring cornersOf(const BoxMm& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
  }

  [[nodiscard]] cv::Rect pixelsOf(const BoxMm& box) const {
    return {ink_.grid.nearestPixel(box.min), ink_.grid.nearestPixel(box.max)};
  }

  BoardMap map_;
  Ink ink_;
};

inline std::vector<PathEvent> eventsOfKind(EventKind kind, const Observation& observation) {
  std::vector<PathEvent> events = observation.events;
  std::erase_if(events, [&](const PathEvent& event) { return event.kind != kind; });
  return events;
}

}  // namespace sleuth
