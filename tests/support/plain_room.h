#pragma once

#include <opencv2/imgproc.hpp>

#include "boardmap/map_json.h"
#include "platform/pictures/encode.h"
#include "tests/support/scratch_folder.h"

namespace sleuth {

// An easy Room for tests of files and commands rather than of vision. The straight path between its
// Footprints touches five of its six coins and its one laser. The seed chooses the artwork above and below.
class PlainRoom {
 public:
  explicit PlainRoom(const std::string& id, int seed = 1)
      : map_{.game = "complices", .id = id, .name = "Plain Room", .size = {297, 210}, .image = id + ".png"},
        blank_(210 * kPxPerMm, 297 * kPxPerMm, cv::Vec3b(228, 236, 240)) {
    cv::RNG random(seed);
    for (int i = 0; i < 260; ++i) {
      const double x = random.uniform(8, 277);
      const PointMm corner{x, random.uniform(8, 66) + (i % 2 * 124.0)};
      const double side = random.uniform(3, 13);
      cv::Scalar color;
      for (int channel = 0; channel < 3; ++channel) color[channel] = random.uniform(40, 230);
      cv::rectangle(blank_, pixelOf(corner), pixelOf(corner + PointMm{side, 15 - side}), color, cv::FILLED);
    }
    addDisc("footprints-1", "footprints", {{25, 105}, 9}, {190, 190, 190});
    addDisc("footprints-2", "footprints", {{272, 105}, 9}, {190, 190, 190});
    for (int n = 1; n <= 6; ++n) {
      addDisc("coin-" + std::to_string(n), "coin", {{20 + (35.0 * n), n == 6 ? 88.0 : 105.0}, 5},
              {60, 205, 245});
    }
    map_.features.push_back({"laser-1", "laser", Line{{{145, 85}, {140, 125}}, 2}, "blue"});
    cv::line(blank_, pixelOf({145, 85}), pixelOf({140, 125}), {235, 180, 60}, 2 * kPxPerMm, cv::LINE_AA);
  }

  BoardMap& map() { return map_; }

  // Returns the map's file.
  std::filesystem::path save(const ScratchFolder& scratch, const std::string& folder) const {
    scratch.write(folder + "/" + map_.image, encodePng(blank_));
    return scratch.write(folder + "/" + map_.id + ".json", mapToJson(map_));
  }

  [[nodiscard]] std::string cleanScan() const { return scanOf(blank_); }

  // With the path in red, 2 mm wide.
  [[nodiscard]] std::string playedScan() const {
    cv::Mat3b dye(blank_.size(), cv::Vec3b::all(255));
    cv::line(dye, pixelOf({25, 105}), pixelOf({272, 105}), {50, 40, 220}, 2 * kPxPerMm, cv::LINE_AA);
    return scanOf(blank_.mul(dye, 1 / 255.0));
  }

  static std::string scanOf(const cv::Mat& sheet) {
    cv::Mat table;
    cv::copyMakeBorder(sheet, table, 90, 70, 110, 130, cv::BORDER_CONSTANT, {70, 90, 110});
    cv::GaussianBlur(table, table, {}, 0.7);
    return encodeJpeg(table);
  }

 private:
  static constexpr int kPxPerMm = 6;

  static cv::Point pixelOf(PointMm point) {
    return {cvRound(point.x * kPxPerMm), cvRound(point.y * kPxPerMm)};
  }

  void addDisc(const std::string& id, const std::string& kind, const Circle& circle,
               const cv::Scalar& color) {
    map_.features.push_back({id, kind, circle});
    cv::circle(blank_, pixelOf(circle.center), cvRound(circle.radius_mm * kPxPerMm), color, cv::FILLED,
               cv::LINE_AA);
  }

  BoardMap map_;
  cv::Mat3b blank_;
};

}  // namespace sleuth
