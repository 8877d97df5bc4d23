#pragma once

#include <array>
#include <compare>
#include <functional>
#include <optional>
#include <vector>

#include "scoring/complices/timeline.h"

namespace sleuth::complices {

// How much of the paths counts. Once it is known, each other question only adds or takes away points.
struct Course {
  bool forfeited = false;
  bool reaches_asteroid = false;
  std::array<int, 2> stops{-1, -1};  // By Sheet: the index of the foul at which its path stops, if it does.
  friend auto operator<=>(const Course&, const Course&) = default;
};

struct Walk {
  Course course;
  std::vector<std::pair<size_t, TreasureCard>> excused;  // By the event's index.
  bool has_foul = false;                                 // One that no card excuses.
};

// Gives the answer to assume for one of the verdict's findings.
using Ask = std::function<bool(const Finding&)>;

// Follows the pen: through the Room to its Jet pack, across the Asteroid, and on. A card is spent on the
// first foul that it allows. Asks only what it needs, so that every course can be found without trying every
// answer.
Walk walk(const Verdict& verdict, const Timeline& timeline, const Ask& ask);

// Whether any of the stretch was drawn before the path on that sheet is stopped.
bool isBeforeStop(Stretch stretch, Sheet sheet, const Course& course, const Timeline& timeline);

// Marks what counts, lays the Cloud Box, and fills in the tally and `balance.counted`.
void count(Verdict& verdict, const Timeline& timeline, const Course& course, bool with_room_to_spare);

}  // namespace sleuth::complices
