#include "vision/watch/dimming.h"

#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {

LogPlanes logPlanesOf(const cv::Mat3b& image) {
  constexpr double kNoiseFloor = 20;
  cv::Mat1b table(1, 256);
  for (int level = 0; level < table.cols; ++level)
    table(level) = cvRound(kLevelsPerLog * std::log1p(level / kNoiseFloor));
  cv::Mat logs;
  cv::LUT(image, table, logs);
  LogPlanes planes;
  cv::split(logs, planes.data());
  return planes;
}

Exposure exposureOf(const LogPlanes& seen, const LogPlanes& before, const cv::Mat1b& open) {
  constexpr int kStepPx = 5;
  std::array<std::vector<int>, 3> changes;
  for (int y = 0; y < open.rows; y += kStepPx) {
    for (int x = 0; x < open.cols; x += kStepPx) {
      if (open(y, x) == 0) continue;
      const int green = seen[1](y, x) - before[1](y, x);
      for (const size_t c : {0, 2}) changes[c].push_back(seen[c](y, x) - before[c](y, x) - green);
      changes[1].push_back(green);
    }
  }
  const int green = quantileOf(changes[1], 0.65);  // Shadows only take light away.
  return {green + quantileOf(changes[0], 0.5), green, green + quantileOf(changes[2], 0.5)};
}

Envelope::Envelope(const LogPlanes& planes, double share) {
  for (size_t c = 0; c < planes.size(); ++c) {
    cv::addWeighted(planes[c], 1 - share, bySquare(planes[c], cv::MORPH_ERODE, 3), share, 0, lowest[c]);
    cv::addWeighted(planes[c], 1 - share, bySquare(planes[c], cv::MORPH_DILATE, 3), share, 0, highest[c]);
  }
}

Dimming::Dimming(const LogPlanes& seen, const Envelope& before, const Exposure& exposure)
    : least(seen[0].size(), 0), most(seen[0].size(), 255) {
  for (size_t c = 0; c < seen.size(); ++c) {
    const int offset = kUndimmed - exposure[c];
    const uchar* now = seen[c].ptr();
    const uchar* low = before.lowest[c].ptr();
    const uchar* high = before.highest[c].ptr();
    uchar* __restrict lower = least.ptr();
    uchar* __restrict upper = most.ptr();
    for (size_t i = 0, count = least.total(); i < count; ++i) {
      const auto level = static_cast<std::int16_t>(now[i] + offset);
      lower[i] = std::min<std::int16_t>(
          255, std::max<std::int16_t>(lower[i], static_cast<std::int16_t>(level - high[i])));
      upper[i] = std::max<std::int16_t>(
          0, std::min<std::int16_t>(upper[i], static_cast<std::int16_t>(level - low[i])));
    }
  }
}

cv::Mat1b Dimming::tint() const { return least - most; }
cv::Mat1b Dimming::shade() const { return kUndimmed - most; }

}  // namespace sleuth
