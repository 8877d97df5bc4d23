#pragma once

#include <functional>
#include <optional>

#include "referee/capture/advice.h"
#include "referee/referee.h"
#include "vision/track/sheet_tracker.h"

// The slow, full look at one camera frame.
namespace sleuth {

// What the camera waits for.
enum class Sought : std::uint8_t {
  kPlayedRoom,
  kBlankSheet,  // To make a map from.
  kAnySheet,    // Such as a board with pieces on it.
};

// Where a sheet that is in no map lies: clockwise, from any corner.
using OutlineFinder = std::function<std::optional<std::array<PointPx, 4>>(const Photo&)>;

std::optional<std::array<PointPx, 4>> outlineIn(const Photo& frame);

// Enough of a sheet to know it again.
struct SheetMemory {
  std::string map_id;  // Empty for an unknown sheet.
  std::vector<Stroke> strokes;
  cv::Mat1b picture;
};

bool isSameSheet(const SheetMemory& one, const SheetMemory& other);

struct Inspection {
  Advice advice = Advice::kShowSheet;   // kHoldStill if nothing stands in the way of a capture.
  std::optional<SheetTracker> tracker;  // There if a sheet was found.
  std::string sheet_name;
  SheetMemory sheet;
  std::vector<HiddenRegion> hidden;
};

struct InspectionRequest {
  Sought subject = Sought::kPlayedRoom;
  WantedMaps wanted;
  bool read_ink = true;  // False if only the sheet's place is wanted.
  OutlineFinder find_outline;
};

Inspection inspect(const Referee& referee, const Photo& frame, const InspectionRequest& request);

}  // namespace sleuth
