#pragma once

#include <optional>
#include <vector>

#include "boardmap/board_map.h"
#include "mapping/flatten/sheet_outline.h"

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
  bool may_turn = true;  // A board that lies upside down is set right.
};

struct Draft {
  BoardMap map;  // With no id, name or image yet.
  cv::Mat3b blank;
  std::vector<Message> warnings;  // What makes the photo a poor source.
};

// Each refuses with unknown_sheet if no sheet is found, and with bad_call for a size out of bounds.
Result<Draft> draftBlank(const Photo& photo, const Framing& framing);  // With no game and no features.
Result<Draft> draftRoom(const Photo& photo, const Framing& framing);
Result<Draft> draftBoard(const Photo& photo, const Framing& framing);

// Without its two ends, every path on the map would be scored as one that missed the exit.
bool hasBothEnds(const BoardMap& map);
// Takes the place of Footprints that are there already, or else of the older of two.
BoardMap withFootprintsAt(BoardMap map, const cv::Mat3b& blank, PointMm place);
// Drops the walls that were only the Footprints' own black print.
BoardMap withoutWallsOfFootprints(BoardMap map);

}  // namespace sleuth
