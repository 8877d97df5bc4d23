#pragma once

#include "boardmap/pieces.h"
#include "vision/pieces/silhouettes.h"

namespace sleuth {

// Where the piece of this silhouette stands, whether it is tall, and how plainly it is there.
Piece measurePiece(const Silhouette& silhouette, const Changes& changes, const CameraPose& camera);

}  // namespace sleuth
