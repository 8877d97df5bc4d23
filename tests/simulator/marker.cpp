#include "tests/simulator/marker.h"

#include <algorithm>
#include <map>
#include <opencv2/imgproc.hpp>
#include <stdexcept>

#include "tests/simulator/random.h"

namespace sleuth::simulator {
namespace {

constexpr double kLeastPxPerMm = 6;
constexpr double kBleedMm = 0.2;  // The width of the ink's soft edge.

// Counts the layers of ink on each pixel. Within one pass of the pen a pixel takes its ink from the nearest
// point of the line; separate passes add up.
class InkLayers {
 public:
  InkLayers(cv::Size size, double px_per_mm)
      : px_per_mm_(px_per_mm),
        layers_(size, 0),
        this_pass_(size, 0),
        gap_mm_(size, 0),
        visited_mm_(size, -1e6F) {}

  // `flow(along_mm, across_mm)` gives the layers that the nib lays there.
  template <typename Flow>
  void lay(const PenPath& path, const Flow& flow) {
    constexpr double kNewPassMm = 100;
    double along_mm = 0;
    for (const PenStroke& stroke : path) {
      clock_mm_ += kNewPassMm;
      for (std::size_t i = 0; i < stroke.size(); ++i) {
        const PointMm from = stroke[i == 0 ? 0 : i - 1].at;
        along_mm += distanceMm(from, stroke[i].at);
        clock_mm_ += distanceMm(from, stroke[i].at);
        stamp(from, stroke[i], [&](double across_mm) { return flow(along_mm, across_mm); });
      }
    }
  }

  [[nodiscard]] const cv::Mat1f& layers() const { return layers_; }

 private:
  template <typename Flow>
  void stamp(PointMm from, const PenPoint& to, const Flow& flow) {
    const int reach = cvCeil(((to.width_mm / 2) + kBleedMm + distanceMm(from, to.at)) * px_per_mm_) + 1;
    const cv::Rect box = cv::Rect(cvFloor(to.at.x * px_per_mm_) - reach,
                                  cvFloor(to.at.y * px_per_mm_) - reach, (2 * reach) + 1, (2 * reach) + 1) &
                         cv::Rect({}, layers_.size());
    for (int y = box.y; y < box.br().y; ++y) {
      for (int x = box.x; x < box.br().x; ++x) {
        const PointMm point = PointMm{x + 0.5, y + 0.5} * (1 / px_per_mm_);
        const double off_mm = distanceMm(point, nearestOnSegment(point, from, to.at));
        const double gap_mm = off_mm - (to.width_mm / 2);
        if (gap_mm >= kBleedMm / 2) continue;
        const bool new_pass = clock_mm_ - visited_mm_(y, x) > to.width_mm;
        visited_mm_(y, x) = static_cast<float>(clock_mm_);
        if (!new_pass && gap_mm >= gap_mm_(y, x)) continue;
        const double cover = std::min(1.0, 0.5 - (gap_mm / kBleedMm));
        const auto laid =
            static_cast<float>(cover * flow(std::copysign(off_mm, cross(to.at - from, point - from))));
        layers_(y, x) += laid - (new_pass ? 0 : this_pass_(y, x));
        this_pass_(y, x) = laid;
        gap_mm_(y, x) = static_cast<float>(gap_mm);
      }
    }
  }

  double px_per_mm_;
  double clock_mm_ = 0;
  cv::Mat1f layers_;
  cv::Mat1f this_pass_;
  cv::Mat1f gap_mm_;
  cv::Mat1f visited_mm_;
};

PenPath strayDots(const PenPath& path, SizeMm size, int count, Random& random) {
  constexpr double kBerthMm = 9;
  constexpr int kTries = 500;
  PenPath dots;
  for (int attempt = 0; attempt < kTries && std::ssize(dots) < count; ++attempt) {
    const PointMm at{random.between(0.05, 0.95) * size.width, random.between(0.05, 0.95) * size.height};
    const auto is_near = [&](const PenPoint& point) { return distanceMm(point.at, at) < kBerthMm; };
    if (std::ranges::any_of(path,
                            [&](const PenStroke& stroke) { return std::ranges::any_of(stroke, is_near); }))
      continue;
    const PointMm slip = random.direction() * 0.6;
    dots.push_back(penThrough({{at, at + slip}}, {.width_mm = random.between(1.2, 2.2)}).front());
  }
  return dots;
}

// Stretches along the path, each in its own share of it so that two never join into a lift.
std::vector<std::pair<double, double>> dryPatches(const PenPath& path, int count, Random& random) {
  double length_mm = 0;
  for (const PenStroke& stroke : path) {
    for (std::size_t i = 1; i < stroke.size(); ++i) length_mm += distanceMm(stroke[i - 1].at, stroke[i].at);
  }
  std::vector<std::pair<double, double>> patches;
  for (int i = 0; i < count; ++i) {
    const double from_mm = length_mm * (i + random.between(0.2, 0.8)) / count;
    patches.emplace_back(from_mm, from_mm + random.between(1, 2.5));
  }
  return patches;
}

void castShadow(const cv::Mat1f& layers, PointMm step, Sheet& sheet) {
  constexpr double kShade = 0.2;
  constexpr double kSoftMm = 0.4;
  const PointMm step_px = step * pxPerMm(sheet);
  cv::Mat shade;
  cv::warpAffine(cv::min(layers, 1), shade, cv::Matx23d(1, 0, step_px.x, 0, 1, step_px.y), layers.size());
  cv::GaussianBlur(shade, shade, {}, kSoftMm * pxPerMm(sheet));
  cv::cvtColor(1 - (kShade * shade), shade, cv::COLOR_GRAY2BGR);
  cv::multiply(sheet.bgr, shade, sheet.bgr, 1, CV_8U);
}

}  // namespace

InkColor inkColor(const std::string& name) {
  static const std::map<std::string, InkColor> kColors = {
      {"red", {0.26, 0.2, 0.88}},   {"black", {0.19, 0.17, 0.17}},  {"green", {0.36, 0.6, 0.14}},
      {"blue", {0.76, 0.32, 0.15}}, {"purple", {0.66, 0.22, 0.48}}, {"orange", {0.16, 0.52, 0.97}},
      {"brown", {0.2, 0.3, 0.48}}};
  if (!kColors.contains(name)) throw std::invalid_argument("the simulator has no " + name + " marker");
  return kColors.at(name);
}

Sheet drawOn(const Sheet& blank, const PenPath& path, const MarkerOptions& options) {
  constexpr double kDryLayers = 0.06;
  constexpr double kBeadMm = 0.7;
  Sheet sheet{blank.map, {}};
  const double enlarge = std::max(1.0, kLeastPxPerMm / pxPerMm(blank));
  cv::resize(blank.bgr, sheet.bgr, {}, enlarge, enlarge, cv::INTER_CUBIC);

  Random random(options.seed, 3);
  const SmoothNoise fibres(random);
  const SmoothNoise supply(random);
  const SmoothNoise wiping(random);
  Random plastic(options.seed, 13);
  const SmoothNoise beads(plastic);
  const auto dry = dryPatches(path, options.dry_patches, random);
  InkLayers ink(sheet.bgr.size(), pxPerMm(sheet));
  ink.lay(options.ghost, [&](double along_mm, double /*across_mm*/) {
    return options.ghost_strength * std::max(0.0, 0.7 + wiping(along_mm / 15));
  });
  ink.lay(path, [&](double along_mm, double across_mm) {
    const bool skips = std::ranges::any_of(
        dry, [&](auto patch) { return along_mm > patch.first && along_mm < patch.second; });
    const double streak = fibres(along_mm / 9, across_mm / 0.35) + (0.7 * supply(along_mm / 30));
    if (beads(along_mm / kBeadMm, across_mm / kBeadMm) > 1 - (2.5 * options.beading)) return kDryLayers;
    return options.strength * (skips ? kDryLayers : 1) * std::max(0.1, 1 + (options.streaks * streak));
  });
  ink.lay(strayDots(path, sheet.map.size, options.stray_dots, random),
          [&](double, double) { return options.strength; });

  for (int y = 0; y < sheet.bgr.rows; ++y) {
    for (int x = 0; x < sheet.bgr.cols; ++x) {
      const float layers = ink.layers()(y, x);
      for (int c = 0; c < 3 && layers > 0; ++c) {
        sheet.bgr(y, x)[c] =
            cv::saturate_cast<uchar>(sheet.bgr(y, x)[c] * std::pow(options.color[c], layers));
      }
    }
  }
  if (options.shadow_mm > 0) castShadow(ink.layers(), plastic.direction() * options.shadow_mm, sheet);
  return sheet;
}

}  // namespace sleuth::simulator
