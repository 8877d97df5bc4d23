#pragma once

#include <array>
#include <optional>
#include <vector>

#include "boardmap/geometry.h"
#include "boardmap/message.h"
#include "vision/locate/perspective.h"
#include "vision/photo.h"

// Where a sheet of any game lies in a photo, when there is no map to know it by.
namespace sleuth {

struct SheetOutline {
  Corners corners;
  // Points on the paper's edges, from which curl is undone. Side i runs from corner i to the next; one
  // without points is straight. Clear them after moving a corner by hand.
  std::array<std::vector<PointPx>, 4> edges;
};

// The outline starts at the corner nearest the photo's top left. `size` helps to tell a scan that is the
// sheet from edge to edge. Refuses with unknown_sheet.
Result<SheetOutline> findSheetOutline(const Photo& photo, std::optional<SizeMm> size = {});

SheetOutline wholePicture(const Photo& photo);

// For corners given by hand, in either direction from the sheet's top left. Fails unless they make a convex
// shape in or near the photo.
Result<SheetOutline> outlineThrough(const Photo& photo, Corners corners);

// The outline from which the sheet comes out turned clockwise.
SheetOutline turnedClockwise(SheetOutline outline, int quarter_turns);

// Width over height, from the perspective of an uncropped photo.
double proportionsOf(const Photo& photo, const SheetOutline& outline);

// Turned by a quarter, if the sheet lies in the photo the other way round than `size` says.
SheetOutline turnedToFit(const Photo& photo, const SheetOutline& outline, SizeMm size);

// A photo does not show how large a sheet is, so its longer side is taken to be that of A4.
inline constexpr double kAssumedLongSideMm = 297;
SizeMm assumedSize(const Photo& photo, const SheetOutline& outline);

}  // namespace sleuth
