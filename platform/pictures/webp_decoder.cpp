#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "platform/pictures/assemble.h"
#include "platform/pictures/bytes.h"
#include "platform/pictures/decoders.h"
#include "platform/pictures/orientation.h"
#include "platform/pictures/refusals.h"

namespace sleuth {
namespace {

constexpr size_t kRiffHeaderBytes = 8;
constexpr int kLossless = 2;

std::string_view chunkOf(const WebPDemuxer* file, const char* name) {
  WebPChunkIterator found{};
  if (WebPDemuxGetChunk(file, name, 1, &found) == 0) return {};
  const std::string_view chunk = viewOfBytes(found.chunk.bytes, found.chunk.size);
  WebPDemuxReleaseChunkIterator(&found);
  return chunk;
}

// An animation is read as its first frame.
std::string_view firstFrameOf(const WebPDemuxer* file) {
  WebPIterator found{};
  if (WebPDemuxGetFrame(file, 1, &found) == 0) return {};
  const std::string_view frame = viewOfBytes(found.fragment.bytes, found.fragment.size);
  WebPDemuxReleaseIterator(&found);
  return frame;
}

// Zeros decode without complaint. Plain ground at the foot of a picture is coded as zeros too, but as few.
bool endsUnwritten(std::string_view frame, size_t pixels) {
  constexpr size_t kHarmlessZeros = 1024;
  constexpr size_t kPlainPixelsPerZero = 1000;
  constexpr size_t kFrameBytesPerZero = 20;
  return zerosAtEnd(frame) >
         std::max({kHarmlessZeros, pixels / kPlainPixelsPerZero, frame.size() / kFrameBytesPerZero});
}

}  // namespace

Result<Photo> decodeWebp(std::string_view bytes, const DecodeOptions& options) {
  if (numberAt(bytes, 4, 4, std::endian::little) + kRiffHeaderBytes > bytes.size())
    return failure(cutShort("WebP"));
  const WebPData data{unsignedData(bytes), bytes.size()};
  const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> file(WebPDemux(&data), WebPDemuxDelete);
  const std::string_view frame = file ? firstFrameOf(file.get()) : std::string_view();
  WebPDecoderConfig config;
  if (frame.empty() || WebPInitDecoderConfig(&config) == 0 ||
      WebPGetFeatures(unsignedData(frame), frame.size(), &config.input) != VP8_STATUS_OK) {
    return failure(damaged("WebP"));
  }
  const WebPBitstreamFeatures stored = config.input;
  if (endsUnwritten(frame, static_cast<size_t>(stored.width) * stored.height))
    return failure(cutShort("WebP"));
  const bool has_alpha = stored.has_alpha != 0;
  const int unpacked_bytes = stored.format == kLossless || has_alpha ? 4 : 0;
  if (auto fits = checkSize(stored.width, stored.height, options, unpacked_bytes); !fits)
    return failure(fits.error());

  const double scale =
      std::min(1.0, std::sqrt(static_cast<double>(options.max_pixels) / stored.width / stored.height));
  const StoredPicture picture{
      .size = {std::max(1, cvFloor(stored.width * scale)), std::max(1, cvFloor(stored.height * scale))},
      .channels = has_alpha ? Channels::kRgba : Channels::kBgr,
      .exif_orientation = exifOrientation(chunkOf(file.get(), "EXIF")),
      .icc_profile = std::string(chunkOf(file.get(), "ICCP"))};
  cv::Mat whole(picture.size, matTypeOf(picture.channels));
  config.options.use_scaling = scale < 1 ? 1 : 0;
  config.options.scaled_width = whole.cols;
  config.options.scaled_height = whole.rows;
  config.options.use_threads = options.use_second_core ? 1 : 0;
  config.output.colorspace = has_alpha ? MODE_RGBA : MODE_BGR;
  config.output.is_external_memory = 1;
  config.output.u.RGBA = {whole.data, static_cast<int>(whole.step[0]), whole.total() * whole.elemSize()};
  const VP8StatusCode status = WebPDecode(unsignedData(frame), frame.size(), &config);
  if (status != VP8_STATUS_OK)
    return failure(status == VP8_STATUS_OUT_OF_MEMORY ? outOfMemory() : damaged("WebP"));
  return assemblePhoto(picture, rowsOf(whole), options);
}

}  // namespace sleuth
