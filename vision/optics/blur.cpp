#include "vision/optics/blur.h"

#include <array>
#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr int kTilePx = 64;
constexpr int kTileRimPx = 12;

cv::Mat1f greyOf(const cv::Mat3b& image) {
  cv::Mat1b grey;
  cv::cvtColor(image, grey, cv::COLOR_BGR2GRAY);
  return grey;
}

// The tile of an area in which the blank has most contrast.
cv::Rect busiestTile(const cv::Mat3b& blank, const cv::Mat1b& usable, cv::Rect area) {
  cv::Rect best;
  double most = 0;
  for (int y = area.y; y + kTilePx <= area.br().y; y += kTilePx) {
    for (int x = area.x; x + kTilePx <= area.br().x; x += kTilePx) {
      const cv::Rect tile(x, y, kTilePx, kTilePx);
      const cv::Rect core(x + kTileRimPx, y + kTileRimPx, kTilePx - 2 * kTileRimPx, kTilePx - 2 * kTileRimPx);
      const double busy = cv::norm(blank(core), blank(core + cv::Point(2, 1)), cv::NORM_L2SQR);
      if (busy > most && cv::countNonZero(usable(tile)) == tile.area()) {
        most = busy;
        best = tile;
      }
    }
  }
  return best;
}

double blurOfTilePx(const cv::Mat1f& photo, const cv::Mat1f& blank) {
  constexpr std::array kSigmasPx{0.3, 0.6, 0.85, 1.1, 1.4, 1.75, 2.15, 2.6, 3.2, 4.0, 5.0, 6.5, 8.5};
  const cv::Rect core(kTileRimPx, kTileRimPx, kTilePx - 2 * kTileRimPx, kTilePx - 2 * kTileRimPx);
  double best_px = 0;
  double most = -1;
  for (const double sigma_px : kSigmasPx) {
    cv::Mat1f blurred;
    cv::GaussianBlur(blank, blurred, {}, sigma_px);
    const double correlation = correlationOf(photo(core), blurred(core));
    if (correlation < most) break;
    most = correlation;
    best_px = sigma_px;
  }
  return best_px;
}

}  // namespace

cv::Mat1f blurOfPx(const cv::Mat3b& photo, const cv::Mat3b& blank, const cv::Mat1b& usable) {
  constexpr int kAreasAcross = 4;
  const cv::Size area((photo.cols - 2) / kAreasAcross, (photo.rows - 2) / kAreasAcross);
  cv::Mat1f blurs_px(kAreasAcross, kAreasAcross, 0.F);
  inParallel(blurs_px.total(), [&](int i) {
    const cv::Rect tile =
        busiestTile(blank, usable, {{i % kAreasAcross * area.width, i / kAreasAcross * area.height}, area});
    if (!tile.empty())
      blurs_px(i) = static_cast<float>(blurOfTilePx(greyOf(photo(tile)), greyOf(blank(tile))));
  });
  std::vector<float> measured(blurs_px.begin(), blurs_px.end());
  std::erase(measured, 0.F);
  blurs_px.setTo(quantileOf(measured, 0.5, 1.F), blurs_px == 0);
  cv::medianBlur(blurs_px, blurs_px, 3);  // One tile alone can be fooled by ink.
  return blurs_px;
}

std::optional<Message> sharpnessFault(double blur_mm, double px_per_mm) {
  constexpr double kLeastPxPerMm = 1.2;
  if (px_per_mm < kLeastPxPerMm) {
    return message(
        "too_small",
        "The sheet is too small in this photo to judge a line. Move closer, or send the photo at full size.");
  }
  if (blur_mm > kMostBlurMm) {
    return message(
        "blurred",
        "The photo is too blurred to judge a line. Hold the camera still, let it focus, and take it again.");
  }
  return std::nullopt;
}

}  // namespace sleuth
