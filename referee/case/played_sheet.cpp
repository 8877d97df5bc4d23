#include "referee/case/played_sheet.h"
#include "boardmap/names.h"

#include <algorithm>

namespace sleuth {
namespace {

bool mayHavePath(const Sighting& sheet, const std::string& marker) {
  Ink ink = findInk(sheet.view, {.marker = markerColorNamed(marker)});
  // A blank neighbour is often half out of the frame.
  std::erase_if(ink.hidden, [](const HiddenRegion& region) { return region.cause == HiddenBy::kFrame; });
  const Result<Observation> seen = observeRoom(ink, sheet.known->map);
  return seen || reasonOf(seen.error()) != "no_path";
}

PointPx middleOf(const Sighting& sheet) { return sheet.view.warp.photoFromSheet(sheet.view.grid.center()); }

// Sorts the sheets as they lie, and names each with its place, since two may be copies of one Room.
std::vector<Message> lineUp(std::vector<Sighting>& sheets) {
  const PointPx one = middleOf(sheets.front());
  const PointPx other = middleOf(sheets.back());
  const bool in_a_row = std::abs(one.x - other.x) > std::abs(one.y - other.y);
  std::ranges::sort(sheets, {},
                    [&](const Sighting& sheet) { return in_a_row ? middleOf(sheet).x : middleOf(sheet).y; });
  std::vector<Message> names(sheets.size(), message("place.middle", "middle"));
  names.front() = in_a_row ? message("place.left", "left") : message("place.top", "top");
  names.back() = in_a_row ? message("place.right", "right") : message("place.bottom", "bottom");
  for (size_t i = 0; i < sheets.size(); ++i)
    names[i] = message("reading.room_at", "{0} ({1})", sheetTitle(sheets[i].known->map.name), names[i]);
  return names;
}

}  // namespace

Result<Sighting> playedAmong(const std::vector<Sighting>& sheets, const std::string& marker,
                             std::optional<size_t> picked) {
  if (sheets.size() == 1) return sheets.front();
  std::vector<Sighting> played = sheets;
  std::erase_if(played, [&](const Sighting& sheet) { return !mayHavePath(sheet, marker); });
  if (played.size() < 2) return played.empty() ? sheets.front() : played.front();
  std::vector<Message> names = lineUp(played);
  if (picked && *picked < played.size()) return played[*picked];
  Message refusal =
      message("several_rooms",
              "More than one sheet in this photo has a path, such as {0} and {1}. Photograph only "
              "the one to score.");
  refusal.arguments = std::move(names);
  return failure(std::move(refusal));
}

std::vector<Message> roomsToPick(const Message& refusal) {
  return refusal.code == "several_rooms" ? refusal.arguments : std::vector<Message>();
}

}  // namespace sleuth
