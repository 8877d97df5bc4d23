#pragma once

#include <cstdint>
#include <opencv2/core.hpp>
#include <string>
#include <vector>

#include "platform/pictures/decode.h"

// Writes pictures in the ways that phones, scanners and editors do, and in some that none does.
namespace sleuth {

// No turn or mirroring leaves it the same, and its sides are no multiple of a block or a tile.
cv::Mat3b ramp();
cv::Mat3b noise(cv::Size size);
// The stored picture as its orientation tag says to show it.
cv::Mat3b shown(const cv::Mat3b& stored, int orientation);

// The refusal's code, or "decoded".
std::string refusalOf(const std::string& bytes, const DecodeOptions& options = {});
// The largest difference in any channel of any pixel. 999 for a refusal or another size.
double errorOf(const Result<Photo>& photo, const cv::Mat3b& expected);

std::string bigEndian(std::uint64_t value, int bytes);
std::string littleEndian(std::uint64_t value, int bytes);
std::string deflated(const std::string& bytes);
std::string exifOf(int orientation, bool big_endian = true);
// The samples as they lie in memory.
std::string bytesOf(const cv::Mat& image);
cv::Mat3b rgbOf(const cv::Mat3b& bgr);

// An ICC profile with sRGB's blue and white, these x and y of red and green, and sRGB's curve unless given a
// gamma.
std::string profileOf(cv::Point2d red = {0.64, 0.33}, cv::Point2d green = {0.30, 0.60}, double gamma = 0);
// Lossless.
std::string jxlOf(const cv::Mat3b& bgr, int orientation = 1);

struct JpegStyle {
  bool progressive = false;
  bool ycck = false;
  bool full_chroma = false;
  unsigned restart_blocks = 0;
  int orientation = 1;
  std::string profile;
  // Writes the rows this many times over.
  int repeats = 1;
};
// BGR, or CMYK with 255 for no ink.
std::string jpegOf(const cv::Mat& image, const JpegStyle& style = {});

std::string pngChunk(const std::string& type, const std::string& data);
struct PngStyle {
  int bits = 8;
  int color_type = 2;
  bool interlaced = false;
  std::string chunks_before;
  std::string chunks_after;
};
// `rows` begin with their filter bytes.
std::string pngOf(cv::Size size, const std::string& rows, const PngStyle& style = {});
std::string pngRows(const cv::Mat& samples);

struct TiffStyle {
  int photometric = 2;
  int compression = 5;
  int orientation = 1;
  bool tiled = false;
  bool second_is_thumbnail = false;
  std::string profile;
};
// The samples are stored as they are. A palette has red rising and blue falling.
std::string tiffOf(const std::vector<cv::Mat>& pages, const TiffStyle& style = {});

// Lossless, from BGR or BGRA.
std::string webpOf(const cv::Mat& image, int orientation = 1, const std::string& profile = {});

struct HeicStyle {
  int bits = 8;
  int orientation = 1;
  bool states_display_p3 = false;
  std::string profile;
  int exif_items = 0;
};
std::string heicOf(const cv::Mat3b& bgr, const HeicStyle& style = {});

struct PdfPage {
  cv::Size pixels;
  // A JPEG, or deflated RGB.
  std::string image;
  double dpi = 150;
  int turn_degrees = 0;
  // What is drawn, if not just the image.
  std::string content;
};
// `more_objects` are numbered from 3, and pages know the first of them as /More.
std::string pdfOf(const std::vector<PdfPage>& pages, const std::vector<std::string>& more_objects = {},
                  const std::string& in_trailer = {});
std::string pdfStream(const std::string& keys, const std::string& data);

std::string savedByQt(const cv::Mat3b& bgr, const char* format);

}  // namespace sleuth
