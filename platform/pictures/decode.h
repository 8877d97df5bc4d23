#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

#include "boardmap/message.h"
#include "vision/photo.h"

namespace sleuth {

struct DecodeOptions {
  // A larger picture is shrunk to fit while it is decoded.
  std::int64_t max_pixels = 16'800'000;
  // A file that claims more is refused before any memory is taken. Phones reach 200 megapixels.
  std::int64_t max_file_pixels = 300'000'000;
  // Some ways of storing a picture cannot be read row by row. This much holds 200 megapixels of most of them.
  std::int64_t max_unpacked_bytes = 700'000'000;
  int max_pages = 500;
  // Each scan of a progressive JPEG is a pass over the whole picture. Encoders write about ten.
  int max_jpeg_scans = 64;
  // How long libvips may take over a picture.
  std::chrono::milliseconds max_converter_time = std::chrono::seconds(30);
  // Shares the work with a second thread. The pixels are the same either way.
  bool use_second_core = true;
  // A large JPEG comes at half its size, and the rest through Photo::finer.
  bool lazily = false;
};

// The pictures in a file: one for each page of a PDF or a TIFF, and one in any other format.
// Refuses with unreadable_file.
class PhotoPages {
 public:
  // Tells the format from the bytes, which must outlive the result.
  static Result<PhotoPages> open(std::string_view bytes, const DecodeOptions& options = {});

  // At least 1.
  [[nodiscard]] int count() const { return count_; }

  // Upright and in sRGB. Pages count from 0, and several threads may decode at once.
  [[nodiscard]] Result<Photo> decode(int page) const;

 private:
  PhotoPages(std::string_view bytes, const DecodeOptions& options, int count)
      : bytes_(bytes), options_(options), count_(count) {}

  std::string_view bytes_;
  DecodeOptions options_;
  int count_;
};

// By the first 1,024 bytes of a file, which may yet be damaged.
bool looksLikePicture(std::string_view start);

// The first of the file's PhotoPages.
Result<Photo> decodePhoto(std::string_view bytes, const DecodeOptions& options = {});

}  // namespace sleuth
