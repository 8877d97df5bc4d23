#pragma once

#include <opencv2/core/mat.hpp>

namespace sleuth {

// A place in a Photo's pixels. The centre of the top left pixel is (0, 0).
struct PointPx {
  double x = 0;
  double y = 0;
};

// An upright sRGB picture, from a file or a camera frame.
struct Photo {
  cv::Mat3b bgr;
};

}  // namespace sleuth
