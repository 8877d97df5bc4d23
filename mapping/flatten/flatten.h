#pragma once

#include <opencv2/core/mat.hpp>

#include "mapping/flatten/sheet_outline.h"

namespace sleuth {

struct FlattenOptions {
  double px_per_mm = 7;
  int max_side_px = 3000;  // A large board gets fewer pixels to a millimetre.
  bool even_light = true;  // Takes out shading and the light's colour.
};

// The blank image of a map: the sheet seen square on, over exactly `size`.
cv::Mat3b flattenSheet(const Photo& photo, const SheetOutline& outline, SizeMm size,
                       const FlattenOptions& options = {});

// What makes this photo a poor source for a map: too few pixels, or proportions unlike `size`.
std::vector<Message> flatteningWarnings(const Photo& photo, const SheetOutline& outline, SizeMm size);

}  // namespace sleuth
