#pragma once

#include <vector>

#include "scoring/complices/choices.h"

// The geometry of laying a card over patches. A patch is a set of points that must all lie under the card.
namespace sleuth::complices {

using Patch = std::vector<PointMm>;

Ring outlineOf(const CardPlace& place, SizeMm card);

// How far inside the card's edge the whole patch lies; negative if any of it sticks out.
double spareMm(const CardPlace& place, SizeMm card, const Patch& patch);

struct Placing {
  CardPlace place;
  int covered = 0;
  double spare_mm = 0;
};

// The position and angle that cover the most patches, exactly. No patch may be empty.
Placing placeOverMost(const std::vector<Patch>& patches, SizeMm card);

// As many, with the most room to spare up to a finger's width, and square to the sheet if that does as well.
Placing placeWithRoomToSpare(const std::vector<Patch>& patches, SizeMm card);

}  // namespace sleuth::complices
