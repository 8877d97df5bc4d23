#include "vision/locate/sheet_warp.h"

#include <opencv2/imgproc.hpp>
#include <utility>

#include "vision/pixels.h"

namespace sleuth {
namespace {

// The warp is smooth: it is worked out at every so many pixels, and interpolated between.
constexpr int kStepPx = 8;

// Where in the photo the pixels of one band, kStepPx rows high, come from.
void interpolateBand(const cv::Mat2f& coarse, int band, cv::Mat2f& places) {
  for (int y = 0; y < places.rows; ++y) {
    const float down = static_cast<float>(y) / kStepPx;
    const auto at = [&](int column) {
      return coarse(band, column) * (1 - down) + coarse(band + 1, column) * down;
    };
    cv::Vec2f* row = places[y];
    for (int x = 0; x < places.cols; x += kStepPx) {
      cv::Vec2f place = at(x / kStepPx);
      const cv::Vec2f step = (at(x / kStepPx + 1) - place) / kStepPx;
      for (int i = x; i < std::min(x + kStepPx, places.cols); ++i, place += step) row[i] = place;
    }
  }
}

}  // namespace

cv::Point2d projected(const cv::Matx33d& homography, cv::Point2d point) {
  const cv::Vec3d image = homography * cv::Vec3d(point.x, point.y, 1);
  return {image[0] / image[2], image[1] / image[2]};
}

cv::Matx33d resizedFromOriginal(cv::Size original, cv::Size resized) {
  const double x = static_cast<double>(resized.width) / original.width;
  const double y = static_cast<double>(resized.height) / original.height;
  return {x, 0, (x - 1) / 2, 0, y, (y - 1) / 2, 0, 0, 1};
}

SheetWarp::SheetWarp(const cv::Matx33d& photo_from_plane, SizeMm size, Curl curl)
    : photo_from_plane_(photo_from_plane),
      plane_from_photo_(photo_from_plane.inv()),
      size_(size),
      curl_(std::move(curl)) {}

PointPx SheetWarp::photoFromSheet(PointMm point) const {
  const PointMm on_plane = point + curl_.shiftAt(point);
  const cv::Point2d pixel = projected(photo_from_plane_, {on_plane.x, on_plane.y});
  return {pixel.x, pixel.y};
}

PointMm SheetWarp::sheetFromPhoto(PointPx point) const {
  constexpr int kRounds = 8;
  const cv::Point2d on_plane = projected(plane_from_photo_, {point.x, point.y});
  PointMm guess{on_plane.x, on_plane.y};
  if (!std::isfinite(guess.x + guess.y)) return guess;
  for (int i = 0; i < kRounds; ++i) guess = PointMm{on_plane.x, on_plane.y} - curl_.shiftAt(guess);
  return guess;
}

cv::Matx22d SheetWarp::jacobianAt(PointMm point) const {
  const PointPx at = photoFromSheet(point);
  const PointPx right = photoFromSheet(point + PointMm{1, 0});
  const PointPx down = photoFromSheet(point + PointMm{0, 1});
  return {right.x - at.x, down.x - at.x, right.y - at.y, down.y - at.y};
}

double SheetWarp::pxPerMmAt(PointMm point) const {
  const auto [a, b, c, d] = jacobianAt(point).val;
  return std::abs(std::hypot(a + d, b - c) - std::hypot(a - d, b + c)) / 2;  // The lesser singular value.
}

SheetWarp SheetWarp::into(const cv::Matx33d& other_from_photo) const {
  return {other_from_photo * photo_from_plane_, size_, curl_};
}

cv::Mat3b SheetWarp::flatten(const Photo& photo, const BoxMm& area, double px_per_mm) const {
  return flattenFrom(area.min, photo,
                     SheetGrid({area.max.x - area.min.x, area.max.y - area.min.y}, px_per_mm), nullptr);
}

cv::Mat3b SheetWarp::flatten(const Photo& photo, const SheetGrid& grid, cv::Mat1b* in_frame) const {
  return flattenFrom({}, photo, grid, in_frame);
}

cv::Mat3b SheetWarp::flattenFrom(PointMm origin, const Photo& photo, const SheetGrid& grid,
                                 cv::Mat1b* in_frame) const {
  constexpr double kMostUndersampling = 1.6;
  const double photo_px_per_mm = pxPerMmAt(origin + grid.center());
  cv::Mat3b source = photo.bgr;
  double ratio = photo_px_per_mm / grid.pxPerMm();
  if (photo.finer && ratio * photo.finer_by <= kMostUndersampling) source = photo.finer();
  while (ratio > kMostUndersampling && std::min(source.cols, source.rows) > kStepPx) {
    ratio /= 2;
    source = resized(source, source.size() / 2);
  }
  const SheetWarp warp = into(resizedFromOriginal(photo.bgr.size(), source.size()));

  const cv::Size size = grid.pixels();
  cv::Mat2f coarse(size.height / kStepPx + 2, size.width / kStepPx + 2);
  inParallel(coarse.rows, [&](int y) {
    for (int x = 0; x < coarse.cols; ++x) {
      const PointPx at = warp.photoFromSheet(origin + grid.sheetFromPixel(cv::Point(x, y) * kStepPx));
      coarse(y, x) = cv::Vec2d(at.x, at.y);
    }
  });
  cv::Mat3b flat(size);
  if (in_frame != nullptr) in_frame->create(size);
  inParallel((size.height + kStepPx - 1) / kStepPx, [&](int band) {
    const cv::Range rows(band * kStepPx, std::min(size.height, (band + 1) * kStepPx));
    cv::Mat2f places(rows.size(), size.width);
    interpolateBand(coarse, band, places);
    cv::remap(source, flat.rowRange(rows), places, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_CONSTANT);
    if (in_frame != nullptr) {
      cv::inRange(places, cv::Scalar(0, 0), cv::Scalar(source.cols - 1, source.rows - 1),
                  in_frame->rowRange(rows));
    }
  });
  return flat;
}

}  // namespace sleuth
