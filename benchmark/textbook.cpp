#include "benchmark/textbook.h"

#include <cstdio>
// After cstdio, which it needs.
#include <jpeglib.h>

#include <opencv2/calib3d.hpp>
#include <opencv2/features2d.hpp>
#include <opencv2/imgproc.hpp>

namespace sleuth::benchmark {

cv::Mat3b decodeWholly(const std::string& jpeg, cv::Mat3b image) {
  jpeg_decompress_struct decoder{};
  jpeg_error_mgr errors{};
  decoder.err = jpeg_std_error(&errors);
  jpeg_create_decompress(&decoder);
  jpeg_mem_src(&decoder, reinterpret_cast<const unsigned char*>(jpeg.data()), jpeg.size());
  jpeg_read_header(&decoder, TRUE);
  decoder.out_color_space = JCS_EXT_BGR;
  jpeg_start_decompress(&decoder);
  image.create(static_cast<int>(decoder.output_height), static_cast<int>(decoder.output_width));
  while (decoder.output_scanline < decoder.output_height) {
    JSAMPROW row = image.ptr(static_cast<int>(decoder.output_scanline));
    jpeg_read_scanlines(&decoder, &row, 1);
  }
  jpeg_destroy_decompress(&decoder);
  return image;
}

Textbook::Textbook(const std::vector<cv::Mat3b>& blanks) {
  for (const cv::Mat3b& blank : blanks) {
    sheets_.push_back(featuresOf(blank));
    sizes_.push_back(blank.size());
  }
}

Textbook::Features Textbook::featuresOf(const cv::Mat3b& image) {
  constexpr double kLongSidePx = 1600;
  Features features{.zoom = std::min(1.0, kLongSidePx / std::max(image.cols, image.rows))};
  cv::Mat grey;
  cv::cvtColor(image, grey, cv::COLOR_BGR2GRAY);
  cv::resize(grey, grey, {}, features.zoom, features.zoom, cv::INTER_AREA);
  cv::SIFT::create()->detectAndCompute(grey, cv::noArray(), features.points, features.descriptors);
  return features;
}

Textbook::Match Textbook::match(const Features& photo) const {
  constexpr float kLowesRatio = 0.75F;
  Match best;
  for (size_t sheet = 0; sheet < sheets_.size(); ++sheet) {
    std::vector<std::vector<cv::DMatch>> nearest;
    cv::BFMatcher().knnMatch(photo.descriptors, sheets_[sheet].descriptors, nearest, 2);
    Match found{sheet};
    for (const auto& two : nearest) {
      if (two.size() == 2 && two[0].distance < kLowesRatio * two[1].distance) found.pairs.push_back(two[0]);
    }
    if (found.pairs.size() > best.pairs.size()) best = found;
  }
  return best;
}

cv::Mat1b Textbook::redOf(const cv::Mat3b& image, const Features& photo, const Match& match) const {
  const Features& sheet = sheets_[match.sheet];
  std::vector<cv::Point2f> from;
  std::vector<cv::Point2f> to;
  for (const cv::DMatch& pair : match.pairs) {
    from.push_back(photo.points[pair.queryIdx].pt / photo.zoom);
    to.push_back(sheet.points[pair.trainIdx].pt / sheet.zoom);
  }
  cv::Mat flat;
  cv::warpPerspective(image, flat, cv::findHomography(from, to, cv::RANSAC), sizes_[match.sheet]);
  cv::Mat1b red;
  cv::inRange(flat, cv::Scalar(0, 0, 120), cv::Scalar(100, 100, 255), red);
  return red;
}

}  // namespace sleuth::benchmark
