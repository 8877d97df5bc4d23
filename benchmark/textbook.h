#pragma once

#include <opencv2/core.hpp>
#include <string>
#include <vector>

// What Sleuth is measured against.
namespace sleuth::benchmark {

// The floor: libjpeg-turbo with its defaults, at full size.
// It reuses the memory of `image`, since fresh pages would add half to the time in some runs only.
cv::Mat3b decodeWholly(const std::string& jpeg, cv::Mat3b image = {});

// SIFT at 1600 pixels, brute-force matching against each map, one homography and a red threshold.
class Textbook {
 public:
  struct Features {
    std::vector<cv::KeyPoint> points;
    cv::Mat descriptors;
    double zoom = 1;
  };
  struct Match {
    size_t sheet = 0;
    std::vector<cv::DMatch> pairs;
  };

  // The blanks' features are found here, as a cache would hold them.
  explicit Textbook(const std::vector<cv::Mat3b>& blanks);

  static Features featuresOf(const cv::Mat3b& image);
  [[nodiscard]] Match match(const Features& photo) const;
  [[nodiscard]] cv::Mat1b redOf(const cv::Mat3b& image, const Features& photo, const Match& match) const;

 private:
  std::vector<Features> sheets_;
  std::vector<cv::Size> sizes_;
};

}  // namespace sleuth::benchmark
