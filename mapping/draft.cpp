#include "mapping/draft.h"

#include <algorithm>
#include <opencv2/core.hpp>

#include "boardmap/map_edits.h"
#include "mapping/flatten/flatten.h"
#include "mapping/maquis/fit_layout.h"
#include "mapping/propose/propose.h"
#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

namespace kinds = complices::kinds;

Result<SheetOutline> outlineOf(const Photo& photo, const Framing& framing) {
  if (framing.outline) return *framing.outline;
  return findSheetOutline(photo).map_error([](const Message& /*why*/) {
    return message(
        "unknown_sheet.no_blank",
        "I see no whole sheet. Lay it on a table of another colour, with all four corners in view.");
  });
}

}  // namespace

Result<Draft> draftBlank(const Photo& photo, const Framing& framing) {
  if (framing.longer_side_mm < kLeastSheetMm || framing.longer_side_mm > kMostSheetMm) {
    return failure("bad_call.longer_side", "Give the sheet's longer side in millimetres, from {0} to {1}.",
                   kLeastSheetMm, kMostSheetMm);
  }
  return outlineOf(photo, framing).map([&](const SheetOutline& outline) {
    const SizeMm assumed = assumedSize(photo, outline);
    const double scale = framing.longer_side_mm / kAssumedLongSideMm;
    const SizeMm size = framing.size.value_or(SizeMm{assumed.width * scale, assumed.height * scale});
    return Draft{
        {.size = size}, flattenSheet(photo, outline, size), flatteningWarnings(photo, outline, size)};
  });
}

Result<Draft> draftRoom(const Photo& photo, const Framing& framing) {
  return draftBlank(photo, framing).map([](Draft draft) {
    draft.map.game = "complices";
    draft.map.features = proposeFeatures(draft.blank, draft.map.size);
    return draft;
  });
}

Result<Draft> draftBoard(const Photo& photo, const Framing& framing) {
  const auto lying_wide = [&](const SheetOutline& outline) {
    Framing wide = framing;
    wide.outline = framing.outline.value_or(turnedToFit(photo, outline, {2, 1}));
    return draftBlank(photo, wide);
  };
  return outlineOf(photo, framing).and_then(lying_wide).map([&](Draft draft) {
    const maquis::FittedLayout fitted = maquis::fitLayout(draft.blank, draft.map.size, framing.may_turn);
    if (fitted.upside_down) cv::rotate(draft.blank.clone(), draft.blank, cv::ROTATE_180);
    draft.map = fitted.map;
    return draft;
  });
}

bool hasBothEnds(const BoardMap& map) {
  return std::ranges::count(map.features, complices::endKindOf(map), &Feature::kind) == 2;
}

BoardMap withFootprintsAt(BoardMap map, const cv::Mat3b& blank, PointMm place) {
  constexpr double kPlainRadiusMm = 8;  // Ours, for Footprints that have no outline.
  const Shape shape = outlineIconAt(blank, map.size, place).value_or(Circle{place, kPlainRadiusMm});
  std::erase_if(map.features, [&](const Feature& old) {
    return old.kind == kinds::kFootprints && signedDistanceMm(old.shape, place) < 0;
  });
  while (std::ranges::count(map.features, kinds::kFootprints, &Feature::kind) >= 2)
    map.features.erase(std::ranges::find(map.features, kinds::kFootprints, &Feature::kind));
  addFeature(map, {.kind = std::string(kinds::kFootprints), .shape = shape});
  return map;
}

BoardMap withoutWallsOfFootprints(BoardMap map) {
  constexpr double kSlackMm = 1.5;
  for (const Feature& footprints : std::vector(map.features)) {
    if (footprints.kind != kinds::kFootprints) continue;
    const BoxMm icon = boundsOf(footprints.shape);
    std::erase_if(map.features, [&](const Feature& each) {
      const BoxMm box = boundsOf(each.shape);
      return each.kind == kinds::kWall &&
             std::max(distanceMm(icon, box.min), distanceMm(icon, box.max)) < kSlackMm;
    });
  }
  return map;
}

}  // namespace sleuth
