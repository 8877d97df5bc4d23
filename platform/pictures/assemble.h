#pragma once

#include <functional>
#include <string>
#include <vector>

#include "platform/pictures/decode.h"

// What follows decoding in every format: from stored rows to an upright sRGB Photo of modest size.
namespace sleuth {

// 8 bits a channel.
enum class Channels : std::uint8_t {
  kBgr,
  kRgba,  // Not premultiplied. It is laid over white paper.
  kCmyk,  // 255 is no ink.
};

inline int matTypeOf(Channels channels) { return channels == Channels::kBgr ? CV_8UC3 : CV_8UC4; }

struct StoredPicture {
  cv::Size size;
  Channels channels = Channels::kBgr;
  int exif_orientation = 1;
  // Empty for sRGB.
  std::string icc_profile;
};

// Fills `strip` with the next rows. Calls never overlap, but may come from different threads.
using RowReader = std::function<Result<void>(cv::Mat& strip)>;

// The rows from `first_row` to the next band, or to the end.
struct Band {
  int first_row = 0;
  RowReader read;
};

// Works strip by strip, so that only the result is ever held whole. Bands are read side by side; a picture
// over options.max_pixels must come as one.
Result<Photo> assemblePhoto(const StoredPicture& picture, const std::vector<Band>& bands,
                            const DecodeOptions& options);

inline Result<Photo> assemblePhoto(const StoredPicture& picture, const RowReader& read,
                                   const DecodeOptions& options) {
  return assemblePhoto(picture, std::vector<Band>{{0, read}}, options);
}

// For a decoder that has all its rows already.
RowReader rowsOf(const cv::Mat& whole);

}  // namespace sleuth
