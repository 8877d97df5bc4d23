#pragma once

#include <array>
#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <vector>

namespace sleuth {

// Small squares of a picture that can be found again in a later one, whatever its exposure.
class Patches {
 public:
  struct Matches {
    std::vector<cv::Point2f> was;
    std::vector<cv::Point2f> is;
  };

  Patches() = default;
  // Takes the most corner-like square of each cell, if it has one.
  Patches(const cv::Mat1b& picture, int cell_px);

  [[nodiscard]] size_t size() const { return patches_.size(); }

  // `later` shows the same area with `reach_px` more on every side, which is as far as a patch is looked for.
  // Both lists are in the first picture's pixels.
  [[nodiscard]] Matches findIn(const cv::Mat1b& later, int reach_px) const;

 private:
  static constexpr int kSidePx = 16;
  struct Patch {
    cv::Point corner;
    std::array<std::int16_t, kSidePx * kSidePx> levels;  // Less their mean.
    double sum = 0;
    double norm = 0;
  };

  static int productWith(const Patch& patch, const cv::Mat1s& picture, cv::Point corner);

  std::vector<Patch> patches_;
};

}  // namespace sleuth
