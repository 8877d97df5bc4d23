#pragma once

#include <array>
#include <opencv2/core/mat.hpp>

// Pictures compared as logarithms, in which a shadow takes the same from every colour.
namespace sleuth {

inline constexpr double kLevelsPerLog = 64;
inline constexpr int kUndimmed = 128;

using LogPlanes = std::array<cv::Mat1b, 3>;
using Exposure = std::array<int, 3>;

LogPlanes logPlanesOf(const cv::Mat3b& image);
// What has happened to all of the picture, by the places that `open` marks.
Exposure exposureOf(const LogPlanes& seen, const LogPlanes& before, const cv::Mat1b& open);

// What a place may show if nothing has changed, given some misfit.
struct Envelope {
  // `share` of the way to each neighbouring pixel.
  Envelope(const LogPlanes& planes, double share);

  LogPlanes lowest;
  LogPlanes highest;
};

// One change of brightness explains all three colours if it lies between these. Where `least` is the greater,
// none does.
struct Dimming {
  Dimming(const LogPlanes& seen, const Envelope& before, const Exposure& exposure);

  [[nodiscard]] cv::Mat1b tint() const;
  [[nodiscard]] cv::Mat1b shade() const;

  cv::Mat1b least;
  cv::Mat1b most;
};

}  // namespace sleuth
