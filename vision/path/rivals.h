#pragma once

#include <optional>
#include <vector>

#include "boardmap/observation.h"
#include "vision/path/gaps.h"
#include "vision/path/unseen_retraces.h"

// Other readings of the ink, each made by one change to the traced strokes.
namespace sleuth {

// A reading that explains the photo nearly as well as the best. Whatever it rules otherwise is a close call.
struct Rival {
  std::vector<Stroke> strokes;
  Message why;
  bool only_adds_ink = false;  // It does not say when its last stroke was drawn, so nothing on lifts or ends.
  bool is_other_route = false;  // Through the same ink, and fitted as well as the best.
};

// The pen ran on where the line breaks, or a short stroke is a stray mark.
std::vector<Rival> rivalsWithFewerStrokes(const std::vector<Stroke>& strokes, const Ink& ink);

// The marker was in the air over a dry patch, or in place of a second pass that does not show.
std::vector<Rival> rivalsWithLifts(const std::vector<Stroke>& strokes, const std::vector<Bridge>& bridges,
                                   const std::vector<UnseenRetrace>& retraces);

// The line ends at its tip, and does not come back from there along itself.
std::optional<Rival> rivalWithPlainEnd(std::vector<Stroke> strokes);

Rival rivalDrawnBackwards(std::vector<Stroke> strokes);

// A line that was left out belongs to the path, and is joined to it if it lies near.
Rival rivalWith(const Polyline& stray, const std::vector<Stroke>& strokes);

}  // namespace sleuth
