#pragma once

#include <string>
#include <vector>

#include "boardmap/board_map.h"

namespace sleuth {

struct Addition {
  std::string id;  // Of the feature that was added, or that was there already.
  bool is_new = false;
  std::vector<std::string> deleted_walls;  // They were only the icon's own black print.
};

// Adds a feature to a Room unless the map has it already, where it would count twice.
Addition addOnce(BoardMap& map, Feature feature);

}  // namespace sleuth
