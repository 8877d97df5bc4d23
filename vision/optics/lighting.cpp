#include "vision/optics/lighting.h"

#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kWidestInkMm = 9;
// The light is read from the ground alone: on strong print, glare and misfit would swamp it.
constexpr float kDarkestUsableLuma = 70;
constexpr int kDeepestUsablePrint = 90;
constexpr float kPaperLevel = 205;  // In the expected image.
constexpr float kMostVeil = 0.7F;

// Ratios are kept as bytes of their logarithm, for which OpenCV has fast medians and morphology.
constexpr float kStepsPerLog = 70;
constexpr float kStepOfOne = 195;
constexpr int kInkSteps = 13;  // Darker than its surroundings by this much may be ink.

cv::Mat3b logRatioOf(const cv::Mat3b& flat, const cv::Mat3b& expected) {
  std::array<float, 256> steps{};
  for (size_t i = 0; i < steps.size(); ++i) steps[i] = kStepsPerLog * std::log(static_cast<float>(i) + 0.5F);
  cv::Mat3b ratio(flat.size());
  for (int y = 0; y < flat.rows; ++y) {
    std::transform(flat.ptr(y), flat.ptr(y, flat.cols - 1) + 3, expected.ptr(y), ratio.ptr(y),
                   [&](uchar seen, uchar foreseen) {
                     return cv::saturate_cast<uchar>(kStepOfOne + steps[seen] - steps[foreseen]);
                   });
  }
  return ratio;
}

cv::Mat3b filledWhereUnknown(const cv::Mat3b& ratio, const cv::Mat1b& known) {
  cv::Mat1f weight;
  known.convertTo(weight, CV_32F, 1.0 / 255);
  return filledIn(cv::Mat3f(ratio), weight);
}

// Ink that runs along the edge of a shadow is no darker than the shadow, but has a colour of its own.
cv::Mat1b usualInColor(const cv::Mat3b& ratio, int window_px) {
  cv::Mat3b opponent;
  cv::transform(ratio, opponent, cv::Matx34f(0, -1, 1, 128, 1, -1, 0, 128, 0, 0, 0, 0));
  cv::Mat3b usual;
  cv::medianBlur(resized(opponent, (opponent.size() + cv::Size(1, 1)) / 2), usual, window_px);
  cv::absdiff(opponent, resized(usual, opponent.size()), opponent);
  cv::Mat1b alike;
  cv::inRange(opponent, cv::Scalar::all(0), cv::Scalar::all(kInkSteps), alike);
  return alike;
}

cv::Mat3f gainOf(const cv::Mat3b& flat, const cv::Mat3b& expected, const cv::Mat1b& in_frame,
                 const SheetGrid& grid) {
  cv::Mat1b luma;
  cv::cvtColor(expected, luma, cv::COLOR_BGR2GRAY);
  const cv::Mat1b print = markDepth(darkestChannel(expected), grid.oddWindowPx(kWidestPrintMm));
  cv::Mat1b known = (luma > kDarkestUsableLuma) & (print < kDeepestUsablePrint) & in_frame;
  cv::erode(known, known, cv::Mat());
  const cv::Mat3b ratio = logRatioOf(flat, expected);

  cv::Mat3b rough;
  const int window = grid.oddWindowPx(kWidestInkMm);
  cv::medianBlur(filledWhereUnknown(ratio, known), rough, 3);
  const cv::Mat1b untinted = usualInColor(rough, window);
  cv::morphologyEx(rough, rough, cv::MORPH_CLOSE, cv::Mat::ones(window, window, CV_8U));
  cv::medianBlur(rough, rough, 5);

  cv::Mat1b clean;
  cv::inRange(rough - ratio, cv::Scalar::all(0), cv::Scalar::all(kInkSteps), clean);
  cv::erode(clean & untinted, clean, cv::Mat());
  cv::Mat3b fine;
  cv::medianBlur(filledWhereUnknown(ratio, known & clean), fine, 5);
  cv::medianBlur(fine, fine, 5);

  cv::Mat3f gain;
  fine.convertTo(gain, CV_32F, 1 / kStepsPerLog, -kStepOfOne / kStepsPerLog);
  cv::exp(gain, gain);
  return gain;
}

// Glare lifts dark print towards the paper's level; it is measured on the print, and spread from there.
cv::Mat1f veilOf(const cv::Mat3b& flat, const cv::Mat3b& expected, const cv::Mat3f& gain,
                 const cv::Mat1b& in_frame, const SheetGrid& grid) {
  constexpr double kReachMm = 7;
  constexpr float kLeastDepth = 50;
  constexpr float kPullToNone = 150;
  cv::Mat2f sums(flat.size(), cv::Vec2f());
  for (int y = 0; y < flat.rows; ++y) {
    for (int x = 0; x < flat.cols; ++x) {
      for (int c = 0; c < 3 && in_frame(y, x) != 0; ++c) {
        const float depth = kPaperLevel - static_cast<float>(expected(y, x)[c]);
        const float lift =
            static_cast<float>(flat(y, x)[c]) / gain(y, x)[c] - static_cast<float>(expected(y, x)[c]);
        if (depth > kLeastDepth && lift > -0.15F * depth)
          sums(y, x) += cv::Vec2f(lift * depth, depth * depth);
      }
    }
  }
  // Print of which nothing is left may be covered or never printed, and says nothing of the print beside it.
  constexpr float kGoneAbove = 0.85F;
  cv::Mat1b gone(flat.size());
  std::transform(sums.begin(), sums.end(), gone.begin(),
                 [](const cv::Vec2f& sum) { return sum[0] > kGoneAbove * sum[1] ? 255 : 0; });
  cv::dilate(gone, gone, cv::Mat());
  sums.setTo(0, gone);
  sums = widelyBlurred(sums, kReachMm * grid.pxPerMm());
  cv::Mat1f veil(flat.size());
  std::transform(sums.begin(), sums.end(), veil.begin(), [](const cv::Vec2f& sum) {
    return std::clamp(sum[0] / (sum[1] + kPullToNone), -0.1F, kMostVeil);
  });
  return veil;
}

}  // namespace

Lighting fitLighting(const cv::Mat3b& flat, const cv::Mat3b& expected, const cv::Mat1b& in_frame,
                     const SheetGrid& grid) {
  const cv::Mat3f gain = gainOf(flat, expected, in_frame, grid);
  return {gain, veilOf(flat, expected, gain, in_frame, grid)};
}

cv::Mat3b evenlyLit(const cv::Mat3b& flat, const Lighting& lighting) {
  cv::Mat3f factor(lighting.gain.size());
  cv::Mat3f offset(lighting.gain.size());
  for (int y = 0; y < factor.rows; ++y) {
    for (int x = 0; x < factor.cols; ++x) {
      const float kept = 1 - lighting.veil(y, x);
      for (int c = 0; c < 3; ++c) factor(y, x)[c] = 1 / (lighting.gain(y, x)[c] * kept);
      offset(y, x) = cv::Vec3f::all(kPaperLevel - kPaperLevel / kept);
    }
  }
  // Widened here, and heightened row by row below, so that no full-size float image is needed.
  cv::resize(factor, factor, {flat.cols, factor.rows});
  cv::resize(offset, offset, {flat.cols, offset.rows});
  cv::Mat3b even(flat.size());
  inParallel(flat.rows, [&](int y) {
    const double place = std::clamp((y + 0.5) * factor.rows / flat.rows - 0.5, 0.0, factor.rows - 1.001);
    const int row = static_cast<int>(place);
    const auto down = static_cast<float>(place - row);
    const std::array<const float*, 2> factors{factor.ptr<float>(row), factor.ptr<float>(row + 1)};
    const std::array<const float*, 2> offsets{offset.ptr<float>(row), offset.ptr<float>(row + 1)};
    cv::Mat3f line = flat.row(y);
    auto* values = line.ptr<float>();
    for (int i = 0, count = 3 * flat.cols; i < count; ++i) {
      values[i] = (values[i] * factors[0][i] + offsets[0][i]) * (1 - down) +
                  (values[i] * factors[1][i] + offsets[1][i]) * down;
    }
    line.convertTo(even.row(y), CV_8U);
  });
  return even;
}

}  // namespace sleuth
