#include "vision/compare/noise.h"

#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {

cv::Mat1b toleranceOf(const cv::Mat3b& photo, const cv::Mat3b& expected) {
  constexpr int kLevelsInBin = 32;
  constexpr int kBins = 256 / kLevelsInBin;
  constexpr int kUsualMisses = 3;  // Times the median, which ink on under half of a kind does not move.
  constexpr int kLeastLevels = 8;  // JPEG's blocks err together, however smooth the photo.
  cv::Mat1b tone;
  cv::cvtColor(expected, tone, cv::COLOR_BGR2GRAY);
  cv::Mat3b differences;
  cv::morphologyEx(expected, differences, cv::MORPH_GRADIENT, cv::Mat());
  const cv::Mat1b contrast = largestChannel(differences);
  cv::absdiff(photo, expected, differences);
  const cv::Mat1b miss = largestChannel(differences);

  cv::Mat1b kinds(tone.size());
  std::transform(tone.datastart, tone.dataend, contrast.datastart, kinds.data, [](uchar level, uchar range) {
    return level / kLevelsInBin * kBins + range / kLevelsInBin;
  });
  std::vector<std::vector<uchar>> misses(256);
  for (size_t i = 0; i < kinds.total(); i += kBins - 1) misses[kinds.data[i]].push_back(miss.data[i]);
  std::vector<uchar> tolerances;
  tolerances.reserve(misses.size());
  for (const std::vector<uchar>& of_kind : misses) {
    tolerances.push_back(cv::saturate_cast<uchar>(
        kLeastLevels + kUsualMisses * quantileOf<uchar>(of_kind, 0.5, kLevelsInBin)));
  }
  cv::LUT(kinds, tolerances, kinds);
  return kinds;
}

}  // namespace sleuth
