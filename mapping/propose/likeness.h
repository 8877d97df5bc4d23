#pragma once

#include <vector>

#include "mapping/propose/artwork.h"

namespace sleuth {

// The example, then every other icon like it, however that is turned.
// `near_misses` gets the discs that are only somewhat like it.
std::vector<Shape> iconsLike(const Artwork& art, const Shape& example,
                             std::vector<Shape>* near_misses = nullptr);

// The icons like one that is printed on another sheet, likest first.
std::vector<Shape> iconsLikeThatOn(const Artwork& other, const Shape& example, const Artwork& art);

}  // namespace sleuth
