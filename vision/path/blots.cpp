#include "vision/path/blots.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "vision/path/ink_graph.h"
#include "vision/path/polyline.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// The ink round a place on the line, beside the area that the pen swept there.
struct Sample {
  PointMm at;
  double surplus = 0;   // The logarithm of how much wider it is, and of how much more of it there is.
  double solidity = 0;  // The share of a disc, well over two lines wide, that is inked.
  bool is_seen = false;
  bool is_alone = true;  // No other part of the path comes here.
};

double weightAt(PointMm step, double reach_mm) {
  const double inside = std::max(0.0, 1 - dot(step, step) / (reach_mm * reach_mm));
  return inside * inside;
}

Sample sampleAt(PointMm place, double swept_mm2, double reach_mm, const Ink& ink) {
  constexpr double kCoreShare = 0.68;
  constexpr double kLeastSeenShare = 0.6;
  const double pixel_mm = 1 / ink.grid.pxPerMm();
  const cv::Point2d middle = ink.grid.pixelFromSheet(place);
  const int reach = cvCeil(reach_mm / pixel_mm);
  const cv::Rect box =
      cv::Rect(cvRound(middle.x) - reach, cvRound(middle.y) - reach, 2 * reach + 1, 2 * reach + 1) &
      cv::Rect({}, ink.grid.pixels());
  const double core_mm = kCoreShare * reach_mm;
  double area = 0;
  double amount = 0;
  double core_pixels = 0;
  for (int y = box.y; y < box.br().y; ++y) {
    const uchar* inked = ink.mask[y];
    for (int x = box.x; x < box.br().x; ++x) {
      if (inked[x] == 0) continue;
      const PointMm step = PointMm{x - middle.x, y - middle.y} * pixel_mm;
      area += weightAt(step, reach_mm);
      amount += weightAt(step, reach_mm) * ink.strength(y, x);
      core_pixels += dot(step, step) < core_mm * core_mm ? 1 : 0;
    }
  }
  const double swept = swept_mm2 / (pixel_mm * pixel_mm);
  return {place, std::log((1 + area * amount) / (swept * swept)),
          core_pixels * pixel_mm * pixel_mm / (std::numbers::pi * core_mm * core_mm),
          area > kLeastSeenShare * swept};
}

std::vector<Sample> samplesAlong(const std::vector<Stroke>& strokes, const Nib& nib, const Ink& ink) {
  constexpr size_t kEvery = 3;
  const double reach_mm = 1.5 * broadestMm(nib) + 1.5;
  Polyline places;
  std::vector<double> steps_mm2;
  for (const Stroke& stroke : strokes) {
    for (size_t i = 1; i < stroke.size(); ++i) {
      const PointMm step = stroke[i].at - stroke[i - 1].at;
      places.push_back(stroke[i].at);
      const double cap_mm = i == 1 || i + 1 == stroke.size() ? nib.width_mm / 2 : 0;
      steps_mm2.push_back(widthMmAlong(nib, directionOf(step)) * (lengthMm(step) + cap_mm));
    }
  }
  const PointIndex index(places, reach_mm);
  std::vector<Sample> samples((places.size() + kEvery - 1) / kEvery);
  inParallel(samples.size(), [&](size_t sample) {
    const size_t i = sample * kEvery;
    double swept_mm2 = 1e-9;
    bool is_alone = true;
    index.forPointsNear(places[i], [&](size_t j) {
      const double weight = weightAt(places[j] - places[i], reach_mm);
      swept_mm2 += weight * steps_mm2[j];
      const double along_mm = kPointsApartMm * static_cast<double>(std::max(i, j) - std::min(i, j));
      is_alone = is_alone && (weight == 0 || along_mm < 6 * reach_mm);
    });
    samples[sample] = sampleAt(places[i], swept_mm2, reach_mm, ink);
    samples[sample].is_alone = is_alone;
  });
  return samples;
}

// A marker's flow changes slowly, so the measure is the line on whichever side leaves more ink.
double riseAt(const std::vector<Sample>& samples, size_t index) {
  constexpr size_t kAround = 28;
  std::vector<double> before;
  std::vector<double> after;
  for (size_t i = index - std::min(index, kAround); i < std::min(samples.size(), index + kAround); ++i) {
    if (samples[i].is_seen) (i < index ? before : after).push_back(samples[i].surplus);
  }
  if (std::min(before.size(), after.size()) < kAround / 4) return 0;
  return std::min(samples[index - 1].surplus, samples[index + 1].surplus) -
         std::max(quantileOf(before, 0.5), quantileOf(after, 0.5));
}

}  // namespace

Shape surroundingsOf(const Blot& blot, double pen_width_mm) {
  return Line{blot.places, 2 * pen_width_mm + 4};
}

std::vector<Blot> findBlots(const std::vector<Stroke>& strokes, const Nib& nib, const Ink& ink) {
  constexpr double kSteadiestFlow = 0.1;
  constexpr double kMostSolidCrossing = 0.82;
  constexpr double kMostSolidCorner = 0.7;
  constexpr size_t kNearby = 40;
  const std::vector<Sample> samples = samplesAlong(strokes, nib, ink);
  std::vector<double> rises;
  std::vector<double> swings;
  swings.reserve(samples.size());
  for (size_t i = 0; i < samples.size(); ++i)
    swings.push_back(std::abs(rises.emplace_back(riseAt(samples, i))));
  const double usual = kSteadiestFlow + quantileOf(swings, 0.5);
  std::vector<Blot> blots;
  for (size_t i = 0; i < samples.size(); ++i) {
    const auto evidence_beyond = [&](double solidity, double swing) {
      return std::max(0.0, rises[i]) / swing + kSureBlot * share(samples[i].solidity, solidity, 1);
    };
    // With no other line there, less ink is enough for a suspicion.
    const double solidity = samples[i].is_alone ? kMostSolidCorner : kMostSolidCrossing;
    if (evidence_beyond(solidity, usual) < kSuspectedBlot) continue;
    // Where the line reads unsteadily anyway, as in a hard shadow, more is needed for more than that.
    const std::vector<double> nearby(
        swings.begin() + static_cast<std::ptrdiff_t>(i - std::min(i, kNearby)),
        swings.begin() + static_cast<std::ptrdiff_t>(std::min(i + kNearby, swings.size())));
    const double swing = std::max(usual, std::midpoint(usual, kSteadiestFlow + quantileOf(nearby, 0.4)));
    const double evidence = std::max(kSuspectedBlot, evidence_beyond(kMostSolidCrossing, swing));
    const auto near = std::ranges::find_if(blots, [&](const Blot& blot) {
      return signedDistanceMm(surroundingsOf(blot, nib.width_mm), samples[i].at) < 1;
    });
    Blot& blot = near == blots.end() ? blots.emplace_back() : *near;
    blot.places.push_back(samples[i].at);
    blot.evidence = std::max(blot.evidence, evidence);
  }
  return blots;
}

}  // namespace sleuth
