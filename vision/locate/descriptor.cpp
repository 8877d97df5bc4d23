#include "vision/locate/descriptor.h"

#include <cmath>
#include <numbers>
#include <numeric>
#include <opencv2/core/hal/hal.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr int kSide = 16;  // Gradient samples across a patch.
constexpr int kSamples = kSide * kSide;
constexpr int kCells = 4;
constexpr int kDirections = 6;
constexpr int kGradientBins = kCells * kCells * kDirections;
constexpr float kTurn = 2 * std::numbers::pi_v<float>;
// Coins and laser ends are all alike, so a patch reaches further than SIFT's to take in their neighbours.
constexpr float kPatchScales = 18;

using Samples = std::array<float, kSamples>;

struct Gradients {
  Samples size{};
  Samples angle_rad{};
};

std::uint8_t valueOf(float exact) { return std::clamp(cvRound(exact), 0, Descriptor::kMostValue); }

Samples gaussianWindow(float sigma_samples) {
  Samples window{};
  for (int i = 0; i < kSamples; ++i) {
    const int row = i / kSide;
    const float x = static_cast<float>(i % kSide) - (kSide - 1) / 2.F;
    const float y = static_cast<float>(row) - (kSide - 1) / 2.F;
    window[i] = std::exp(-(x * x + y * y) / (2 * sigma_samples * sigma_samples));
  }
  return window;
}

// `step` leads from one sample to the next along a row.
Gradients gradientsAround(const cv::Mat1f& tone, cv::Point2f at, cv::Point2f step) {
  constexpr int kStride = kSide + 1;
  std::array<float, size_t{kStride} * kStride> patch{};
  const cv::Point2f down(-step.y, step.x);
  for (int y = 0; y < kStride; ++y) {
    cv::Point2f place = at + down * (static_cast<float>(y) - kSide / 2.F) - step * (kSide / 2.F);
    for (int x = 0; x < kStride; ++x, place += step) patch[y * kStride + x] = sampled<float>(tone, place);
  }
  Samples dx{};
  Samples dy{};
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const float* corner = &patch[y * kStride + x];
      dx[y * kSide + x] = corner[1] - corner[0] + corner[kStride + 1] - corner[kStride];
      dy[y * kSide + x] = corner[kStride] - corner[0] + corner[kStride + 1] - corner[1];
    }
  }
  Gradients gradients;
  cv::hal::magnitude32f(dx.data(), dy.data(), gradients.size.data(), kSamples);
  cv::hal::fastAtan32f(dy.data(), dx.data(), gradients.angle_rad.data(), kSamples, false);
  return gradients;
}

void describeGradients(const Gradients& gradients, Descriptor& descriptor) {
  static const Samples kWindow = gaussianWindow(kSide * 0.45F);
  constexpr int kPadded = kCells + 2;
  std::array<std::array<float, kDirections + 2>, size_t{kPadded} * kPadded> cells{};
  for (int i = 0; i < kSamples; ++i) {
    const int sample_row = i / kSide;
    const float x = (static_cast<float>(i % kSide) + 0.5F) * kCells / kSide + 0.5F;
    const float y = (static_cast<float>(sample_row) + 0.5F) * kCells / kSide + 0.5F;
    const float direction = gradients.angle_rad[i] * (kDirections / kTurn);
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const int bin = static_cast<int>(direction);
    const float right = x - static_cast<float>(column);
    const float down = y - static_cast<float>(row);
    const float size = gradients.size[i] * kWindow[i];
    const float next = size * (direction - static_cast<float>(bin));
    const auto add = [&](int cell, float share) {
      cells[cell][bin] += (size - next) * share;
      cells[cell][bin + 1] += next * share;
    };
    add(row * kPadded + column, (1 - right) * (1 - down));
    add(row * kPadded + column + 1, right * (1 - down));
    add((row + 1) * kPadded + column, (1 - right) * down);
    add((row + 1) * kPadded + column + 1, right * down);
  }
  std::array<float, kGradientBins> bins{};
  for (int cell = 0; cell < kCells * kCells; ++cell) {
    const auto& source = cells[(cell / kCells + 1) * kPadded + cell % kCells + 1];
    for (int bin = 0; bin < kDirections + 2; ++bin)
      bins[cell * kDirections + bin % kDirections] += source[bin];
  }
  // Square roots, as in RootSIFT, keep one black wall from drowning everything else.
  constexpr float kScale = 64;
  const float total = std::accumulate(bins.begin(), bins.end(), 1e-9F);
  for (int i = 0; i < kGradientBins; ++i) {
    descriptor.values[i] = valueOf(kScale * std::sqrt(bins[i] / total));
  }
}

// Each cell's colour beside the patch's mean, which a colour cast leaves alone.
void describeChroma(const cv::Mat2f& chroma, cv::Point2f at, cv::Point2f step, Descriptor& descriptor) {
  constexpr int kAcross = 2 * kCells;
  const cv::Point2f down(-step.y, step.x);
  std::array<cv::Vec2f, size_t{kCells} * kCells> cells{};
  for (int y = 0; y < kAcross; ++y) {
    for (int x = 0; x < kAcross; ++x) {
      const cv::Point2f offset = step * (static_cast<float>(x) - (kAcross - 1) / 2.F) +
                                 down * (static_cast<float>(y) - (kAcross - 1) / 2.F);
      cells[y / 2 * kCells + x / 2] += sampled<cv::Vec2f>(chroma, (at + offset * 1.6F) * 0.5F) / 4;
    }
  }
  const cv::Vec2f mean = std::accumulate(cells.begin(), cells.end(), cv::Vec2f()) / (kCells * kCells);
  constexpr float kFaintChroma = 0.06F;
  constexpr float kScale = 21;
  float energy = kFaintChroma * kFaintChroma;
  for (const cv::Vec2f& cell : cells) energy += (cell - mean).dot(cell - mean);
  for (int i = 0; i < 2 * kCells * kCells; ++i) {
    const float difference = cells[i / 2][i % 2] - mean[i % 2];
    descriptor.values[kGradientBins + i] = valueOf(16 + kScale * difference / std::sqrt(energy));
  }
}

}  // namespace

std::vector<float> dominantAngles(const cv::Mat1f& tone, cv::Point2f at, float scale_px) {
  static const Samples kWindow = gaussianWindow(kSide * 0.22F);
  constexpr int kBins = 36;
  constexpr float kRivalShare = 0.8F;
  const Gradients gradients = gradientsAround(tone, at, {scale_px * kPatchScales * 0.75F / kSide, 0});
  std::array<float, kBins> votes{};
  for (int i = 0; i < kSamples; ++i) {
    votes[cvRound(gradients.angle_rad[i] * (kBins / kTurn)) % kBins] += gradients.size[i] * kWindow[i];
  }
  const auto around = [](const std::array<float, kBins>& bins, int i) { return bins[(i + kBins) % kBins]; };
  for (int pass = 0; pass < 3; ++pass) {
    const auto before = votes;
    for (int i = 0; i < kBins; ++i) votes[i] = around(before, i - 1) + before[i] + around(before, i + 1);
  }
  const float most = *std::ranges::max_element(votes);
  std::vector<std::pair<float, float>> peaks;
  for (int i = 0; i < kBins; ++i) {
    const float left = around(votes, i - 1);
    const float right = around(votes, i + 1);
    if (votes[i] <= left || votes[i] <= right || votes[i] < kRivalShare * most) continue;
    const float bin = static_cast<float>(i) + 0.5F * (left - right) / (left - 2 * votes[i] + right);
    peaks.emplace_back(-votes[i], bin * kTurn / kBins);
  }
  std::ranges::sort(peaks);
  std::vector<float> angles;
  for (size_t i = 0; i < peaks.size() && i < 2; ++i) angles.push_back(peaks[i].second);
  return angles;
}

Descriptor describe(const DescribedImage& image, cv::Point2f at, float scale_px, float angle_rad) {
  const cv::Point2f step =
      cv::Point2f(std::cos(angle_rad), std::sin(angle_rad)) * (scale_px * kPatchScales / kSide);
  Descriptor descriptor{};
  describeGradients(gradientsAround(image.tone, at, step), descriptor);
  describeChroma(image.chroma, at, step, descriptor);
  descriptor.total = std::accumulate(descriptor.values.begin(), descriptor.values.end(), 0);
  return descriptor;
}

// A patch is turned to its own direction, so a mirror only turns its rows upside down.
Descriptor mirrored(const Descriptor& descriptor) {
  Descriptor result{.total = descriptor.total};
  for (int cell = 0; cell < kCells * kCells; ++cell) {
    const int other = (kCells - 1 - cell / kCells) * kCells + cell % kCells;
    for (int bin = 0; bin < kDirections; ++bin)
      result.values[cell * kDirections + bin] =
          descriptor.values[other * kDirections + (kDirections - bin) % kDirections];
    for (const int axis : {0, 1})
      result.values[kGradientBins + 2 * cell + axis] = descriptor.values[kGradientBins + 2 * other + axis];
  }
  return result;
}

}  // namespace sleuth
