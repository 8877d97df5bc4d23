#pragma once

#include <vector>

#include "mapping/propose/artwork.h"

namespace sleuth {

// The example, then every other icon like it, however that is turned.
std::vector<Shape> iconsLike(const Artwork& art, const Shape& example);

}  // namespace sleuth
