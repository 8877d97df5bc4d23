#pragma once

#include <opencv2/core/types.hpp>

#include "boardmap/message.h"
#include "boardmap/pieces.h"
#include "vision/locate/sheet_view.h"

namespace sleuth {

// The pawns, cubes and tokens on a sheet, up to about 25 mm wide and 34 mm tall. `photo_px` is the size of
// the photo that the view was found in. Refuses with blurred or too_small.
Result<PieceObservation> findPieces(const SheetView& view, cv::Size photo_px);

}  // namespace sleuth
