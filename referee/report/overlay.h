#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <set>

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "referee/report/marks.h"
#include "scoring/complices/verdict.h"

// Pictures of what was seen. `flat` is the photo seen square on, over exactly the map's area.
namespace sleuth {

// The sheet fills the top left corner of the picture, with its longer side this long.
inline constexpr int kOverlaySheetPx = 1600;

struct SheetPicture {
  cv::Mat3b flat;
  const BoardMap* map = nullptr;
  const Observation* observation = nullptr;
};

struct MarkedSheet {
  cv::Mat3b image;      // Covers exactly the map's area.
  std::set<Mark> used;  // For a legend.
};

// Beside a badge: the number in its title, or the id that a terminal knows it by.
enum class Labels : std::uint8_t { kNumbers, kIds };

// The traced path, the Cloud Box and every ruling on one of the verdict's sheets.
MarkedSheet markSheet(const SheetPicture& picture, const complices::Verdict& verdict, complices::Sheet sheet,
                      Labels labels, int longer_side_px = kOverlaySheetPx);

// The marked Room, over its Asteroid if one is given, beside the tally and a legend.
cv::Mat3b drawOverlay(const cv::Mat3b& flat, const BoardMap& map, const Observation& observation,
                      const complices::Verdict& verdict, const std::optional<SheetPicture>& asteroid = {});

// For a sheet that was found but not scored: what was taken for ink (the mask may be empty), beside the
// reason.
cv::Mat3b drawRefusal(const cv::Mat3b& flat, const cv::Mat1b& ink_mask, const BoardMap& map,
                      const Message& why);

}  // namespace sleuth
