#pragma once

#include <memory>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "boardmap/observation.h"
#include "vision/ink/marker_color.h"
#include "vision/locate/sheet_view.h"

namespace sleuth {

struct InkOptions {
  // Only ink of this colour counts. Without it, the colour is found from the photo.
  std::optional<MarkerColor> marker;
  // Of the marker's usual strength. A line that nowhere near reaches this is the ghost of an erased game.
  double faintest_share = 0.42;
  double thinnest_mm = 0.55;
  double thinnest_share = 0.48;  // Of the marker's usual width.
  // Ink that is wider than any line and hides the print is the marker's cap, or another thing of its colour.
  bool drops_blots = true;
};

// Shares of full visibility. Below the first, an edge of the ink says more about the print beneath than about
// the pen. Below the second, ink leaves no trace at all.
inline constexpr double kClearlyVisible = 0.55;
inline constexpr double kBarelyVisible = 0.42;
// This share of the marker's usual strength is no line, but shows that the pen passed.
inline constexpr double kTraceOfInk = 0.25;

struct InkTimes;

// What was drawn on a sheet. Every image covers exactly the map's area; the byte images lie on `grid`.
struct Ink {
  static constexpr int kFull = 200;  // In `strength` and `coverage`.

  MarkerColor color = MarkerColor::kRed;
  SheetGrid grid;
  cv::Mat1b mask;      // 255 on ink.
  cv::Mat1b strength;  // Beside the marker's usual strength.
  cv::Mat1b coverage;  // Beside the strength of the line nearby: its edge is at half of kFull.
  // How well ink would show here: 255 as on the bare floor, 0 on black or where hidden.
  cv::Mat1b visibility;
  // How far an edge that is measured here may be off, through blur, resolution, misfit and glare. Coarse.
  cv::Mat1f uncertainty_mm;
  // Up to 255 where the photo is unlike the blank in a way that neither ink nor a shadow explains. Coarse.
  cv::Mat1b oddness;
  double blur_mm = 0;
  double photo_px_per_mm = 0;
  std::vector<HiddenRegion> hidden;
  std::shared_ptr<const InkTimes> times;  // Null unless the drawing was filmed.
  PointMm across{1, 0};                   // The way in which the sheet's x runs in the photo.
};

Ink findInk(const SheetView& view, const InkOptions& options = {});

}  // namespace sleuth
