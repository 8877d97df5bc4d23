#pragma once

#include <opencv2/core/mat.hpp>

#include "boardmap/pieces.h"
#include "vision/locate/sheet_view.h"

namespace sleuth {

// How a photo differs from the blank in ways that no light or shadow explains. All lie on `grid`.
struct Changes {
  SheetGrid grid;
  cv::Mat1b changed;  // Of another tint than the print, brighter than it, or darker than any shadow.
  cv::Mat1b edges;    // Sharp in the photo and not in the print, or the other way round.
  cv::Mat1b intact;   // Edges of the print that show in the photo, so that nothing lies on them.
  cv::Mat1b lost;     // Those that do not.
  cv::Mat1b colors;   // A PieceColor for each pixel of the photo.
  cv::Mat1b in_frame;
  cv::Mat1f brightness;  // Of the photo in even light, as a natural logarithm.
  cv::Mat1f shade;       // The same, less that of the print.
  double blur_mm = 0;
};

Changes findChanges(const SheetView& view);

inline cv::Mat1b pixelsOf(const Changes& changes, PieceColor color) {
  return changes.colors == static_cast<int>(color);
}

}  // namespace sleuth
