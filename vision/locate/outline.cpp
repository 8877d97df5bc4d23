#include "vision/locate/outline.h"

#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kSidePx = 128;
constexpr std::array kMarginShares{0.0, 0.015, 0.03, 0.05, 0.07, 0.09};

// The print without the light that falls on it.
cv::Mat1f printOf(const cv::Mat3b& image) {
  cv::Mat1f tone;
  cv::log(cv::Mat1f(darkestChannel(image)) + 30, tone);
  cv::GaussianBlur(tone, tone, {}, 1);
  return tone - widelyBlurred(tone, kSidePx / 16);
}

SheetWarp warpOnto(const std::vector<cv::Point2f>& corners, SizeMm size, cv::Point2d margin_shares) {
  const auto left = static_cast<float>(-margin_shares.x * size.width);
  const auto top = static_cast<float>(-margin_shares.y * size.height);
  const auto right = static_cast<float>(size.width) - left;
  const auto bottom = static_cast<float>(size.height) - top;
  const std::vector<cv::Point2f> paper{{left, top}, {right, top}, {right, bottom}, {left, bottom}};
  return {cv::getPerspectiveTransform(paper, corners), size};
}

}  // namespace

std::optional<SheetWarp> warpFromOutline(const Photo& photo, const cv::Mat3b& blank, SizeMm size,
                                         const std::array<PointPx, 4>& corners) {
  constexpr double kLeastAreaPx = 100 * 100;
  std::vector<cv::Point2f> outline;
  outline.reserve(corners.size());
  for (const PointPx corner : corners) outline.emplace_back(cv::Point2d(corner.x, corner.y));
  if (!cv::checkRange(outline) || !cv::isContourConvex(outline) || cv::contourArea(outline) < kLeastAreaPx)
    return std::nullopt;

  const double zoom = std::min(1.0, 1.3 * kSidePx / std::sqrt(cv::contourArea(outline)));
  const Photo small{resized(photo.bgr, {cvCeil(photo.bgr.cols * zoom), cvCeil(photo.bgr.rows * zoom)})};
  const cv::Matx33d small_from_photo = resizedFromOriginal(photo.bgr.size(), small.bgr.size());
  const SheetGrid grid(size, kSidePx / std::sqrt(size.width * size.height));
  const cv::Mat1f wanted = printOf(resized(blank, grid.pixels()));

  std::optional<SheetWarp> best;
  double best_likeness = 0;
  for (int way = 0; way < 8; ++way) {
    std::ranges::rotate(outline, outline.begin() + 1);
    if (way == 4) std::ranges::reverse(outline);
    for (const double across : kMarginShares) {
      for (const double down : kMarginShares) {
        const SheetWarp warp = warpOnto(outline, size, {across, down});
        const cv::Mat1f seen = printOf(warp.into(small_from_photo).flatten(small, grid));
        const double likeness = seen.dot(wanted) / (cv::norm(seen) + 1e-6);
        if (likeness > best_likeness) best = warp;
        best_likeness = std::max(best_likeness, likeness);
      }
    }
  }
  return best;
}

}  // namespace sleuth
