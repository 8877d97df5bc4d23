#include "referee/maquis/piece_meaning.h"

#include <algorithm>

#include "scoring/maquis/components.h"
#include "scoring/maquis/words.h"
#include "vision/pixels.h"

namespace sleuth::maquis {
namespace {

// Sizes against the photo's usual pawn.
constexpr double kScrapBulk = 0.3;
constexpr double kHalfSeenBulk = 0.45;
constexpr double kTokenBulk = 0.68;
constexpr double kDoubleBulk = 1.6;
constexpr double kMergedBulk = 2.5;
constexpr double kLeastHidingMm2 = 50;  // A pawn could stand in so much.
constexpr double kUsualHeightMm = 18;
// A foot this far outside a location still has its base on it.
constexpr double kSloppyMm = 2;

Pawn pawnOf(PieceColor color) {
  if (color == PieceColor::kWhite) return Pawn::kWorker;
  if (color == PieceColor::kBlue) return Pawn::kMilice;
  return color == PieceColor::kRed ? Pawn::kSoldier : Pawn::kNone;
}

bool isPatrolled(Place place) {
  for (int card = 1; card <= kPatrolCardCount; ++card) {
    if (std::ranges::count(patrolCard(card), place) > 0) return true;
  }
  return false;
}

double overlapMm2(const Shape& shape, const Ring& ring) {
  constexpr double kStepMm = 2;
  if (ring.size() < 3) return 0;
  const Shape other = Polygon{ring, {}};
  const BoxMm box = boundsOf(shape);
  const BoxMm other_box = boundsOf(other);
  double area_mm2 = 0;
  for (int row = 0; box.min.y + (row * kStepMm) < box.max.y; ++row) {
    for (int column = 0; box.min.x + (column * kStepMm) < box.max.x; ++column) {
      const PointMm point = box.min + PointMm{column + 0.5, row + 0.5} * kStepMm;
      if (distanceMm(other_box, point) == 0 && signedDistanceMm(shape, point) < 0 &&
          signedDistanceMm(other, point) < 0)
        area_mm2 += kStepMm * kStepMm;
    }
  }
  return area_mm2;
}

// A hand or a card reaches in from elsewhere. A tile stays on its room, but for a pawn that leans out from
// it.
bool isRoomTile(const HiddenRegion& region, Place place, const Shape& shape) {
  constexpr double kMostOverhangMm = 18;
  return region.cause == HiddenBy::kCover && kSpareRooms.has(place) &&
         std::ranges::all_of(region.outline, [&](PointMm corner) {
           return signedDistanceMm(shape, corner) < kMostOverhangMm;
         });
}

Message hiddenBy(HiddenBy cause) {
  if (cause == HiddenBy::kFrame) return message("maquis.doubt.frame", "part of it is outside the photo");
  if (cause == HiddenBy::kCover) return message("maquis.doubt.cover", "something covers part of it");
  return message("maquis.doubt.glare", "glare hides part of it");
}

// A sure pawn comes before a likely one, and that before an unlikely one.
int weightOf(const PawnSeen& seen) {
  if (seen.pawn != Pawn::kNone) return seen.doubt ? 2 : 3;
  return seen.doubt ? 1 : 0;
}

}  // namespace

PieceMeaning::PieceMeaning(const BoardMap& map, const PieceObservation& observation)
    : observation_(&observation) {
  for (int day = 0; day <= town().last_day_space; ++day) {
    if (const Feature* space = findFeature(map, "day-" + std::to_string(day)))
      track_.push_back({day, &space->shape});
  }
  std::vector<double> bulks;
  for (const Piece& piece : observation.pieces) {
    if (pawnOf(piece.color) != Pawn::kNone && piece.stance == Stance::kStanding && !piece.faint &&
        !piece.on_cover && !isOnTrack(piece))
      bulks.push_back(piece.bulk_mm2);
  }
  if (!bulks.empty()) usual_bulk_mm2_ = quantileOf(bulks, 0.55);
}

bool PieceMeaning::isOnTrack(const Piece& piece) const {
  return std::ranges::any_of(track_, [&](const DaySpace& space) {
    return signedDistanceMm(*space.shape, piece.foot) < kSloppyMm + piece.foot_uncertainty_mm;
  });
}

double PieceMeaning::relativeBulk(const Piece& piece) const {
  return usual_bulk_mm2_ ? piece.bulk_mm2 / *usual_bulk_mm2_ : 1;
}

PawnSeen PieceMeaning::meaningOf(const Piece& piece, Place place) const {
  const Pawn pawn = pawnOf(piece.color);
  const double bulk = relativeBulk(piece);
  const bool small = bulk < kTokenBulk;
  const bool standing = piece.stance == Stance::kStanding;
  const auto doubted = [&](bool likely, const Message& why) {
    return PawnSeen{likely ? pawn : Pawn::kNone, piece.foot, why};
  };
  // No card sends a patrol here, so what is red or blue is goods or a tile's picture unless it is a pawn's
  // twin.
  if (pawn != Pawn::kWorker && piece.color != PieceColor::kOther && !isPatrolled(place)) {
    if (pawn == Pawn::kNone || !standing || small || piece.faint || piece.on_cover) return {};
    return doubted(!isField(place), message("maquis.doubt.stray",
                                            "something like a patrol is there, but no card sends one there"));
  }
  if (pawn == Pawn::kNone) {
    if (small || !standing || piece.faint) return {};
    return doubted(false,
                   message("maquis.doubt.color", "what stands there is not plainly white, blue or red"));
  }
  if (piece.on_cover) {
    if (bulk < kScrapBulk || (small && !standing)) return {};
    // A pawn may have merged with a patch of what it stands on.
    const bool like_a_pawn = standing && !small && bulk < kMergedBulk && !piece.faint;
    // There is no blank of a tile, whose picture may have a pale patch as large as a pawn.
    return doubted(like_a_pawn, message("maquis.doubt.on_cover",
                                        "what looks like a pawn may be part of a tile or of what covers it"));
  }
  if (piece.faint)
    return doubted(bulk > kHalfSeenBulk,
                   message("maquis.doubt.faint", "something there barely differs from the print"));
  // White hides in the print most easily, so a small patch of it may be part of a worker.
  if (small && !standing && (pawn != Pawn::kWorker || piece.stance == Stance::kFlat)) return {};
  if (small)
    return doubted(pawn == Pawn::kWorker,
                   message("maquis.doubt.small", "the piece there is smaller than the other pawns"));
  if (!standing) return doubted(true, message("maquis.doubt.flat", "the piece there may be a flat token"));
  return {pawn, piece.foot};
}

PawnSeen PieceMeaning::unseenAt(Place place, const Shape& shape) const {
  for (const HiddenRegion& region : observation_->hidden) {
    if (!isRoomTile(region, place, shape) && overlapMm2(shape, region.outline) > kLeastHidingMm2)
      return {.doubt = hiddenBy(region.cause), .hidden_by = region.cause};
  }
  for (const Piece& piece : observation_->pieces) {
    if (relativeBulk(piece) > kDoubleBulk && !piece.on_cover &&
        overlapMm2(shape, piece.outline) > kLeastHidingMm2)
      return {.doubt = message("maquis.doubt.double", "something larger than a pawn reaches over it")};
    // Of a white pawn on a pale ground, perhaps only the head shows, against the darker print behind it.
    const bool only_a_part =
        piece.faint || piece.stance != Stance::kStanding || relativeBulk(piece) < kTokenBulk;
    if (piece.color == PieceColor::kWhite && only_a_part && !piece.on_cover && !isOnTrack(piece) &&
        signedDistanceMm(shape, piece.foot) > 0 &&
        signedDistanceMm(shape, piece.foot - piece.lean * kUsualHeightMm) < 0)
      return {.doubt = message("maquis.doubt.head",
                               "something white beside it may be the head of a worker there")};
  }
  return {};
}

PawnSeen PieceMeaning::pawnAt(Place place, const Shape& shape) const {
  PawnSeen best;
  for (const Piece& piece : observation_->pieces) {
    const double outside_mm = signedDistanceMm(shape, piece.foot);
    if (outside_mm > kSloppyMm + piece.foot_uncertainty_mm) continue;
    PawnSeen seen = meaningOf(piece, place);
    if (weightOf(seen) > 0 && outside_mm > kSloppyMm - piece.foot_uncertainty_mm) {
      if (outside_mm > kSloppyMm) seen.pawn = Pawn::kNone;
      if (!seen.doubt) seen.doubt = message("maquis.doubt.edge", "a pawn stands on its very edge");
    }
    if (weightOf(seen) == 3 && weightOf(best) == 3 && seen.pawn != best.pawn) {
      best.doubt = message("maquis.doubt.two", "pawns of two colours stand there");
      return best;
    }
    if (weightOf(seen) > weightOf(best)) best = seen;
  }
  // A location holds one pawn, so nothing can hide beside one that is plain to see.
  if (best.pawn != Pawn::kNone) return best;
  PawnSeen unseen = unseenAt(place, shape);
  if (!unseen.doubt) unseen.doubt = best.doubt;
  return unseen;
}

DaySeen PieceMeaning::day() const {
  if (track_.empty()) return {};
  std::vector<const Piece*> cubes;
  for (const Piece& piece : observation_->pieces) {
    if (isOnTrack(piece)) cubes.push_back(&piece);
  }
  if (cubes.empty()) return {.doubt = message("maquis.doubt.no_cube", "I see no cube on the day track")};
  const auto is_plain = [](const Piece* piece) { return !piece->faint && !piece->on_cover; };
  const Piece& cube = *std::ranges::max(
      cubes, {}, [&](const Piece* piece) { return std::pair(is_plain(piece), piece->bulk_mm2); });

  std::vector<std::pair<double, int>> nearest;
  nearest.reserve(track_.size());
  for (const DaySpace& space : track_)
    nearest.emplace_back(distanceMm(anchorOf(*space.shape), cube.foot), space.day);
  std::ranges::sort(nearest);
  DaySeen seen{.day = nearest[0].second};
  if (!is_plain(&cube)) {
    seen.doubt = message("maquis.doubt.faint_cube", "the cube is hard to make out");
  } else if (std::ranges::count_if(cubes, is_plain) > 1) {
    seen.doubt = message("maquis.doubt.two_cubes", "more than one piece is on the day track");
  } else if (nearest.size() > 1 && nearest[1].first - nearest[0].first < 2 * cube.foot_uncertainty_mm) {
    seen.doubt = message("maquis.doubt.between", "the cube is between {0} and {1}",
                         nameOfDay(std::min(nearest[0].second, nearest[1].second)),
                         nameOfDay(std::max(nearest[0].second, nearest[1].second)));
  }
  return seen;
}

}  // namespace sleuth::maquis
