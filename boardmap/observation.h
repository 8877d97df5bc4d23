#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "boardmap/geometry.h"
#include "boardmap/message.h"

namespace sleuth {

// A length read from a photo. The truth lies within `uncertainty_mm` of `value_mm`.
struct Measurement {
  double value_mm = 0;
  double uncertainty_mm = 0;
  friend bool operator==(const Measurement&, const Measurement&) = default;
};

struct PathPoint {
  PointMm at;
  double width_mm = 0;
  double uncertainty_mm = 0;      // Of the ink's edge here.
  double along_mm = 0;            // Length drawn since the start of the first stroke.
  bool inferred = false;          // No ink was seen here: it is on black, hidden, or a dry patch.
  std::optional<double> seconds;  // When the pen was here, if it was filmed: from the start of the film.
  friend bool operator==(const PathPoint&, const PathPoint&) = default;
};

// The pen's centre line from putting it down to lifting it.
using Stroke = std::vector<PathPoint>;

// One visit of the path to a feature.
struct Touch {
  double along_mm = 0;  // Where it begins.
  double until_mm = 0;
  double gap_mm = 0;  // At its deepest. A little above zero for a visit that is within doubt of touching.
  Ring area;          // The convex hull of where the ink lies on the feature (or would). Never empty.
  friend bool operator==(const Touch&, const Touch&) = default;
};

// How near the path came to one feature.
struct Contact {
  std::string feature_id;
  Measurement gap;  // From the ink's edge to the feature's edge; zero or less is a touch.
  PointMm at;       // Where the gap was measured; for a feature far from the path, where the doubt is.
  std::vector<Touch> touches;
  std::optional<Message> doubt;  // Why the photo does not settle whether it was touched.
  friend bool operator==(const Contact&, const Contact&) = default;
};

enum class EventKind : std::uint8_t { kCrossing, kBrush, kRetrace, kWallPass, kLift };

inline bool isOverlap(EventKind kind) { return kind != EventKind::kWallPass && kind != EventKind::kLift; }

// Something that the pen did at one place.
struct PathEvent {
  std::string id;  // "overlap-1", "wall-pass-1", "lift-1", ...: numbered along the path.
  EventKind kind = EventKind::kCrossing;
  PointMm at;  // For a lift, where the pen went up.
  PointMm to;  // For a lift, where it came down; for the others, where the event ends.
  double along_mm = 0;
  std::string feature_id;  // The wall, for a wall pass.
  // Overlap: from ink edge to ink edge. Wall pass: minus the depth reached. Lift: the length of the break.
  Measurement gap;
  bool happened = true;          // False for one that probably did not happen; it then has a doubt.
  std::optional<Message> doubt;  // Why the photo does not settle it.
  friend bool operator==(const PathEvent&, const PathEvent&) = default;
};

enum class HiddenBy : std::uint8_t { kFrame, kCover, kGlare, kBlur };

struct HiddenRegion {
  HiddenBy cause = HiddenBy::kCover;
  Ring outline;
  friend bool operator==(const HiddenRegion&, const HiddenRegion&) = default;
};

// What a photo shows on a sheet, before any game's rules are applied.
struct Observation {
  std::string map_id;
  std::string ink_color;  // "red", "black", ...
  // In the order drawn or, unless the order is known, wholly reversed: a photo rarely shows which end came
  // first. Points are under a millimetre apart, and no stroke is empty.
  std::vector<Stroke> strokes;
  std::vector<Contact> contacts;  // For every feature but the walls, in the map's order.
  std::vector<PathEvent> events;  // In order along the path.
  std::vector<HiddenRegion> hidden;
  // Why the path may really end elsewhere than its strokes do.
  std::optional<Message> ends_doubt;
  bool order_known = false;  // A film shows the strokes being drawn in just this order.
  friend bool operator==(const Observation&, const Observation&) = default;
};

inline bool isFilmed(const Observation& observation) {
  return !observation.strokes.empty() && observation.strokes.front().front().seconds.has_value();
}

}  // namespace sleuth
