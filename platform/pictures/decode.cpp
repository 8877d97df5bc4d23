#include "platform/pictures/decode.h"

#include <algorithm>
#include <opencv2/core.hpp>

#include "platform/pictures/decoders.h"

namespace sleuth {
namespace {

using namespace std::string_view_literals;

// Readers of PDF allow this much of anything before its header, and after its last line.
constexpr size_t kPdfSlackBytes = 1024;

// No other loader of libvips is ever called.
std::optional<Format> formatOf(std::string_view bytes) {
  const auto has = [&](size_t offset, std::initializer_list<std::string_view> texts) {
    const std::string_view rest = bytes.substr(std::min(offset, bytes.size()));
    return std::ranges::any_of(texts, [&](std::string_view text) { return rest.starts_with(text); });
  };
  if (has(0, {"\xFF\xD8"})) return Format{"JPEG"};
  if (has(0, {"BM"}) && has(15, {"\0\0\0"sv})) return Format{"BMP"};
  if (has(0, {"\x89PNG"})) return Format{"PNG", "pngload"};
  if (has(0, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv})) return Format{"TIFF", "tiffload"};
  if (has(0, {"RIFF"}) && has(8, {"WEBP"})) return Format{"WebP", "webpload"};
  // Videos begin alike, with other brands.
  if (has(4, {"ftyphei", "ftyphev", "ftypmif", "ftypmsf1"})) return Format{"HEIC", "heifload"};
  if (has(4, {"ftypavif"})) return Format{"AVIF", "heifload"};
  if (has(0, {"\xFF\x0A", "\0\0\0\x0CJXL "sv})) return Format{"JPEG XL", "jxlload"};
  if (has(0, {"GIF87a", "GIF89a"})) return Format{"GIF", "gifload"};
  if (has(0, {"P1", "P2", "P3", "P4", "P5", "P6"}) && has(2, {" ", "\n", "\r"}))
    return Format{"PNM", "ppmload"};
  if (bytes.substr(0, kPdfSlackBytes).find("%PDF-") != std::string_view::npos)
    return Format{"PDF", "pdfload"};
  return std::nullopt;
}

// Where a loader would make do with a part. A download that sets the file's size first leaves zeros.
bool endsEarly(Format format, std::string_view bytes) {
  const std::string_view written = bytes.substr(0, bytes.find_last_not_of('\0') + 1);
  const auto last = [&](size_t count) {
    return written.substr(written.size() - std::min(written.size(), count));
  };
  if (format.name == "PNG") return pngChunks(bytes).empty();
  if (format.name == "GIF") return !written.ends_with(';');
  if (format.name == "PDF") {
    // An object after the end begins an addition that never finished.
    const size_t end = last(kPdfSlackBytes).rfind("%%EOF");
    return end == std::string_view::npos || last(kPdfSlackBytes).find(" obj", end) != std::string_view::npos;
  }
  // Their coded pixels have no checksum, and never hold a run of zeros. Exif may be padded with one.
  constexpr size_t kMaxZeros = 256;
  constexpr size_t kMaxExifBytes = 0xFFFF;
  return (format.loader == "heifload" || format.loader == "webpload") &&
         bytes.size() - written.size() > kMaxZeros &&
         last(kMaxExifBytes).find("Exif") == std::string_view::npos;
}

Result<int> countPages(std::string_view bytes, const DecodeOptions& options) {
  if (bytes.empty()) return failure("unreadable_file.empty", "The file is empty. Copy or send it again.");
  const std::optional<Format> format = formatOf(bytes);
  if (!format) {
    return failure("unreadable_file.not_a_picture",
                   "This is not a picture in a format that I can read. Save the photo as a JPEG or a PNG.");
  }
  if (endsEarly(*format, bytes)) return failure(cutShort(format->name));
  return format->name == "TIFF" || format->name == "PDF" ? countPagesOf(*format, bytes, options) : 1;
}

Result<Photo> decodePage(std::string_view bytes, int page, const DecodeOptions& options) {
  const Format format = formatOf(bytes).value_or(Format());
  if (format.name == "JPEG") return decodeJpeg(bytes, options);
  if (format.name == "BMP") return decodeBmp(bytes, options);
  // libpng inflates whatever follows the last row, and only the converter can be stopped.
  constexpr size_t kMaxPlainPngBytes = 8'000'000;
  const std::optional<Photo> plain =
      bytes.size() <= kMaxPlainPngBytes ? decodePlainPng(bytes, options) : std::nullopt;
  return plain ? *plain : decodeOther(format, bytes, page, options);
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
  if (*count > options.max_pages) {
    return failure("unreadable_file.too_many_pages",
                   "The file has more pages than the limit of {0}. Split it into smaller files.",
                   options.max_pages);
  }
  return PhotoPages(bytes, options, *count);
}

Result<Photo> PhotoPages::decode(int page) const {
  if (page < 0 || page >= count_) {
    return failure("unreadable_file.no_such_page", "There is no page {0}. Choose one from 1 to {1}.",
                   std::int64_t{page} + 1, count_);
  }
  return unlessOutOfMemory([&] { return decodePage(bytes_, page, options_); });
}

bool looksLikePicture(std::string_view start) { return formatOf(start).has_value(); }

Result<Photo> decodePhoto(std::string_view bytes, const DecodeOptions& options) {
  return PhotoPages::open(bytes, options).and_then([](const PhotoPages& pages) { return pages.decode(0); });
}

}  // namespace sleuth
