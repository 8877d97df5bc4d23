#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "vision/locate/perspective.h"
#include "vision/pieces/changes.h"

namespace sleuth {

// A piece is not plainly there if less of it than this differs from the print.
inline constexpr double kLeastChangedMm2 = 14;

// The pixels of one piece, on the grid of the Changes.
struct Silhouette {
  PieceColor color = PieceColor::kOther;
  cv::Rect box;          // With a margin.
  cv::Mat1b mask;        // Of the box.
  bool crowded = false;  // Cut from a patch too large for one piece, so its edge is partly a guess.
};

struct Silhouettes {
  std::vector<Silhouette> all;
  cv::Mat1b covers;  // What is too wide to be a piece.
};

Silhouettes findSilhouettes(const Changes& changes, const CameraPose& camera);

}  // namespace sleuth
