#include "mapping/propose/discs.h"

#include <numbers>
#include <opencv2/imgproc.hpp>

#include "mapping/flatten/color_gradient.h"

namespace sleuth {
namespace {

constexpr int kRays = 48;
constexpr double kStepMm = 0.1;
constexpr double kRayReachMm = 0.8;

PointMm rayWay(int ray) { return directionAtAngle(2 * std::numbers::pi * ray / kRays); }

// A row for each ray: how fast the colour changes at each step along it.
cv::Mat1f changesAlongRays(const Artwork& art, PointMm center, double from_mm, int steps) {
  cv::Mat1f changes(kRays, steps);
  std::vector<cv::Vec3f> colors(steps + 2);
  for (int ray = 0; ray < kRays; ++ray) {
    const PointMm way = rayWay(ray);
    for (int i = 0; i < steps + 2; ++i) colors[i] = art.colorAt(center + way * (from_mm + (i - 1) * kStepMm));
    for (int i = 0; i < steps; ++i) changes(ray, i) = static_cast<float>(cv::norm(colors[i + 2] - colors[i]));
  }
  cv::GaussianBlur(changes, changes, {5, 1}, 1);
  return changes;
}

// To a fraction of a step. Negative if there is none.
double lastPeakIn(const float* values, int from, int to, float least_share) {
  const float least = least_share * *std::max_element(values + from, values + to + 1);
  for (int i = to; i >= from; --i) {
    if (values[i] >= least && values[i] > values[i - 1] && values[i] >= values[i + 1])
      return i + (values[i - 1] - values[i + 1]) / (2 * (values[i - 1] + values[i + 1] - 2 * values[i]));
  }
  return -1;
}

// Every edge votes for the places that lie one radius from it, for each radius in turn.
std::vector<Circle> roundThings(const Artwork& fine) {
  constexpr float kLeastCoverage = 0.4F;
  constexpr size_t kMost = 250;
  const Artwork art(fine.bgr, fine.grid.size(), 2);
  const std::vector<ColorEdge> edges = edgePointsOf(colorGradientOf(art.bgr, 0.8), 3);
  const cv::Rect picture({}, art.bgr.size());
  cv::Mat1f best(picture.size(), 0.F);
  cv::Mat1b best_radius(picture.size(), 0);
  cv::Mat1f votes(picture.size());
  for (int radius_px = 4; radius_px <= 20; ++radius_px) {
    votes = 0;
    const auto radius = static_cast<float>(radius_px);
    for (const ColorEdge& edge : edges) {
      const cv::Point step = edge.normal * radius;
      const float vote = saturated(edge.strength, 6) / (2 * std::numbers::pi_v<float> * radius);
      for (const cv::Point at : {edge.at + step, edge.at - step}) {
        if (picture.contains(at)) votes(at) += vote;
      }
    }
    cv::boxFilter(votes, votes, -1, {3, 3}, {-1, -1}, false);
    best_radius.setTo(radius_px, votes > best);
    best = cv::max(best, votes);
  }
  cv::GaussianBlur(best, best, {3, 3}, 0.6);
  cv::dilate(best, votes, cv::Mat::ones(11, 11, CV_8U));
  std::vector<cv::Point> peaks;
  cv::findNonZero((best >= votes) & (best > kLeastCoverage), peaks);
  std::ranges::stable_sort(peaks, std::greater(), [&](cv::Point peak) { return best(peak); });
  peaks.resize(std::min(peaks.size(), kMost));
  std::vector<Circle> circles;
  circles.reserve(peaks.size());
  for (const cv::Point peak : peaks)
    circles.push_back({art.grid.sheetFromPixel(peak), best_radius(peak) / art.grid.pxPerMm()});
  return circles;
}

cv::Vec3f meanColorAround(const Artwork& art, const Circle& circle, std::initializer_list<double> radii) {
  cv::Vec3f sum;
  for (const double share : radii) {
    for (int ray = 0; ray < kRays; ++ray)
      sum += art.colorAt(circle.center + rayWay(ray) * (share * circle.radius_mm));
  }
  return sum / static_cast<float>(kRays * radii.size());
}

}  // namespace

DiscFit fitDisc(const Artwork& art, PointMm center, double least_radius_mm, double most_radius_mm) {
  constexpr double kOnEdgeMm = 0.3;
  const int reach = cvRound(kRayReachMm / kStepMm);
  const int steps = cvRound((most_radius_mm - least_radius_mm) / kStepMm) + 2 * reach + 3;
  const double from_mm = least_radius_mm - (reach + 1) * kStepMm;
  DiscFit fit{{center, least_radius_mm}};
  for (const int slack : {reach, reach, reach / 2, reach / 2}) {
    const cv::Mat1f changes = changesAlongRays(art, fit.circle.center, from_mm, steps);
    const cv::Mat1f by_step = changes.t();
    std::vector<float> usual(steps);
    for (int i = 0; i < steps; ++i) usual[i] = quantileOf(std::vector(by_step[i], by_step[i] + kRays), 0.5);
    double ring = lastPeakIn(usual.data(), reach + 1, steps - reach - 2, 0.35F);
    if (ring < 0) ring = (steps - 1) / 2.0;

    cv::Matx33d normal = cv::Matx33d::eye() * 0.1;
    cv::Vec3d pull;
    int on_edge = 0;
    for (int ray = 0; ray < kRays; ++ray) {
      const double peak = lastPeakIn(changes[ray], cvRound(ring) - slack, cvRound(ring) + slack, 0.4F);
      if (peak < 0) continue;
      const double miss_mm = (peak - ring) * kStepMm;
      const double weight = 1 / (1 + std::pow(2 * miss_mm / (slack * kStepMm), 2));
      const cv::Vec3d effect(rayWay(ray).x, rayWay(ray).y, 1);
      normal += effect * effect.t() * weight;
      pull += effect * (weight * miss_mm);
      on_edge += std::abs(miss_mm) < kOnEdgeMm && changes(ray, cvRound(peak)) > 3 ? 1 : 0;
    }
    const cv::Vec3d move = normal.solve(pull, cv::DECOMP_CHOLESKY);
    fit = {{fit.circle.center + PointMm{move[0], move[1]}, from_mm + ring * kStepMm + move[2]},
           1.0 * on_edge / kRays};
  }
  return fit;
}

std::optional<Circle> findExampleCoin(const Artwork& art) {
  constexpr double kLeastCoverage = 0.75;
  constexpr double kLeastContrast = 25;
  constexpr double kLeastChroma = 35;
  constexpr double kLeastGreyContrast = 80;
  constexpr double kSameColor = 35;
  constexpr double kSameRadius = 0.08;
  constexpr double kMany = 12;
  struct Disc {
    Circle circle;
    cv::Vec3f color;
    double appeal = 0;
  };
  std::vector<Disc> discs;
  const auto fitted = [&](const Circle& round) {
    return fitDisc(art, round.center, round.radius_mm * 0.8, round.radius_mm * 1.2 + 2);
  };
  for (const DiscFit& fit : mappedInParallel(roundThings(art), fitted)) {
    const cv::Vec3f color = meanColorAround(art, fit.circle, {0.3, 0.5, 0.7});
    const double contrast = cv::norm(color - meanColorAround(art, fit.circle, {1.3}));
    if (fit.coverage < kLeastCoverage || contrast < kLeastContrast) continue;
    const double chroma = std::ranges::max(color.val) - std::ranges::min(color.val);
    if (chroma < kLeastChroma && contrast < kLeastGreyContrast) continue;  // Craters, rivets, pebbles.
    discs.push_back({fit.circle, color,
                     std::min(contrast, 120.0) * (chroma + 40) * (isGold(color) ? 3 : 1) *
                         std::min(fit.circle.radius_mm, 4.0)});
  }
  std::optional<Circle> best;
  double best_score = 0;
  for (const Disc& disc : discs) {
    int count = 0;
    double closeness = 0;  // Favours the most typical of a set.
    for (const Disc& other : discs) {
      const double apart =
          std::max(cv::norm(disc.color - other.color) / kSameColor,
                   std::abs(other.circle.radius_mm / disc.circle.radius_mm - 1) / kSameRadius);
      count += apart < 1 ? 1 : 0;
      closeness += std::max(0.0, 1 - apart);
    }
    const double score = std::min<double>(count, kMany) * disc.appeal * closeness / count;
    if (count < (isGold(disc.color) ? 2 : 5) || score <= best_score) continue;
    best_score = score;
    best = disc.circle;
  }
  return best;
}

}  // namespace sleuth
