#pragma once

#include <csetjmp>
#include <cstdio>

// jpeglib.h needs <cstdio> before it.
#include <jpeglib.h>

#include "platform/pictures/assemble.h"

namespace sleuth {

// Owns a libjpeg decompressor, and turns its fatal errors and its warnings of lost data into refusals.
class JpegReader {
 public:
  static constexpr int kEighths = 8;

  JpegReader();
  ~JpegReader();
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  JpegReader(JpegReader&&) = delete;
  JpegReader& operator=(JpegReader&&) = delete;

  Result<void> readHeader(std::string_view bytes);
  jpeg_decompress_struct& info() { return info_; }
  [[nodiscard]] int orientation() const;
  std::string profile();
  // Begins decoding at this many eighths of the stored size.
  Result<StoredPicture> start(int eighths);
  // Takes the coded data from here on, in place of what follows the header.
  void continueFrom(std::string_view coded);
  Result<void> readRows(cv::Mat& strip);

  // The file that `call` writes, whose faults are caught as those of reading are.
  Result<std::string> written(const std::function<void(jpeg_compress_struct&)>& call);

  // libjpeg is C, and exceptions cannot portably pass through it. `call` must hold nothing with a destructor.
  template <typename Call>
  Result<void> guarded(const Call& call) {
    if (setjmp(escape_) != 0) return failure(fault());
    call();
    return {};
  }

 private:
  [[noreturn]] static void abandon(j_common_ptr info);
  static void onWarning(j_common_ptr info, int level);
  Message fault();

  jpeg_decompress_struct info_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf escape_{};
};

}  // namespace sleuth
