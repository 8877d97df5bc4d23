#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "boardmap/geometry.h"
#include "boardmap/observation.h"

namespace sleuth {

enum class PieceColor : std::uint8_t { kOther, kWhite, kRed, kBlue, kGreen, kYellow, kBlack };

enum class Stance : std::uint8_t {
  kStanding,  // A pawn or a cube.
  kFlat,      // A token.
  kUnknown,   // Seen from straight above, where a cylinder looks like a token.
};

// Something small that is on a sheet and not in its print.
struct Piece {
  PieceColor color = PieceColor::kOther;
  Stance stance = Stance::kUnknown;
  PointMm foot;  // The middle of where it meets the sheet.
  double foot_uncertainty_mm = 0;
  PointMm lean;  // How far each millimetre of its height seems to move it across the sheet.
  Ring outline;  // What it hides of the sheet. A tall piece's reaches far from its foot.
  // The outline's area, less what the tilt adds, so that like pieces have about the same anywhere.
  double bulk_mm2 = 0;
  bool faint = false;     // So little of it differs from the print that it may be a trick of the light.
  bool on_cover = false;  // It is on something wide, such as a tile or a hand, or is a patch of that.
  friend bool operator==(const Piece&, const Piece&) = default;
};

// The pieces that a photo shows on a sheet, before any game's rules are applied.
struct PieceObservation {
  std::vector<Piece> pieces;
  std::vector<HiddenRegion> hidden;  // By anything but the pieces.
  friend bool operator==(const PieceObservation&, const PieceObservation&) = default;
};

}  // namespace sleuth
