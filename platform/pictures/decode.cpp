#include "platform/pictures/decode.h"

#include <algorithm>
#include <opencv2/core.hpp>

#include "platform/pictures/decoders.h"
#include "platform/pictures/refusals.h"

namespace sleuth {
namespace {

using namespace std::string_view_literals;

enum class Format : std::uint8_t { kUnknown, kJpeg, kPng, kTiff, kWebp, kHeic, kBmp, kGif, kPnm, kPdf };

// Readers of PDF allow this much of anything before its header.
constexpr size_t kPdfPreambleBytes = 1024;

bool hasAt(std::string_view bytes, size_t offset, std::string_view text) {
  return bytes.size() >= offset && bytes.substr(offset).starts_with(text);
}

Format formatOf(std::string_view bytes) {
  const auto has_any = [&](size_t offset, std::initializer_list<std::string_view> texts) {
    return std::ranges::any_of(texts, [&](std::string_view text) { return hasAt(bytes, offset, text); });
  };
  if (hasAt(bytes, 0, "\xFF\xD8")) return Format::kJpeg;
  if (hasAt(bytes, 0, "\x89PNG")) return Format::kPng;
  if (has_any(0, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv})) return Format::kTiff;
  if (hasAt(bytes, 0, "RIFF") && hasAt(bytes, 8, "WEBP")) return Format::kWebp;
  // Videos begin alike, with other brands.
  if (hasAt(bytes, 4, "ftyp") && has_any(8, {"hei", "hev", "mif", "msf1", "avif"})) return Format::kHeic;
  if (hasAt(bytes, 0, "BM") && hasAt(bytes, 15, "\0\0\0"sv)) return Format::kBmp;
  if (has_any(0, {"GIF87a", "GIF89a"})) return Format::kGif;
  if (has_any(0, {"P1", "P2", "P3", "P4", "P5", "P6"}) && has_any(2, {" ", "\n", "\r"})) return Format::kPnm;
  if (bytes.substr(0, kPdfPreambleBytes).find("%PDF-") != std::string_view::npos) return Format::kPdf;
  return Format::kUnknown;
}

Result<int> countPages(std::string_view bytes, const DecodeOptions& options) {
  if (bytes.empty()) return failure("unreadable_file.empty", "The file is empty. Copy or send it again.");
  switch (formatOf(bytes)) {
    case Format::kUnknown:
      return failure(notAPicture());
    case Format::kTiff:
      return countTiffPages(bytes, options);
    case Format::kPdf:
      return countPdfPages(bytes, options);
    default:
      return 1;
  }
}

Result<Photo> decodePage(std::string_view bytes, int page, const DecodeOptions& options) {
  switch (formatOf(bytes)) {
    case Format::kJpeg:
      return decodeJpeg(bytes, options);
    case Format::kPng:
      return decodePng(bytes, options);
    case Format::kTiff:
      return decodeTiff(bytes, page, options);
    case Format::kWebp:
      return decodeWebp(bytes, options);
    case Format::kHeic:
      return decodeHeic(bytes, options);
    case Format::kBmp:
      return decodeBmp(bytes, options);
    case Format::kGif:
      return decodeGif(bytes, options);
    case Format::kPnm:
      return decodePnm(bytes, options);
    case Format::kPdf:
      return decodePdf(bytes, page, options);
    case Format::kUnknown:
      break;
  }
  return failure(notAPicture());
}

template <typename Work>
auto unlessOutOfMemory(const Work& work) -> decltype(work()) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return failure(outOfMemory());
  } catch (const cv::Exception& error) {
    if (error.code != cv::Error::StsNoMem) throw;
    return failure(outOfMemory());
  }
}

}  // namespace

Result<PhotoPages> PhotoPages::open(std::string_view bytes, const DecodeOptions& options) {
  const Result<int> count = unlessOutOfMemory([&] { return countPages(bytes, options); });
  if (!count) return failure(count.error());
  if (*count > options.max_pages) return failure(tooManyPages(options));
  return PhotoPages(bytes, options, *count);
}

Result<Photo> PhotoPages::decode(int page) const {
  if (page < 0 || page >= count_) {
    return failure("unreadable_file.no_such_page", "There is no page {0}. Choose one from 1 to {1}.",
                   std::int64_t{page} + 1, count_);
  }
  return unlessOutOfMemory([&] { return decodePage(bytes_, page, options_); });
}

Result<Photo> decodePhoto(std::string_view bytes, const DecodeOptions& options) {
  return PhotoPages::open(bytes, options).and_then([](const PhotoPages& pages) { return pages.decode(0); });
}

}  // namespace sleuth
