#include "vision/compare/sharpness.h"

#include <opencv2/core.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kCellMm = 20;

// A small change of blur adds a multiple of the image's second differences: across, down and mixed. These
// are the normal equations of the three multiples.
struct Sums {
  cv::Matx33f normal;
  cv::Vec3f pull;
};

Sums sumsIn(const cv::Mat3b& photo, const cv::Mat3b& expected, cv::Rect cell, int step) {
  constexpr float kFlatLevels = 10;
  constexpr float kNoiseLevels = 12;
  const auto green = [&](int x, int y) { return static_cast<float>(expected(y, x)[1]); };
  Sums sums;
  for (int y = cell.y; y < cell.br().y; y += 2) {
    for (int x = cell.x + y / 2 % 2; x < cell.br().x; x += 2) {
      const float across = green(x - step, y) + green(x + step, y) - 2 * green(x, y);
      const float down = green(x, y - step) + green(x, y + step) - 2 * green(x, y);
      if (std::abs(across) + std::abs(down) < kFlatLevels) continue;
      const cv::Vec3f bends(across, down,
                            (green(x - step, y - step) + green(x + step, y + step) -
                             green(x - step, y + step) - green(x + step, y - step)) /
                                2);
      const float miss = static_cast<float>(photo(y, x)[1]) - green(x, y);
      // What no change of blur could explain is ink.
      const float allowed = kNoiseLevels * kNoiseLevels + bends.dot(bends) / 4;
      const float trust = allowed / (allowed + miss * miss);
      sums.normal += bends * bends.t() * (trust * trust);
      sums.pull += bends * (miss * trust * trust);
    }
  }
  return sums;
}

void addBends(const cv::Mat3b& expected, cv::Rect cell, int step, const cv::Vec3f& multiples,
              cv::Mat3b& result) {
  constexpr int kOne = 32;  // Keeps the sums within 16 bits, which vectorise best.
  const auto [across, down, mixed] = cv::Vec3s(multiples.mul({kOne, kOne, kOne / 2.F})).val;
  const int side = 3 * step;
  for (int y = cell.y; y < cell.br().y; ++y) {
    const uchar* above = expected.ptr(y - step, cell.x);
    const uchar* row = expected.ptr(y, cell.x);
    const uchar* below = expected.ptr(y + step, cell.x);
    uchar* __restrict out = result.ptr(y, cell.x);
    for (int i = 0; i < 3 * cell.width; ++i) {
      const auto sum = static_cast<short>(
          kOne * row[i] + kOne / 2 + across * (row[i - side] + row[i + side] - 2 * row[i]) +
          down * (above[i] + below[i] - 2 * row[i]) +
          mixed * (above[i - side] + below[i + side] - above[i + side] - below[i - side]));
      out[i] = static_cast<uchar>(std::clamp<short>(sum, 0, 255 * kOne) / kOne);
    }
  }
}

}  // namespace

cv::Mat3b asSharpAs(const cv::Mat3b& photo, const cv::Mat3b& expected, double blur_px,
                    const SheetGrid& grid) {
  constexpr float kPullToNone = 20'000;  // Levels squared: a few millimetres of a strong edge.
  constexpr float kMostMultiple = 0.6F;
  const int step = std::clamp(cvRound(1.3 * blur_px), 1, 5);
  const int side = std::max(1, cvRound(kCellMm * grid.pxPerMm()));
  const cv::Size cells((photo.cols + side - 1) / side, (photo.rows + side - 1) / side);
  const cv::Rect inner(step, step, photo.cols - 2 * step, photo.rows - 2 * step);
  const auto place_of = [&](int i) { return cv::Point(i % cells.width, i / cells.width); };
  const auto cell_at = [&](int i) { return cv::Rect(place_of(i) * side, cv::Size(side, side)) & inner; };
  std::vector<Sums> sums(cells.area());
  inParallel(sums.size(), [&](int i) { sums[i] = sumsIn(photo, expected, cell_at(i), step); });

  cv::Mat3b result = expected.clone();
  inParallel(sums.size(), [&](int i) {
    Sums around{cv::Matx33f::eye() * kPullToNone};
    for (int other = 0; other < cells.area(); ++other) {
      const cv::Point apart = place_of(other) - place_of(i);
      if (apart.dot(apart) > 5) continue;
      const float weight = 1 / static_cast<float>(1 + apart.dot(apart));
      around.normal += sums[other].normal * weight;
      around.pull += sums[other].pull * weight;
    }
    cv::Vec3f multiples = around.normal.solve(around.pull, cv::DECOMP_LU);
    for (float& multiple : multiples.val) multiple = std::clamp(multiple, -kMostMultiple, kMostMultiple);
    addBends(expected, cell_at(i), step, multiples, result);
  });
  return result;
}

}  // namespace sleuth
