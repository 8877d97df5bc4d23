#pragma once

#include <cstddef>
#include <opencv2/core/mat.hpp>
#include <vector>

#include "boardmap/observation.h"
#include "vision/locate/sheet_warp.h"
#include "vision/optics/lighting.h"

namespace sleuth {

// A known sheet, found in a photo.
struct SheetView {
  size_t sheet_index = 0;  // In the catalog that was searched.
  SheetWarp warp;
  SheetGrid grid;
  // The photo seen square on, and the blank. Both lie on `grid`.
  cv::Mat3b flat;
  cv::Mat3b blank;

  Lighting lighting;
  cv::Mat1f misfit_mm;  // A coarse image of the whole sheet.
  std::vector<HiddenRegion> hidden;
  double finer_by = 1;  // As in its Photo.

  [[nodiscard]] double photoPxPerMmAt(PointMm place) const { return finer_by * warp.pxPerMmAt(place); }
};

}  // namespace sleuth
