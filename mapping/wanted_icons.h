#pragma once

#include "mapping/propose/propose.h"

// The icons that a sheet must have, which a person taps once and Sleuth then finds on every other sheet.
namespace sleuth {

struct WantedIcon {
  std::string kind;
  size_t count = 1;
  bool or_more = false;
  std::string id;  // Of a Relic, which is known by its name.
};

std::vector<const Feature*> iconsOn(const BoardMap& map, const WantedIcon& wanted, bool guessed = false);
inline bool lacks(const BoardMap& map, const WantedIcon& wanted) {
  return iconsOn(map, wanted).size() < wanted.count;
}

// Adds what is printed at the point, and the like elsewhere on the sheet. False if nothing is there.
bool addTapped(MappedSheet& sheet, const WantedIcon& wanted, PointMm point);
// Adds the icons that are like the one on `teacher`.
void addTaught(MappedSheet& sheet, const WantedIcon& wanted, const MappedSheet& teacher);
// The smallest feature at or beside the point. False if there is none.
bool removeTapped(BoardMap& map, PointMm point);
// Drops the guesses at icons that the sheet cannot have, or has enough of.
void dropSurplus(BoardMap& map, const std::vector<WantedIcon>& wanted);

}  // namespace sleuth
