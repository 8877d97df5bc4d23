#pragma once

#include <optional>
#include <vector>

#include "boardmap/board_map.h"
#include "mapping/flatten/sheet_outline.h"
#include "mapping/propose/propose.h"

// From a photo of a blank sheet to the first draft of its map, for every face.
namespace sleuth {

inline constexpr int kLeastSheetMm = 30;
inline constexpr int kMostSheetMm = 2000;
inline constexpr int kBlankQuality = 95;  // Of its JPEG. Above 90, colour is kept at full resolution.

// What a person has said of the sheet in the photo.
struct Framing {
  std::optional<SheetOutline> outline;  // Found in the photo, if it is not given.
  std::optional<SizeMm> size;           // As the outline lies. Without it, the photo gives the proportions.
  double longer_side_mm = kAssumedLongSideMm;
  bool may_turn = true;  // A board that lies upside down or sideways is set right.
};

struct Draft {
  BoardMap map;  // With no id, name or image yet.
  cv::Mat3b blank;
  std::vector<Message> warnings;  // What makes the photo a poor source.
  std::optional<Message> fault;   // Why it should be taken again: a line, a hand or a glare.
};

// Each refuses with unknown_sheet if no sheet is found, and with bad_call for a size out of bounds.
// This one has no game and no features. `earlier` is another photo of the sheet, which shows what a glare
// hides.
Result<Draft> draftBlank(const Photo& photo, const Framing& framing, const Photo* earlier = nullptr);
Result<Draft> draftRoom(const Photo& photo, const Framing& framing, const ProposeOptions& options = {});
Result<Draft> draftBoard(const Photo& photo, const Framing& framing);

// After a fault, all but the coins are guesses.
Draft withRoomProposed(Draft draft, const ProposeOptions& options = {});

}  // namespace sleuth
