#pragma once

#include <cstdint>
#include <filesystem>
#include <opencv2/core/mat.hpp>
#include <string>
#include <string_view>

#include "platform/store/map_file.h"

// Saving a map of any game. Whenever it is stopped, the map's file and image are both old or both new.
namespace sleuth {

enum class IfTaken : std::uint8_t { kRefuse, kReplace };

// The bytes of a JPEG or a PNG, with all of its pixels and none of its metadata.
struct MapImage {
  std::string bytes;
};

MapImage encodeBlank(const cv::Mat3b& blank);
Result<MapImage> readImageOf(const MapFile& map_file);

// What to give whileLocked for a change to this map: its folder, whose maps share ids and images. Each
// function here locks it too.
std::filesystem::path folderOfMap(const std::filesystem::path& file);

// Saves changes to a map whose image stays as it is.
Result<void> saveMap(const MapFile& map_file);

// Whether saveMapAs would take this name. Only a map is ever replaced.
Result<void> checkMapOutput(const std::filesystem::path& file, IfTaken if_taken);

// Writes the image beside the map, under a name that no other file has, and sets `map.image` to it.
Result<MapFile> saveMapAs(BoardMap map, const MapImage& image, const std::filesystem::path& file,
                          IfTaken if_taken = IfTaken::kRefuse);

// Removes the map's file, and its image if Sleuth wrote it and no other map in the folder uses it.
Result<void> deleteMapFiles(const MapFile& map_file);

// Lower-case letters, digits and hyphens, safe as an id and as a file's name on every system.
std::string slugOf(std::string_view name);

}  // namespace sleuth
