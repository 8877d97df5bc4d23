#pragma once

#include <set>

#include "referee/case/case.h"
#include "referee/report/marks.h"

// What is marked on a scored sheet, and what a tap on it means.
namespace sleuth {

// One sheet of a verdict. It owns nothing.
struct ScoredSheet {
  const BoardMap* map = nullptr;
  const Observation* observation = nullptr;
  const complices::Verdict* verdict = nullptr;
  complices::Sheet sheet = complices::Sheet::kRoom;
};

inline ScoredSheet scoredSheetOf(const Case& source, complices::Sheet sheet) {
  return {&sheetOf(source, sheet).map, &observationOf(source.current, sheet), &source.current.verdict, sheet};
}

struct Pin {
  Mark mark = Mark::kCoin;
  PointMm at;
  PointMm badge;                     // Near `at`, but off the ink and the other badges.
  double along_mm = 0;               // When a replay reaches it.
  std::string matter;                // Its name among complices::mattersOf.
  std::string number;                // As in its title, if that may be argued about.
  std::optional<Mark> flag;          // Beside it: a close call, or a ruling.
  const Feature* feature = nullptr;  // In the sheet's map.
};

// In order along the path.
std::vector<Pin> pinsOf(const ScoredSheet& scored);
// All that a legend must explain.
std::set<Mark> marksOn(const ScoredSheet& scored);

// The matter whose badge or feature is nearest, if one is within reach. A Footprints stands for the exit.
std::string matterNear(const ScoredSheet& scored, const std::vector<Pin>& pins, PointMm place,
                       double reach_mm);

double pathLengthMm(const Observation& observation);
PointMm penAt(const Observation& observation, double along_mm);

}  // namespace sleuth
