#include "vision/optics/color_model.h"

#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr int kTableSide = 32;
constexpr int kKnots = 9;  // Along each colour axis.
constexpr double kSampleCount = 14000;

struct Sample {
  cv::Vec3f blank;
  cv::Vec3f photo;
  float weight = 1;
};

using Lattice = std::array<cv::Vec3f, size_t{kKnots} * kKnots * kKnots>;

cv::Vec4f homogeneous(const cv::Vec3f& color) { return {color[0], color[1], color[2], 1}; }

int indexOf(const cv::Vec3b& color, int side) {
  return ((color[0] * side >> 8) * side + (color[1] * side >> 8)) * side + (color[2] * side >> 8);
}

// Edges count for little, since they mix colours; rare colours count for more, since lasers are rare.
std::vector<Sample> samplesOf(const cv::Mat3b& blank, const cv::Mat3b& photo, const cv::Mat1b& usable) {
  constexpr int kBins = 6;
  constexpr float kEdgeLevels = 45;
  const int step = std::max(1, cvRound(std::sqrt(static_cast<double>(blank.total()) / kSampleCount)));
  std::vector<Sample> samples;
  std::array<float, size_t{kBins} * kBins * kBins> in_bin{};
  for (int y = 1; y + 1 < blank.rows; y += step) {
    for (int x = 1 + y * 3 % step; x + 1 < blank.cols; x += step) {
      if (usable(y * usable.rows / blank.rows, x * usable.cols / blank.cols) == 0) continue;
      const cv::Vec3f across = cv::Vec3f(blank(y, x + 1)) - cv::Vec3f(blank(y, x - 1));
      const cv::Vec3f down = cv::Vec3f(blank(y + 1, x)) - cv::Vec3f(blank(y - 1, x));
      const float flatness = 1 / (1 + (across.dot(across) + down.dot(down)) / (kEdgeLevels * kEdgeLevels));
      samples.push_back({blank(y, x), photo(y, x), flatness});
      in_bin[indexOf(blank(y, x), kBins)] += 1;
    }
  }
  for (Sample& sample : samples) sample.weight *= 10 / std::sqrt(20 + in_bin[indexOf(sample.blank, kBins)]);
  return samples;
}

float trustIn(const cv::Vec3f& miss, float outlier_levels) {
  const float trust = 1 / (1 + miss.dot(miss) / (outlier_levels * outlier_levels));
  return trust * trust;
}

cv::Matx34f refitted(const cv::Matx34f& model, const std::vector<Sample>& samples, float outlier_levels) {
  constexpr double kKeepAsItWas = 3000;
  cv::Matx44d normal = cv::Matx44d::diag({kKeepAsItWas, kKeepAsItWas, kKeepAsItWas, 1e-3});
  cv::Matx43d misses;
  for (const Sample& sample : samples) {
    const cv::Vec3f miss = sample.photo - model * homogeneous(sample.blank);
    const cv::Vec4d from = homogeneous(sample.blank);
    const cv::Vec4d weighted = from * (sample.weight * trustIn(miss, outlier_levels));
    normal += weighted * from.t();
    misses += weighted * cv::Vec3d(miss).t();
  }
  return model + cv::Matx34f(normal.solve(misses, cv::DECOMP_CHOLESKY).t());
}

template <typename Visit>
void forKnotsAround(const cv::Vec3f& color, const Visit& visit) {
  const cv::Vec3f place = color * ((kKnots - 1) / 256.F);
  const cv::Vec3i base(static_cast<int>(place[0]), static_cast<int>(place[1]), static_cast<int>(place[2]));
  const cv::Vec3f far = place - cv::Vec3f(base);
  for (int b = 0; b < 2; ++b) {
    for (int g = 0; g < 2; ++g) {
      for (int r = 0; r < 2; ++r) {
        visit(
            ((base[0] + b) * kKnots + base[1] + g) * kKnots + base[2] + r,
            (b == 1 ? far[0] : 1 - far[0]) * (g == 1 ? far[1] : 1 - far[1]) * (r == 1 ? far[2] : 1 - far[2]));
      }
    }
  }
}

cv::Vec3f valueAt(const Lattice& lattice, const cv::Vec3f& color) {
  cv::Vec3f value;
  forKnotsAround(color, [&](int knot, float share) { value += lattice[knot] * share; });
  return value;
}

Lattice latticeOfMisses(const cv::Matx34f& affine, const std::vector<Sample>& samples) {
  constexpr float kPullToZero = 0.5F;
  Lattice lattice{};
  // Generous at first: a printer may be far out in one colour, and ink covers only a little of each.
  for (const float outlier_levels : {160.F, 70.F, 40.F, 25.F}) {
    std::array<Lattice, 2> sums{};
    std::array<std::array<float, lattice.size()>, 2> weights{};
    inParallel(sums.size(), [&](size_t half) {
      for (size_t i = half; i < samples.size(); i += 2) {
        const Sample& sample = samples[i];
        const cv::Vec3f miss =
            sample.photo - affine * homogeneous(sample.blank) - valueAt(lattice, sample.blank);
        const float weight = sample.weight * trustIn(miss, outlier_levels);
        forKnotsAround(sample.blank, [&](int knot, float share) {
          sums[half][knot] += miss * (weight * share);
          weights[half][knot] += weight * share;
        });
      }
    });
    for (size_t i = 0; i < lattice.size(); ++i)
      lattice[i] += (sums[0][i] + sums[1][i]) / (weights[0][i] + weights[1][i] + kPullToZero);
  }
  return lattice;
}

}  // namespace

ColorModel::ColorModel() : affine_(0.78F, 0, 0, 18, 0, 0.78F, 0, 18, 0, 0, 0.78F, 18) {}

ColorModel::ColorModel(const cv::Mat3b& blank, const cv::Mat3b& photo, const cv::Mat1b& usable)
    : ColorModel() {
  const std::vector<Sample> samples = samplesOf(blank, photo, usable);
  for (const float outlier_levels : {70.F, 45.F, 30.F}) affine_ = refitted(affine_, samples, outlier_levels);
  const Lattice lattice = latticeOfMisses(affine_, samples);
  corrections_.resize(size_t{kTableSide} * kTableSide * kTableSide);
  inParallel(corrections_.size(), [&](int i) {
    const cv::Vec3f cell =
        cv::Vec3i(i / (kTableSide * kTableSide), i / kTableSide % kTableSide, i % kTableSide);
    corrections_[i] = valueAt(lattice, (cell + cv::Vec3f::all(0.5F)) * (256.F / kTableSide));
  });
}

cv::Mat3b ColorModel::applied(const cv::Mat3b& blank) const {
  cv::Mat3b result(blank.size());
  inParallel(blank.rows, [&](int y) {
    cv::transform(blank.row(y), result.row(y), affine_);
    if (corrections_.empty()) return;
    const cv::Vec3b* colors = blank[y];
    cv::Vec3b* out = result[y];
    for (int x = 0, width = blank.cols; x < width; ++x) {
      const auto correction = corrections_[indexOf(colors[x], kTableSide)];
      for (int c = 0; c < 3; ++c) out[x][c] = cv::saturate_cast<uchar>(out[x][c] + correction[c]);
    }
  });
  return result;
}

}  // namespace sleuth
