#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

#include "boardmap/geometry.h"

namespace sleuth::simulator {

inline constexpr double kPi = std::numbers::pi;

inline PointMm heading(double radians) { return {std::cos(radians), std::sin(radians)}; }

// SplitMix64. The distributions of <random> differ between standard libraries; these do not.
// Draw at most once among a call's arguments, whose order of evaluation differs between compilers.
class Random {
 public:
  // Each `stream` of a seed is a sequence of its own.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) {
    state_ = bits() ^ (stream << 32U);
  }

  std::uint64_t bits() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31U);
  }

  double between(double low, double high) {
    return low + ((high - low) * static_cast<double>(bits() >> 11U) * 0x1p-53);
  }
  int below(std::size_t count) { return static_cast<int>(bits() % count); }
  bool chance(double probability) { return between(0, 1) < probability; }
  double sign() { return chance(0.5) ? 1 : -1; }
  PointMm direction() { return heading(between(0, 2 * kPi)); }

  // Nearly normal, with a deviation of 1: the sum of four uniform numbers.
  float bell() {
    const std::uint64_t z = bits();
    const auto sum =
        static_cast<float>((z & 0xFFFFU) + ((z >> 16U) & 0xFFFFU) + ((z >> 32U) & 0xFFFFU) + (z >> 48U));
    return (sum - 131070.0F) / 37837.0F;
  }

 private:
  std::uint64_t state_;
};

// Varies smoothly between -1 and 1, and forgets its value after a step of 1 in either argument.
class SmoothNoise {
 public:
  explicit SmoothNoise(Random& random) : seed_(random.bits()) {}

  double operator()(double x, double y = 0) const {
    const double column = std::floor(x);
    const double row = std::floor(y);
    const double across = ease(x - column);
    const auto along_row = [&](double at) {
      const double left = knot(column, at);
      return left + (across * (knot(column + 1, at) - left));
    };
    const double top = along_row(row);
    return y == row ? top : top + (ease(y - row) * (along_row(row + 1) - top));
  }

 private:
  static double ease(double t) { return t * t * (3 - (2 * t)); }
  [[nodiscard]] double knot(double column, double row) const {
    const auto cell = static_cast<std::int64_t>(column + (row * 1000003));
    return Random(seed_ + static_cast<std::uint64_t>(cell)).between(-1, 1);
  }

  std::uint64_t seed_;
};

}  // namespace sleuth::simulator
