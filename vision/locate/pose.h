#pragma once

#include <span>
#include <vector>

#include "vision/locate/fingerprint.h"
#include "vision/locate/sheet_warp.h"

namespace sleuth {

// A guess at where a sheet lies, from landmarks alone. It is good to a millimetre or two, if it is right.
struct Pose {
  SheetWarp warp;
  int support = 0;  // Landmarks that agree.
};

// A quick figure for ranking many sheets: how many of the largest landmarks agree on one placing. An
// effort below 1 takes that share of them.
int likenessOf(const Fingerprint& sheet, std::span<const Landmark> photo, double effort);

// Those that chance cannot explain, best first. A nearly symmetric sheet gives one for each way up.
std::vector<Pose> posesOf(const Fingerprint& sheet, std::span<const Landmark> photo);

// Matches again from a pose's curl, which reaches the landmarks on a corner that lifts far off the table.
SheetWarp followedOutwards(const SheetWarp& warp, const Fingerprint& sheet, std::span<const Landmark> photo);

}  // namespace sleuth
