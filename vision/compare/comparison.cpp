#include "vision/compare/comparison.h"

#include <opencv2/imgproc.hpp>

#include "vision/compare/blur.h"
#include "vision/compare/color_model.h"
#include "vision/locate/hidden.h"

namespace sleuth {

Comparison compareWithBlank(const SheetView& view) {
  const cv::Mat1b usable = ~maskOf(view.hidden, view.grid);
  const cv::Mat3b photo = evenlyLit(view.flat, view.lighting);
  const double blur_px = blurOfPx(photo, view.blank, usable);
  const int window = 2 * cvCeil(2.2 * blur_px) + 1;
  cv::Mat3b blurred;
  cv::GaussianBlur(view.blank, blurred, {window, window}, blur_px);
  return {photo, ColorModel(blurred, photo, usable).applied(blurred), blur_px / view.grid.pxPerMm()};
}

}  // namespace sleuth
