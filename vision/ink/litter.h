#pragma once

#include <vector>

#include "boardmap/observation.h"
#include "vision/compare/comparison.h"

namespace sleuth {

// Finds what lies on a sheet and is too small to be taken for its light or to hide much print: a die, a coin,
// the marker's cap.
class LitterFinder {
 public:
  // `hidden` is 255 where the sheet is known not to show. Both lie on `grid`.
  LitterFinder(const Comparison& comparison, const cv::Mat1b& hidden, const SheetGrid& grid);

  // Whatever is plainly unlike the blank, wider than any line, and lets no print show through.
  [[nodiscard]] std::vector<HiddenRegion> solidThings() const;

  // For Ink::oddness. A pale thing shows only by its rim, its shadow, its marks or the print that it hides.
  [[nodiscard]] cv::Mat1b oddness(const cv::Mat1b& ink_strength, const Lighting& lighting) const;

 private:
  [[nodiscard]] bool printShowsIn(const cv::Mat1b& region) const;

  SheetGrid grid_;
  cv::Mat3b photo_;
  cv::Mat3b expected_;
  cv::Mat1b seen_;
};

// A cell of Ink::oddness with less holds only a speck.
inline constexpr int kOddAbove = 30;

// Whether there is too much of Ink::oddness in `oddness`, which lies on `cells`, for it to be noise.
bool looksOdd(const cv::Mat1b& oddness, const SheetGrid& cells);

}  // namespace sleuth
