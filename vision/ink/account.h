#pragma once

#include <vector>

#include "vision/compare/comparison.h"
#include "vision/ink/ink.h"
#include "vision/ink/pigment.h"

namespace sleuth {

// Sorts the pixels of a sheet by how they differ from the blank, once the light is taken out:
//   clean          within the noise that is fitted to this photo and this blank
//   off the paper  unlike the blank, and of a piece with the world beyond the sheet's edge
//   covered        unlike the blank, wider than any line, and letting no print show through
//   marked         darker, with no print missing beside it that may have moved there: ink, or a crease
//   odd            whatever else differs, and is not ink
// Its masks are 255 where that holds, on a grid half as fine as the view's.
class Account {
 public:
  Account(const Comparison& comparison, const SheetView& view, bool seeks_covers);

  // Those of the view, what is out of focus, and the covers.
  [[nodiscard]] const std::vector<HiddenRegion>& hidden() const { return hidden_; }
  // On the paper, and not hidden.
  [[nodiscard]] const cv::Mat1b& seen() const { return seen_; }
  [[nodiscard]] const cv::Mat1b& marked() const { return marked_; }

  // The strength of ink on broad dark print, where it has little light to take away but leaves its hue.
  // `inked` is 255 where the pigment shows plainly.
  [[nodiscard]] cv::Mat1b stainOf(const Pigment& pigment, const cv::Mat1b& inked) const;

  // For Ink::oddness. A pale thing shows only by its rim, its shadow, its marks or the print that it hides.
  [[nodiscard]] cv::Mat1b oddness(const Ink& ink) const;

 private:
  [[nodiscard]] bool printShowsIn(const cv::Mat1b& region) const;
  [[nodiscard]] std::vector<HiddenRegion> coversIn(cv::Mat1b unlike) const;

  SheetGrid grid_;
  cv::Mat3b photo_;
  cv::Mat3b expected_;
  cv::Mat1b darker_;  // Levels beyond the noise.
  cv::Mat1b lighter_;
  cv::Mat1b seen_;
  cv::Mat1b marked_;
  std::vector<HiddenRegion> hidden_;
};

// A cell of Ink::oddness with less holds only a speck.
inline constexpr int kOddAbove = 30;

// Whether there is too much of Ink::oddness in `oddness`, which lies on `cells`, for it to be noise.
bool looksOdd(const cv::Mat1b& oddness, const SheetGrid& cells);

}  // namespace sleuth
