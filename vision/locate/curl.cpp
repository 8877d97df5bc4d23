#include "vision/locate/curl.h"

#include <Eigen/Core>
#include <algorithm>
#include <array>

namespace sleuth {

struct KnotTerm {
  Eigen::Index knot = 0;
  double weight = 0;
};

namespace {

constexpr double kSpans = 10;  // Along the side of a square as large as the sheet.
constexpr double kPullToFlat = 1e-4;

std::array<double, 4> splineWeights(double t) {
  const double u = 1 - t;
  return {u * u * u / 6, (3 * t * t * t - 6 * t * t + 4) / 6, (3 * u * u * u - 6 * u * u + 4) / 6,
          t * t * t / 6};
}

// Adds the square of a weighted sum of knots, given in rising order, to the lower half of the normal
// equations.
template <typename Terms>
void addSquare(Eigen::MatrixXd& normal, const Terms& terms, const cv::Matx22d& precision) {
  const Eigen::Matrix2d price{{precision(0, 0), precision(0, 1)}, {precision(1, 0), precision(1, 1)}};
  for (auto column = terms.begin(); column != terms.end(); ++column) {
    const Eigen::Matrix2d weighted = price * column->weight;
    for (auto row = column; row != terms.end(); ++row)
      normal.block<2, 2>(2 * row->knot, 2 * column->knot) += weighted * row->weight;
  }
}

void addBending(Eigen::MatrixXd& normal, cv::Size knots, double stiffness) {
  const cv::Matx22d price = cv::Matx22d::eye() * stiffness;
  const Eigen::Index row = knots.width;
  for (int y = 0; y < knots.height; ++y) {
    for (int x = 0; x < knots.width; ++x) {
      const Eigen::Index k = y * row + x;
      if (x + 2 < knots.width)
        addSquare(normal, std::array<KnotTerm, 3>{{{k, 1}, {k + 1, -2}, {k + 2, 1}}}, price);
      if (y + 2 < knots.height)
        addSquare(normal, std::array<KnotTerm, 3>{{{k, 1}, {k + row, -2}, {k + 2 * row, 1}}}, price);
      if (x + 1 < knots.width && y + 1 < knots.height) {
        addSquare(normal, std::array<KnotTerm, 4>{{{k, 1}, {k + 1, -1}, {k + row, -1}, {k + row + 1, 1}}},
                  2 * price);
      }
    }
  }
}

// Solves in place. A knot meets only those within `band` unknowns of it, which makes Cholesky quick.
void solveBanded(Eigen::MatrixXd& normal, Eigen::VectorXd& values, Eigen::Index band) {
  const Eigen::Index count = normal.rows();
  for (Eigen::Index j = 0; j < count; ++j) {
    const Eigen::Index below = std::min(band, count - j - 1);
    normal(j, j) = std::sqrt(std::max(normal(j, j), kPullToFlat));
    normal.col(j).segment(j + 1, below) /= normal(j, j);
    for (Eigen::Index k = 1; k <= below; ++k) {
      normal.col(j + k).segment(j + k, below - k + 1) -=
          normal(j + k, j) * normal.col(j).segment(j + k, below - k + 1);
    }
    values(j) /= normal(j, j);
    values.segment(j + 1, below) -= values(j) * normal.col(j).segment(j + 1, below);
  }
  for (Eigen::Index j = count - 1; j >= 0; --j) {
    const Eigen::Index below = std::min(band, count - j - 1);
    values(j) =
        (values(j) - normal.col(j).segment(j + 1, below).dot(values.segment(j + 1, below))) / normal(j, j);
  }
}

}  // namespace

struct Curl::Support {
  std::array<KnotTerm, 16> terms;
};

Curl::Support Curl::supportOf(PointMm point) const {
  const double x = std::clamp(point.x / spacing_mm_, 0.0, knots_.cols - 3 - 1e-9);
  const double y = std::clamp(point.y / spacing_mm_, 0.0, knots_.rows - 3 - 1e-9);
  const int column = static_cast<int>(x);
  const int row = static_cast<int>(y);
  const auto across = splineWeights(x - column);
  const auto down = splineWeights(y - row);
  Support support;
  for (int i = 0; i < 16; ++i) {
    support.terms[i] = {(row + i / 4) * knots_.cols + column + i % 4, down[i / 4] * across[i % 4]};
  }
  return support;
}

Curl::Curl(SizeMm size, const std::vector<CurlClue>& clues, double stiffness)
    : spacing_mm_(std::max(std::sqrt(size.width * size.height), std::max(size.width, size.height) / 2) /
                  kSpans),
      knots_(cvCeil(size.height / spacing_mm_) + 3, cvCeil(size.width / spacing_mm_) + 3) {
  const auto unknowns = static_cast<Eigen::Index>(2 * knots_.total());
  Eigen::MatrixXd normal = Eigen::MatrixXd::Identity(unknowns, unknowns) * kPullToFlat;
  Eigen::VectorXd values = Eigen::VectorXd::Zero(unknowns);
  addBending(normal, knots_.size(), stiffness);
  for (const CurlClue& clue : clues) {
    if (clue.precision == cv::Matx22d::zeros()) continue;
    const Support support = supportOf(clue.at);
    addSquare(normal, support.terms, clue.precision);
    for (const KnotTerm& term : support.terms) {
      values.segment<2>(2 * term.knot) += term.weight * Eigen::Vector2d(clue.pull[0], clue.pull[1]);
    }
  }
  solveBanded(normal, values, 2 * (3 * Eigen::Index{knots_.cols} + 4));
  std::copy(values.begin(), values.end(), knots_.ptr<double>());
}

PointMm Curl::shiftAt(PointMm point) const {
  if (knots_.empty()) return {};
  cv::Vec2d shift;
  for (const KnotTerm& term : supportOf(point).terms) shift += knots_[0][term.knot] * term.weight;
  return {shift[0], shift[1]};
}

}  // namespace sleuth
