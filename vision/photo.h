#pragma once

#include <functional>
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
  // A large photo may be decoded at a smaller size, since most stages need no more. Places are always in the
  // pixels of `bgr`. This gives all the detail that there is, and any thread may call it.
  std::function<cv::Mat3b()> finer;
  double finer_by = 1;
};

}  // namespace sleuth
