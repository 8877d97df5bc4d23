#pragma once

#include <opencv2/core/mat.hpp>

// Comparisons of small grey pictures, such as SheetTracker's.
namespace sleuth {

// What a camera showed at one moment, to tell whether anything has come, gone or moved since.
class Scene {
 public:
  Scene() = default;
  explicit Scene(const cv::Mat1b& picture);

  [[nodiscard]] bool empty() const { return picture_.empty(); }
  // Allows for noise, a pixel of shake, a change of exposure and a faint shadow. True for an empty Scene.
  [[nodiscard]] bool differsFrom(const cv::Mat1b& picture) const;

 private:
  cv::Mat1b picture_;
  cv::Mat1b lowest_;
  cv::Mat1b highest_;
};

// Whether two pictures of sheets, taken in any light and any way round, show the same print and ink.
bool showSameMarks(const cv::Mat1b& one, const cv::Mat1b& other);

}  // namespace sleuth
