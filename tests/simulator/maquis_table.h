#pragma once

#include <map>
#include <string>

#include "tests/simulator/figures.h"

namespace sleuth::simulator {

inline const cv::Vec3d kWhitePaint{232, 238, 240};
inline const cv::Vec3d kBluePaint{170, 75, 30};
inline const cv::Vec3d kRedPaint{38, 36, 195};

// A day of Maquis in mid-play, and its true reading.
struct MaquisTable {
  std::vector<Figure> figures;
  Lamp lamp;
  std::map<std::string, std::string> pawns;  // From a location's id to "worker", "milice" or "soldier".
  int day = 0;
};

// Draws a set of pawns of one form and size, their places, the day cube, recruits, airdrops and room tiles.
MaquisTable maquisTableOf(const BoardMap& board, std::uint64_t seed);

}  // namespace sleuth::simulator
