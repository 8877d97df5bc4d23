#pragma once

#include <algorithm>
#include <functional>
#include <opencv2/core.hpp>
#include <vector>

namespace sleuth {

template <typename Channel>
float lumaOf(const cv::Vec<Channel, 3>& bgr) {
  return 0.114F * bgr[0] + 0.587F * bgr[1] + 0.299F * bgr[2];
}

// Bilinear, and clamped to the image.
template <typename Value, typename Pixel>
Value sampled(const cv::Mat_<Pixel>& image, cv::Point2f at) {
  const float x = std::clamp(at.x, 0.F, static_cast<float>(image.cols) - 1.001F);
  const float y = std::clamp(at.y, 0.F, static_cast<float>(image.rows) - 1.001F);
  const int column = static_cast<int>(x);
  const int row = static_cast<int>(y);
  const float right = x - static_cast<float>(column);
  const float down = y - static_cast<float>(row);
  const Pixel* above = image[row] + column;
  const Pixel* below = image[row + 1] + column;
  return (Value(above[0]) * (1 - right) + Value(above[1]) * right) * (1 - down) +
         (Value(below[0]) * (1 - right) + Value(below[1]) * right) * down;
}

// Calls work(i) for every i below count, on all cores.
template <typename Work>
void inParallel(size_t count, const Work& work) {
  constexpr double kMostStripes = 16;
  if (count == 1) return void(work(0));  // So that it may use all cores itself.
  cv::parallel_for_(
      cv::Range(0, static_cast<int>(count)),
      [&](const cv::Range& range) {
        for (int i = range.start; i < range.end; ++i) work(i);
      },
      kMostStripes);
}

// What `work` gives for each of the items, in their order.
template <typename Item, typename Work>
auto mappedInParallel(const std::vector<Item>& items, const Work& work) {
  std::vector<decltype(work(items.front()))> results(items.size());
  inParallel(items.size(), [&](int i) { results[i] = work(items[i]); });
  return results;
}

// Runs the jobs side by side. Each then has only one core.
inline void together(std::initializer_list<std::function<void()>> jobs) {
  inParallel(jobs.size(), [&](int i) { jobs.begin()[i](); });
}

// The value that this share of the values lie below; `otherwise` if there are none.
template <typename Number>
Number quantileOf(std::vector<Number> values, double share, Number otherwise = {}) {
  if (values.empty()) return otherwise;
  const auto place =
      values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), place, values.end());
  return *place;
}

inline float medianOf(const cv::Mat1f& image) {
  const cv::Mat1f row = image.clone();
  return quantileOf(std::vector<float>(row.ptr<float>(), row.ptr<float>() + row.total()), 0.5);
}

// Resizes without aliasing, and much faster than INTER_AREA does at odd ratios.
cv::Mat resized(const cv::Mat& image, cv::Size size);

// A float image whose pixels of zero weight are replaced by a smooth continuation of the others.
cv::Mat filledIn(const cv::Mat& image, const cv::Mat1f& weight);

// A Gaussian blur that is quick for a large sigma.
cv::Mat widelyBlurred(const cv::Mat& image, double sigma_px);

// Of two images with one channel of one type.
double correlationOf(const cv::Mat& a, const cv::Mat& b);

cv::Mat discOf(int diameter_px);
// One of cv::MorphTypes, with a disc or with a square, which is far quicker.
cv::Mat byDisc(const cv::Mat& image, int operation, int diameter_px);
cv::Mat bySquare(const cv::Mat& image, int operation, int side_px);

cv::Mat1b darkestChannel(const cv::Mat3b& image);
cv::Mat1b largestChannel(const cv::Mat3b& image);

// By what share, out of 255, each pixel is darker than the ground within a window around it.
cv::Mat1b markDepth(const cv::Mat1b& image, int window_px);

}  // namespace sleuth
