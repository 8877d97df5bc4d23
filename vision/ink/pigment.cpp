#include "vision/ink/pigment.h"

#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr int kStepPx = 2;
constexpr int kHueBins = 24;
constexpr int kNeutralBin = kHueBins;
constexpr float kLeastAbsorbed = 0.33F;
constexpr double kLeastInkMm2 = 12;

struct NamedPigment {
  Pigment typical;
  float hue_deg = 0;
  float hue_reach_deg = 0;  // How far off a marker that people call by this name can be.
};

const std::array<NamedPigment, 7>& namedHues() {
  static const std::array<NamedPigment, 7> kNamed{{{{MarkerColor::kRed, {0.75F, 0.82F, 0.15F}}, 355, 35},
                                                   {{MarkerColor::kOrange, {0.85F, 0.5F, 0.05F}}, 32, 22},
                                                   {{MarkerColor::kBrown, {0.85F, 0.72F, 0.5F}}, 25, 25},
                                                   {{MarkerColor::kGreen, {0.65F, 0.4F, 0.85F}}, 135, 55},
                                                   {{MarkerColor::kBlue, {0.3F, 0.7F, 0.85F}}, 222, 35},
                                                   {{MarkerColor::kPurple, {0.35F, 0.82F, 0.55F}}, 278, 35},
                                                   {{MarkerColor::kPink, {0.35F, 0.7F, 0.05F}}, 320, 30}}};
  return kNamed;
}

struct Spot {
  cv::Vec3f absorbed;
  int bin = 0;
};

float mostOf(const cv::Vec3f& color) { return std::max({color[0], color[1], color[2]}); }
float leastOf(const cv::Vec3f& color) { return std::min({color[0], color[1], color[2]}); }
float degreesBetween(float a, float b) { return std::abs(std::remainder(a - b, 360.F)); }

float hueDegOf(const cv::Vec3f& absorbed) {
  return cv::fastAtan2(std::sqrt(3.F) * (absorbed[0] - absorbed[1]),
                       absorbed[0] + absorbed[1] - 2 * absorbed[2]);
}

bool isNeutral(const cv::Vec3f& absorbed) {
  return mostOf(absorbed) - leastOf(absorbed) < 0.2F * mostOf(absorbed);
}

// Where the photo is darker than even the darkest print nearby, on a ground light enough to show a colour.
std::vector<Spot> darkSpots(const Comparison& comparison, const cv::Mat1b& marked) {
  constexpr float kDarkestGround = 70;
  std::vector<Spot> spots;
  for (int y = 2; y + 2 < comparison.photo.rows; y += kStepPx) {
    for (int x = 2; x + 2 < comparison.photo.cols; x += kStepPx) {
      if (marked(y / kStepPx, x / kStepPx) == 0) continue;
      const cv::Vec3b seen = comparison.photo(y, x);
      cv::Vec3b ground = comparison.expected(y, x);
      for (const cv::Point near : {cv::Point(x - 2, y), {x + 2, y}, {x, y - 2}, {x, y + 2}}) {
        for (int c = 0; c < 3; ++c) ground[c] = std::min(ground[c], comparison.expected(near)[c]);
      }
      if (leastOf(ground) < kDarkestGround) continue;
      Spot spot;
      for (int c = 0; c < 3; ++c) {
        spot.absorbed[c] =
            static_cast<float>(ground[c] - seen[c]) / (static_cast<float>(ground[c]) - kBlackLevel);
      }
      spot.bin = isNeutral(spot.absorbed) ? kNeutralBin
                                          : cvRound(hueDegOf(spot.absorbed) * kHueBins / 360) % kHueBins;
      if (mostOf(spot.absorbed) > kLeastAbsorbed) spots.push_back(spot);
    }
  }
  return spots;
}

bool belongTogether(int bin, int other) {
  if (bin == kNeutralBin || other == kNeutralBin) return bin == other;
  return (bin - other + kHueBins + 1) % kHueBins <= 2;
}

bool mayBeCalled(int bin, std::optional<MarkerColor> wanted) {
  if (!wanted) return true;
  if (bin == kNeutralBin || wanted == MarkerColor::kBlack)
    return bin == kNeutralBin && wanted == MarkerColor::kBlack;
  const NamedPigment& named = namedHues().at(static_cast<size_t>(*wanted));
  return degreesBetween(static_cast<float>(bin) * 360 / kHueBins, named.hue_deg) <= named.hue_reach_deg;
}

MarkerColor colorOf(const cv::Vec3f& absorbed) {
  if (isNeutral(absorbed)) return MarkerColor::kBlack;
  const auto distance = [&](const NamedPigment& named) {
    return degreesBetween(hueDegOf(absorbed), named.hue_deg) / named.hue_reach_deg +
           std::abs(leastOf(absorbed) - leastOf(named.typical.absorbed));
  };
  return std::ranges::min(namedHues(), {}, distance).typical.color;
}

}  // namespace

Pigment typicalPigment(MarkerColor color) {
  if (color == MarkerColor::kBlack) return {color, cv::Vec3f::all(0.85F)};
  return namedHues().at(static_cast<size_t>(color)).typical;
}

std::optional<Pigment> findPigment(const Comparison& comparison, const cv::Mat1b& marked,
                                   const SheetGrid& grid, std::optional<MarkerColor> wanted) {
  std::vector<Spot> spots = darkSpots(comparison, marked);
  std::erase_if(spots, [&](const Spot& spot) { return !mayBeCalled(spot.bin, wanted); });
  std::array<float, kHueBins + 1> in_bin{};
  for (const Spot& spot : spots) in_bin[spot.bin] += mostOf(spot.absorbed) * mostOf(spot.absorbed);
  std::array<float, kHueBins + 1> votes = in_bin;
  for (int bin = 0; bin <= kHueBins; ++bin) {
    for (int other = 0; other <= kHueBins; ++other)
      votes[bin] += belongTogether(bin, other) ? 10 * in_bin[other] : 0;
  }
  const auto best = static_cast<int>(std::ranges::max_element(votes) - votes.begin());
  std::erase_if(spots, [&](const Spot& spot) { return !belongTogether(spot.bin, best); });
  if (static_cast<double>(spots.size()) < kLeastInkMm2 * std::pow(grid.pxPerMm() / kStepPx, 2))
    return std::nullopt;
  // The middle of the line, not its blurred edges nor the places gone over twice.
  std::ranges::sort(spots, {}, [](const Spot& spot) { return lumaOf(spot.absorbed); });
  const size_t first = spots.size() * 55 / 100;
  const size_t last = spots.size() * 90 / 100;
  cv::Vec3f absorbed;
  for (size_t i = first; i <= last; ++i) absorbed += spots[i].absorbed / static_cast<float>(last - first + 1);
  return Pigment{wanted.value_or(colorOf(absorbed)), absorbed};
}

}  // namespace sleuth
