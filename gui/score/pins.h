#pragma once

#include <string>
#include <vector>

#include "referee/case/case.h"
#include "referee/report/marks.h"

// What is marked on a scored sheet, and what a click on it means.
namespace sleuth::gui {

struct Pin {
  Mark mark = Mark::kCoin;
  PointMm at;
  double along_mm = 0;               // When a replay reaches it.
  std::string matter;                // Its name among complices::mattersOf.
  std::string lettering;             // An overlap's number along the path.
  std::optional<Mark> flag;          // Beside it: a close call, or a ruling.
  const Feature* feature = nullptr;  // In the case's map.
};

// In order along the path.
std::vector<Pin> pinsOf(const Case& source, complices::Sheet sheet);

// The matter whose feature is within reach of the place, if any. A Footprints stands for the exit.
std::string matterNear(const Case& source, complices::Sheet sheet, PointMm place, double reach_mm);

double pathLengthMm(const Observation& observation);
PointMm penAt(const Observation& observation, double along_mm);

}  // namespace sleuth::gui
