#pragma once

#include <functional>
#include <string>
#include <vector>

#include "platform/pictures/decode.h"

// What follows decoding: from stored rows to an upright sRGB Photo.
namespace sleuth {

struct StoredPicture {
  cv::Size size;
  bool is_cmyk = false;  // With 255 for no ink. Otherwise BGR.
  int exif_orientation = 1;
  std::string icc_profile;  // Empty for sRGB.
};

// Fills `strip` with the next rows. Calls never overlap, but may come from different threads.
using RowReader = std::function<Result<void>(cv::Mat& strip)>;

// The rows from `first_row` to the next band, or to the end.
struct Band {
  int first_row = 0;
  RowReader read;
};

// Works strip by strip, which keeps the work in the cache. Bands are read side by side.
Result<Photo> assemblePhoto(const StoredPicture& picture, const std::vector<Band>& bands,
                            const DecodeOptions& options);

}  // namespace sleuth
