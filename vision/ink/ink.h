#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <string>
#include <vector>

#include "boardmap/observation.h"
#include "vision/ink/marker_color.h"
#include "vision/locate/sheet_view.h"

namespace sleuth {

struct InkOptions {
  // Only ink of this colour counts. Without it, the colour is found from the photo.
  std::optional<MarkerColor> marker;
};

// What was drawn on a sheet. Every image covers exactly the map's area.
struct Ink {
  MarkerColor color = MarkerColor::kRed;
  cv::Mat1b mask;  // 255 on ink.
};

Ink findInk(const SheetView& view, const InkOptions& options = {});

}  // namespace sleuth
