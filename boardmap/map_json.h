#pragma once

#include <string>
#include <string_view>

#include "boardmap/board_map.h"
#include "boardmap/message.h"

namespace sleuth {

inline constexpr std::string_view kMapFormat = "sleuth-map";

// Reads the format of docs/map-format.md. A failure names `source_name`, the feature and the fault.
Result<BoardMap> parseMap(std::string_view json, const std::string& source_name);

// One feature to a line, so that a map is easy to edit and to compare. Reads back as the same map.
std::string mapToJson(const BoardMap& map);

}  // namespace sleuth
