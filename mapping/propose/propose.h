#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "boardmap/board_map.h"

// Finds the features of a Complices Room. `blank` is the flattened sheet, and covers exactly `size`.
namespace sleuth {

struct MappedSheet {
  BoardMap map;
  cv::Mat3b blank;
  bool is_asteroid = false;
};

struct ProposeOptions {
  std::optional<PointMm> coin_at;  // On one coin. Without it, the coins are the most coin-like set of discs.
  const MappedSheet* same_box = nullptr;  // It shows what this box's coins and laser inks are like.
  bool is_asteroid = false;               // So is any sheet without coins.
};

// Coins, lasers, walls and outlined objects, guesses at Footprints and the Treasure, and suspects. What is
// found does not depend on how large `size` is. The map has no id, name or image yet.
BoardMap proposedMap(const cv::Mat3b& blank, SizeMm size, const ProposeOptions& options = {});

// The icons on `sheet` that are like the example on `other`, likest first.
std::vector<Shape> findOn(const MappedSheet& sheet, const MappedSheet& other, const Shape& example);
// As featurePrintedAt, whatever size the map has.
std::optional<Feature> featureTappedOn(const MappedSheet& sheet, const std::string& kind, PointMm point);

// The edge of the icon that the point is on: a circle if it is round. Nothing on bare floor.
std::optional<Shape> outlineIconAt(const cv::Mat3b& blank, SizeMm size, PointMm point);

// Every icon like the example, however it is turned. The example is among them.
std::vector<Shape> findAllLike(const cv::Mat3b& blank, SizeMm size, const Shape& example);

// The whole laser that the point is on or beside, also one too pale to be proposed. It has no id yet.
std::optional<Feature> traceLaserAt(const cv::Mat3b& blank, SizeMm size, PointMm point);

// The wall or black-outlined object that the point is on.
std::optional<Shape> outlineWallAt(const cv::Mat3b& blank, SizeMm size, PointMm point);

// The laser, wall or icon at the point, as the kind says. It has no id yet.
std::optional<Feature> featurePrintedAt(const cv::Mat3b& blank, SizeMm size, const std::string& kind,
                                        PointMm point);

}  // namespace sleuth
