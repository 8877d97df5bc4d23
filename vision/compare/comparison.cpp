#include "vision/compare/comparison.h"

#include <opencv2/imgproc.hpp>

#include "vision/locate/hidden.h"
#include "vision/optics/blur.h"
#include "vision/optics/color_model.h"
#include "vision/pixels.h"

namespace sleuth {

Comparison compareWithBlank(const SheetView& view) {
  const cv::Mat1b usable = ~maskOf(view.hidden, view.grid);
  const cv::Mat3b photo = evenlyLit(view.flat, view.lighting);
  const cv::Mat1f areas_blur_px = blurOfPx(photo, view.blank, usable);
  const double blur_px = medianOf(areas_blur_px);
  const int window = 2 * cvCeil(2.2 * blur_px) + 1;
  cv::Mat3b blurred;
  cv::GaussianBlur(view.blank, blurred, {window, window}, blur_px);
  const cv::Mat3b expected = ColorModel(blurred, photo, usable).applied(blurred);
  return {photo, expected, areas_blur_px / view.grid.pxPerMm()};
}

}  // namespace sleuth
