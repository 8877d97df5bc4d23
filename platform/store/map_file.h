#pragma once

#include <filesystem>
#include <opencv2/core/mat.hpp>

#include "boardmap/board_map.h"
#include "boardmap/message.h"

namespace sleuth {

// A map and where it is kept.
struct MapFile {
  BoardMap map;
  std::filesystem::path file;
  std::filesystem::path image_file;
};

// Does not open the image. Refuses with unreadable_file.
Result<MapFile> loadMap(const std::filesystem::path& file);
// The two halves of that.
Result<std::string> readMapText(const std::filesystem::path& file);
Result<MapFile> mapFileOf(std::string_view text, const std::filesystem::path& file);
Result<cv::Mat3b> loadBlank(const MapFile& map_file);

// True for sound JSON that was never meant to be a map, such as a saved result.
bool holdsOtherJson(const std::filesystem::path& file);

}  // namespace sleuth
