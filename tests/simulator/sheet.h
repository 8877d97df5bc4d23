#pragma once

#include <filesystem>
#include <opencv2/core/mat.hpp>

#include "boardmap/board_map.h"

namespace sleuth::simulator {

// A printed sheet, blank or drawn on.
struct Sheet {
  BoardMap map;
  cv::Mat3b bgr;  // Covers exactly the map's size.
};

inline double pxPerMm(const Sheet& sheet) { return sheet.bgr.cols / sheet.map.size.width; }

// The kind of feature that a path starts and ends on: "footprints", or on an Asteroid "jet_pack".
std::string doorKind(const BoardMap& map);

// Such as "room_maps/manor-1.json", with its image. Throws if either cannot be read.
Sheet loadSheet(const std::filesystem::path& map_file);
BoardMap loadSheetMap(const std::filesystem::path& map_file);

std::string encodeJpeg(const cv::Mat3b& bgr, int quality);
cv::Mat3b decodeImage(const std::string& bytes);

}  // namespace sleuth::simulator
