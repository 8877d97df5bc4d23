#include "platform/pictures/encode.h"

#include <png.h>

#include <stdexcept>

#include "platform/pictures/bytes.h"
#include "platform/pictures/jpeg_reader.h"

namespace sleuth {
namespace {

void checkEncodable(const cv::Mat& image) {
  if (image.empty() || (image.type() != CV_8UC1 && image.type() != CV_8UC3))
    throw std::invalid_argument("Only an 8-bit grey or BGR image can be encoded");
}

void append(png_structp png, png_bytep bytes, size_t count) {
  static_cast<std::string*>(png_get_io_ptr(png))->append(viewOfBytes(bytes, count));
}

// libpng's one-call writer is either slow or, without its filters, far too large for a photo.
bool writePng(png_structp png, png_infop info, const cv::Mat& image, bool is_flat_art, std::string& file) {
  constexpr int kQuickLevel = 2;
  constexpr int kBestLevel = 9;
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  png_set_write_fn(png, &file, append, [](png_structp) {});
  png_set_compression_level(png, is_flat_art ? kBestLevel : kQuickLevel);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, is_flat_art ? PNG_FILTER_NONE : PNG_FAST_FILTERS);
  png_set_IHDR(png, info, image.cols, image.rows, 8,
               image.channels() == 1 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
  png_write_info(png, info);
  png_set_bgr(png);
  for (int y = 0; y < image.rows; ++y) png_write_row(png, image.ptr(y));
  png_write_end(png, nullptr);
  return true;
}

}  // namespace

std::string encodePng(const cv::Mat& image, bool is_flat_art) {
  checkEncodable(image);
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  std::string file;
  const bool written = info != nullptr && writePng(png, info, image, is_flat_art, file);
  png_destroy_write_struct(&png, &info);
  if (!written) throw std::runtime_error("The PNG cannot be written");
  return file;
}

std::string encodeJpeg(const cv::Mat& image, int quality) {
  constexpr int kMostWithHalvedColor = 90;
  checkEncodable(image);
  cv::Mat rows = image;  // libjpeg asks for rows that it could change.
  Result<std::string> file = JpegReader().written([&](jpeg_compress_struct& to) {
    to.image_width = image.cols;
    to.image_height = image.rows;
    to.input_components = image.channels();
    to.in_color_space = image.channels() == 1 ? JCS_GRAYSCALE : JCS_EXT_BGR;
    jpeg_set_defaults(&to);
    jpeg_set_quality(&to, quality, TRUE);
    if (quality > kMostWithHalvedColor) to.comp_info[0].h_samp_factor = to.comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(&to, TRUE);
    for (int y = 0; y < image.rows; ++y) {
      JSAMPROW row = rows.ptr(y);
      jpeg_write_scanlines(&to, &row, 1);
    }
  });
  if (!file) throw std::runtime_error(textOf(file.error()));
  return std::move(*file);
}

}  // namespace sleuth
