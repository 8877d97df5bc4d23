#include "tests/simulator/conditions.h"

#include <opencv2/imgproc.hpp>

#include "tests/simulator/random.h"

namespace sleuth::simulator {

Sheet bandedAndCreased(const Sheet& sheet, const CameraOptions& options) {
  constexpr double kPassMm = 8.5;
  constexpr double kBandMm = 0.6;
  if (options.banding == 0 && options.creases == 0) return sheet;
  Random random(options.seed, 14);
  Sheet worn{sheet.map, sheet.bgr.clone()};
  for (int y = 0; y < worn.bgr.rows; ++y) {
    if (std::fmod(y / pxPerMm(sheet), kPassMm) < kBandMm)
      worn.bgr.row(y).convertTo(worn.bgr.row(y), -1, 1 - options.banding, 255 * options.banding);
  }
  for (int fold = 0; fold < options.creases; ++fold) {
    const PointMm through = PointMm{sheet.map.size.width, sheet.map.size.height} * random.between(0.35, 0.65);
    const PointMm across = heading((fold * kPi / 2) + random.between(-0.03, 0.03));
    const double depth = random.between(0.15, 0.4);
    worn.bgr.forEach([&](cv::Vec3b& color, const int* at) {
      const double off_mm = dot(PointMm{1.0 * at[1], 1.0 * at[0]} * (1 / pxPerMm(sheet)) - through, across);
      // A dark groove, and one slope that is turned from the light.
      color *= 1 - (depth / (1 + (4 * off_mm * off_mm))) - (off_mm > 0 ? depth / (2 + (off_mm / 4)) : 0);
    });
  }
  return worn;
}

void addSleeveAndLamps(cv::Mat3b& photo, const Viewpoint& view, const CameraOptions& options) {
  constexpr double kRippleMm = 14;
  constexpr double kBandsInFrame = 5;
  if (options.haze == 0 && options.flicker == 0 && options.second_lamp == 0) return;
  Random random(options.seed, 15);
  const SmoothNoise ripples(random);
  photo.forEach([&](cv::Vec3b& color, const int* at) {
    const double bluer = options.second_lamp * ((1.0 * at[1] / photo.cols) - 0.5);
    const double light =
        1 - (options.flicker * std::pow(std::sin(kPi * kBandsInFrame * at[0] / photo.rows), 2));
    const double ripple_px = kRippleMm * view.pxPerMm();
    const double crest = std::max(0.0, ripples(at[1] / (3 * ripple_px), at[0] / ripple_px));
    const double mirrored = options.haze * (1 + (crest * crest));
    const cv::Vec3d lit = cv::Vec3d(color).mul({1 + bluer, 1, 1 - bluer}) * light;
    color = (lit * (1 - mirrored)) + cv::Vec3d::all(255 * mirrored);
  });
}

void process(cv::Mat3b& photo, const CameraOptions& options) {
  constexpr int kGroundShrink = 8;
  constexpr double kPush = 1.3;
  if (options.night_mode) cv::bilateralFilter(photo.clone(), photo, 7, 40, 2);
  if (!options.document_app) return;
  cv::Mat3b ground;
  cv::resize(photo, ground, photo.size() / kGroundShrink, 0, 0, cv::INTER_AREA);
  cv::morphologyEx(ground, ground, cv::MORPH_CLOSE, cv::Mat::ones(17, 17, CV_8U));
  cv::GaussianBlur(ground, ground, {}, 5);
  cv::resize(ground, ground, photo.size());
  cv::divide(photo, ground + cv::Scalar::all(1), photo, 265);
  photo.convertTo(photo, -1, kPush, 255 * (1 - kPush));
}

}  // namespace sleuth::simulator
