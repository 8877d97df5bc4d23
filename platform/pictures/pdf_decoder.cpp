#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "platform/pictures/bytes.h"
#include "platform/pictures/conversion.h"
#include "platform/pictures/decoders.h"
#include "platform/pictures/pdf_images.h"
#include "platform/pictures/refusals.h"

namespace sleuth {
namespace {

// Readers of PDF allow this much of anything after its last line.
constexpr size_t kTrailerBytes = 1024;
// Four channels of 16 bits, and one byte more for a row's predictor.
constexpr std::int64_t kMaxBytesPerPixel = 9;
constexpr size_t kInflateBufferBytes = 1 << 16;

Converter pdfConverter() { return {"sleuth-pdf", "PDF", damaged("PDF")}; }

bool hasItsEnd(std::string_view bytes) {
  bytes.remove_suffix(zerosAtEnd(bytes));
  const std::string_view tail = bytes.substr(bytes.size() - std::min(bytes.size(), kTrailerBytes));
  const size_t end = tail.rfind("%%EOF");
  // An object after it begins an addition that never finished.
  return end != std::string_view::npos && tail.find(" obj", end) == std::string_view::npos;
}

bool inflatesWithin(std::string_view data, std::int64_t max_bytes) {
  std::vector<Bytef> buffer(kInflateBufferBytes);
  z_stream stream{};
  stream.next_in = unsignedData(data);
  stream.avail_in = static_cast<uInt>(data.size());
  int status = inflateInit(&stream);
  for (std::int64_t bytes = 0; status == Z_OK && bytes <= max_bytes; bytes += kInflateBufferBytes) {
    stream.next_out = buffer.data();
    stream.avail_out = kInflateBufferBytes;
    status = inflate(&stream, Z_NO_FLUSH);
  }
  inflateEnd(&stream);
  return status == Z_STREAM_END;
}

// Poppler says nothing of a JPEG that breaks off, and ignores zlib's checksum.
Result<void> checkImage(const PdfImage& image, bool encrypted, const DecodeOptions& options) {
  const bool sized = image.width != 0 && image.height != 0;
  if (sized) {
    if (Result<void> fits = checkSize(image.width, image.height, options); !fits) return fits;
  }
  if (encrypted) return {};
  if (image.coding == PdfImage::Coding::kJpeg) {
    if (!image.data.starts_with("\xFF\xD8")) return failure(damaged("PDF"));
    // Any small size makes libjpeg work at an eighth.
    DecodeOptions small = options;
    small.max_pixels =
        sized ? std::max<std::int64_t>(1, image.width * image.height / 50) : options.max_pixels;
    return decodeJpeg(image.data, small).map([](const Photo&) {});
  }
  const std::int64_t pixels = sized ? image.width * image.height : options.max_file_pixels;
  if (image.coding == PdfImage::Coding::kZlib && !inflatesWithin(image.data, kMaxBytesPerPixel * pixels)) {
    return failure(damaged("PDF"));
  }
  return {};
}

}  // namespace

Result<int> countPdfPages(std::string_view bytes, const DecodeOptions& options) {
  if (!hasItsEnd(bytes)) return failure(cutShort("PDF"));
  const Result<converter::Reply> reply =
      Conversion(pdfConverter(), options).ask({.page = converter::kOnlyCountPages}, bytes);
  if (!reply) return failure(reply.error());
  if (reply->pages > options.max_pages) return failure(tooManyPages(options));
  const bool encrypted = bytes.find("/Encrypt") != std::string_view::npos;
  // A scan may be stored in layers, but countless large pictures on a few pages would take hours to check.
  double pixels_left = 2.0 * reply->pages * static_cast<double>(options.max_file_pixels);
  for (const PdfImage& image : findPdfImages(bytes)) {
    if (const Result<void> sound = checkImage(image, encrypted, options); !sound)
      return failure(sound.error());
    pixels_left -= static_cast<double>(image.width) * static_cast<double>(image.height);
    if (pixels_left < 0) return failure(tooLargeToUnpack(options));
  }
  return reply->pages;
}

Result<Photo> decodePdf(std::string_view bytes, int page, const DecodeOptions& options) {
  std::set<std::tuple<std::int64_t, std::int32_t, std::int32_t>, std::greater<>> sizes;
  for (const PdfImage& image : findPdfImages(bytes)) {
    if (image.width > 0 && image.height > 0)
      sizes.emplace(image.width * image.height, image.width, image.height);
  }
  converter::Request request{.page = page};
  size_t count = 0;
  for (const auto& [pixels, width, height] : sizes) {
    if (count < request.scans.size()) request.scans[count++] = {width, height};
  }
  Conversion conversion(pdfConverter(), options);
  return conversion.ask(request, bytes).and_then([&](const converter::Reply& reply) {
    return conversion.receivePhoto(reply, {});
  });
}

}  // namespace sleuth
