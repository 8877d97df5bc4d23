#pragma once

#include <array>
#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <vector>

namespace sleuth {

// Landmarks are blobs and saddles of the Hessian with a SIFT-like descriptor that also holds colour.
// OpenCV's SIFT is too slow for the budget, and is blind to the colour that tells a Room's parts apart.

// As wide as its neighbours in a Landmark, which is cached as bytes and so must have no padding.
// NOLINTNEXTLINE(performance-enum-size)
enum class LandmarkKind : std::uint32_t { kDarkBlob, kLightBlob, kSaddle };

struct Descriptor {
  // Five bits match as well as eight, and eight such values can be added up in a byte.
  static constexpr int kMostValue = 31;

  std::array<std::uint8_t, 128> values{};
  int total = 0;  // Of the values.
};

struct Landmark {
  cv::Point2f at;  // In the pixels of a photo, or the millimetres of a blank, as is `scale`.
  float scale = 0;
  float angle_rad = 0;
  LandmarkKind kind = LandmarkKind::kDarkBlob;
  Descriptor descriptor{};
};

struct LandmarkOptions {
  // The image is cut into squares that each keep only their best, so that a checked cloth cannot take all.
  int squares_across = 12;
  int most_per_square = 9;  // At the finest octave.
  float least_response = 0.0003F;
};

// Largest first.
std::vector<Landmark> findLandmarks(const cv::Mat3b& image, const LandmarkOptions& options = {});

}  // namespace sleuth
