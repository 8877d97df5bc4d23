#pragma once

#include <vector>

#include "mapping/propose/artwork.h"

namespace sleuth {

struct Solids {
  cv::Mat1b black;    // All black print, specks and lettering too.
  cv::Mat1b mask;     // Walls, and black-outlined objects over their whole area.
  cv::Mat1b outside;  // The margin beyond the outer wall.
};

// A space that black encloses is an object unless it is large, or is a room with `coins` in it.
Solids findSolids(const Artwork& art, const std::vector<Shape>& coins);

// Walls first, then each object by itself, so that one can be edited without the others.
std::vector<Polygon> outlinesOf(const Artwork& art, const Solids& solids);

}  // namespace sleuth
