#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace sleuth {

// The middle of a mask's lines, one pixel thin, cut at every end and fork.
struct Skeleton {
  struct Branch {
    size_t from = 0;
    size_t to = 0;
    std::vector<cv::Point> pixels;  // Between the two nodes.
  };
  std::vector<cv::Point2d> nodes;
  std::vector<Branch> branches;
};

// Thinning after Guo and Hall (1989). OpenCV has it only in ximgproc, which takes 140 ms to load.
Skeleton skeletonOf(const cv::Mat1b& mask);

}  // namespace sleuth
