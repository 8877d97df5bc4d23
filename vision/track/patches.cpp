#include "vision/track/patches.h"

#include <opencv2/imgproc.hpp>

namespace sleuth {
namespace {

constexpr double kLeastCornerness = 1e-4;  // Bare paper in a noisy frame stays below.
constexpr double kLeastCorrelation = 0.7;

// Where the parabola through three scores has its top, from the middle one.
float peakOffset(float before, float peak, float after) {
  const float bend = before - 2 * peak + after;
  return bend < 0 ? (before - after) / (2 * bend) : 0;
}

double sumOver(const cv::Mat1d& integral, const cv::Rect& area) {
  return integral(area.br()) + integral(area.tl()) - integral(area.y, area.br().x) -
         integral(area.br().y, area.x);
}

}  // namespace

Patches::Patches(const cv::Mat1b& picture, int cell_px) {
  cv::Mat1f cornerness;
  cv::cornerMinEigenVal(picture, cornerness, kSidePx - 5);
  const cv::Point to_middle(kSidePx / 2, kSidePx / 2);
  const cv::Rect middles(to_middle, picture.size() - cv::Size(kSidePx, kSidePx));
  for (int y = middles.y; y < middles.br().y; y += cell_px) {
    for (int x = middles.x; x < middles.br().x; x += cell_px) {
      const cv::Rect cell = cv::Rect(x, y, cell_px, cell_px) & middles;
      double most = 0;
      cv::Point best;
      cv::minMaxLoc(cornerness(cell), nullptr, &most, nullptr, &best);
      if (most < kLeastCornerness) continue;
      Patch& patch = patches_.emplace_back();
      patch.corner = cell.tl() + best - to_middle;
      const cv::Mat1b square = picture({patch.corner, cv::Size(kSidePx, kSidePx)});
      const cv::Mat1s levels(kSidePx, kSidePx, patch.levels.data());
      square.convertTo(levels, CV_16S, 1, -cv::mean(square)[0]);
      patch.sum = cv::sum(levels)[0];
      patch.norm = cv::norm(levels);
    }
  }
}

// cv::matchTemplate goes through a Fourier transform, which is far slower for squares this small.
int Patches::productWith(const Patch& patch, const cv::Mat1s& picture, cv::Point corner) {
  int product = 0;
  const std::int16_t* levels = patch.levels.data();
  for (int y = 0; y < kSidePx; ++y, levels += kSidePx) {
    const std::int16_t* row = picture[corner.y + y] + corner.x;
    for (int x = 0; x < kSidePx; ++x) product += levels[x] * row[x];
  }
  return product;
}

Patches::Matches Patches::findIn(const cv::Mat1b& later, int reach_px) const {
  constexpr int kArea = kSidePx * kSidePx;
  const cv::Mat1s levels = later;
  cv::Mat1d sums;
  cv::Mat1d squares;
  cv::integral(later, sums, squares, CV_64F, CV_64F);
  Matches matches;
  cv::Mat1f scores(2 * reach_px + 1, 2 * reach_px + 1);
  for (const Patch& patch : patches_) {
    for (int y = 0; y < scores.rows; ++y) {
      for (int x = 0; x < scores.cols; ++x) {
        const cv::Rect window(patch.corner + cv::Point(x, y), cv::Size(kSidePx, kSidePx));
        const double mean = sumOver(sums, window) / kArea;
        const double norm = std::sqrt(sumOver(squares, window) - mean * mean * kArea + kArea);
        scores(y, x) = static_cast<float>((productWith(patch, levels, window.tl()) - mean * patch.sum) /
                                          (norm * patch.norm));
      }
    }
    double best = 0;
    cv::Point at;
    cv::minMaxLoc(scores, nullptr, &best, nullptr, &at);
    if (best < kLeastCorrelation || !cv::Rect(1, 1, scores.cols - 2, scores.rows - 2).contains(at)) continue;
    const cv::Point2f between(peakOffset(scores(at.y, at.x - 1), scores(at), scores(at.y, at.x + 1)),
                              peakOffset(scores(at.y - 1, at.x), scores(at), scores(at.y + 1, at.x)));
    const cv::Point2f middle = cv::Point2f(patch.corner) + cv::Point2f(kSidePx - 1, kSidePx - 1) / 2;
    matches.was.push_back(middle);
    matches.is.push_back(middle + cv::Point2f(at - cv::Point(reach_px, reach_px)) + between);
  }
  return matches;
}

}  // namespace sleuth
