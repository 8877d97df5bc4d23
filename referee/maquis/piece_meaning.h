#pragma once

#include <optional>
#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/pieces.h"
#include "scoring/maquis/routes.h"

namespace sleuth::maquis {

// The likeliest answer, and why it may be wrong.
struct PawnSeen {
  Pawn pawn = Pawn::kNone;
  std::optional<PointMm> foot;
  std::optional<Message> doubt;
  std::optional<HiddenBy> hidden_by;
};

struct DaySeen {
  std::optional<int> day;
  std::optional<Message> doubt;
};

// Tells pawns from tokens, tiles and the day cube. The map and the observation must outlive it.
class PieceMeaning {
 public:
  PieceMeaning(const BoardMap& map, const PieceObservation& observation);

  [[nodiscard]] PawnSeen pawnAt(Place place, const Shape& shape) const;
  [[nodiscard]] DaySeen day() const;

 private:
  struct DaySpace {
    int day = 0;
    const Shape* shape = nullptr;
  };

  [[nodiscard]] bool isOnTrack(const Piece& piece) const;
  // Against the other pawns in the photo; 1 if there are none to go by.
  [[nodiscard]] double relativeBulk(const Piece& piece) const;
  [[nodiscard]] PawnSeen meaningOf(const Piece& piece, Place place) const;
  [[nodiscard]] PawnSeen unseenAt(Place place, const Shape& shape) const;

  const PieceObservation* observation_;
  std::vector<DaySpace> track_;
  std::optional<double> usual_bulk_mm2_;
};

}  // namespace sleuth::maquis
