#include <png.h>

#include <algorithm>

#include "platform/pictures/bytes.h"
#include "platform/pictures/converter_protocol.h"
#include "platform/pictures/decoders.h"

namespace sleuth {

std::vector<std::string_view> pngChunks(std::string_view bytes) {
  constexpr std::string_view kSignature = "\x89PNG\r\n\x1A\n";
  constexpr size_t kFrameBytes = 12;
  constexpr size_t kMaxChunks = 1'000'000;
  if (!bytes.starts_with(kSignature)) return {};
  std::vector<std::string_view> chunks;
  for (size_t at = kSignature.size(); at + kFrameBytes <= bytes.size() && chunks.size() < kMaxChunks;
       at += chunks.back().size()) {
    chunks.push_back(bytes.substr(at, kFrameBytes + numberAt(bytes, at, 4)));
    if (nameOfChunk(chunks.back()) == "IEND") return chunks;
  }
  return {};
}

std::optional<Photo> decodePlainPng(std::string_view bytes, const DecodeOptions& options) {
  const std::vector<std::string_view> chunks = pngChunks(bytes);
  const auto has = [&](std::string_view name) { return std::ranges::count(chunks, name, nameOfChunk) > 0; };
  if (chunks.empty() || has("iCCP") || has("eXIf") || has("zTXt")) return std::nullopt;
  png_image png{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, void (*)(png_image*)> owner(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0 ||
      (png.format & (PNG_FORMAT_FLAG_ALPHA | PNG_FORMAT_FLAG_LINEAR)) != 0 ||
      !checkSize(png.width, png.height, options) ||
      converter::scaleToFit(png.width, png.height, options.max_pixels) < 1) {
    return std::nullopt;
  }
  png.format = PNG_FORMAT_BGR;
  Photo photo{cv::Mat3b(static_cast<int>(png.height), static_cast<int>(png.width))};
  if (png_image_finish_read(&png, nullptr, photo.bgr.data, 0, nullptr) == 0) return std::nullopt;
  return photo;
}

}  // namespace sleuth
