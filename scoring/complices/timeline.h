#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "scoring/complices/findings.h"

namespace sleuth::complices {

// A stretch of a path, in millimetres from the end at which it is read.
struct Stretch {
  double from_mm = 0;
  double until_mm = 0;
};

struct Visit {
  Stretch stretch;
  Ring area;
};

struct EventSpan {
  Stretch stretch;
  bool starts_on_coin = false;
};

// The order in which things happened, if each path was drawn from a given end.
struct Timeline {
  std::array<std::string, 2> started_at;  // By Sheet.
  std::vector<std::vector<Visit>>
      visits;                    // For each of the verdict's contacts, were it touched. Never empty.
  std::vector<EventSpan> spans;  // For each of its events.
  std::vector<size_t> fouls;     // Its wall passes and lifts, from first to last.
};

// One for each way of drawing that the photos and the players' word leave open; the likeliest first.
std::vector<Timeline> timelinesOf(const PlayedSheets& sheets, const Verdict& facts);

// Fails if the players name a start that is not on the sheet.
Result<void> checkStarts(const PlayedSheets& sheets, const Choices& choices);

}  // namespace sleuth::complices
