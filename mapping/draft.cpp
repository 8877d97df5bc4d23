#include "mapping/draft.h"

#include <opencv2/core.hpp>

#include "boardmap/map_edits.h"
#include "mapping/flatten/even_light.h"
#include "mapping/flatten/flatten.h"
#include "mapping/maquis/fit_layout.h"
#include "mapping/review/check_blank.h"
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

Result<Draft> draftBlank(const Photo& photo, const Framing& framing, const Photo* earlier) {
  if (framing.longer_side_mm < kLeastSheetMm || framing.longer_side_mm > kMostSheetMm) {
    return failure("bad_call.longer_side", "Give the sheet's longer side in millimetres, from {0} to {1}.",
                   kLeastSheetMm, kMostSheetMm);
  }
  return outlineOf(photo, framing).map([&](const SheetOutline& outline) {
    const SizeMm assumed = assumedSize(photo, outline);
    const double scale = framing.longer_side_mm / kAssumedLongSideMm;
    const SizeMm size = framing.size.value_or(SizeMm{assumed.width * scale, assumed.height * scale});
    cv::Mat3b flat = flattenSheet(photo, outline, size, {.even_light = false});
    if (earlier != nullptr && whatHides(flat)) {
      if (const Result<SheetOutline> its_outline = findSheetOutline(*earlier))
        flat = withoutGlare(flat, flattenSheet(*earlier, *its_outline, size, {.even_light = false}));
    }
    return Draft{
        {.size = size, .size_assumed = !framing.size && framing.longer_side_mm == kAssumedLongSideMm},
        evenlyLit(flat),
        flatteningWarnings(photo, outline, size),
        whatHides(flat)};
  });
}

Draft withRoomProposed(Draft draft, const ProposeOptions& options) {
  const bool size_assumed = draft.map.size_assumed;
  draft.map = proposedMap(draft.blank, draft.map.size, options);
  draft.map.size_assumed = size_assumed;
  if (const std::optional<Message> line = lineOn(draft.blank, draft.map)) draft.fault = line;
  if (!draft.fault) return draft;
  // Ink passes for a laser or a wall, and a hand or a glare hides them.
  for (Feature& feature : draft.map.features)
    feature.guessed = feature.guessed || feature.kind != kinds::kCoin;
  return draft;
}

Result<Draft> draftRoom(const Photo& photo, const Framing& framing, const ProposeOptions& options) {
  return draftBlank(photo, framing).map([&](Draft draft) {
    return withRoomProposed(std::move(draft), options);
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
    for (int turn = 0; turn < fitted.quarter_turns; ++turn)
      cv::rotate(draft.blank.clone(), draft.blank, cv::ROTATE_90_CLOCKWISE);
    draft.map = fitted.map;
    return draft;
  });
}

}  // namespace sleuth
