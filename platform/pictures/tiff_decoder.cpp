#include <algorithm>
#include <array>
#include <memory>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "platform/pictures/assemble.h"
#include "platform/pictures/bytes.h"
#include "platform/pictures/decoders.h"
#include "platform/pictures/refusals.h"
#include "platform/pictures/tiff_file.h"

namespace sleuth {
namespace {

// Besides its pages, a file may hold a thumbnail and a mask for each.
constexpr int kDirectoriesPerPage = 3;

Message faultOf(const TiffFile& file) { return file.ranOut() ? cutShort("TIFF") : damaged("TIFF"); }

Message unusualTiff() {
  return message(
      "unreadable_file.unusual_tiff",
      "This is a camera's RAW file, or a kind of TIFF that I cannot read. Export it as a JPEG or a PNG.");
}

bool pixelsArrived(TIFF* tiff, std::uint64_t file_bytes) {
  const std::uint32_t pieces = TIFFIsTiled(tiff) != 0 ? TIFFNumberOfTiles(tiff) : TIFFNumberOfStrips(tiff);
  for (std::uint32_t i = 0; i < pieces; ++i) {
    const std::uint64_t offset = TIFFGetStrileOffset(tiff, i);
    if (offset == 0 || offset > file_bytes || TIFFGetStrileByteCount(tiff, i) > file_bytes - offset)
      return false;
  }
  return true;
}

// Moves to the page and returns its number, or goes past the last and returns their count.
Result<int> walkToPage(const TiffFile& file, int wanted, std::uint64_t file_bytes,
                       const DecodeOptions& options) {
  if (file.get() == nullptr) return failure(faultOf(file));
  int page = 0;
  for (int directory = 0; directory / kDirectoriesPerPage <= options.max_pages; ++directory) {
    if ((file.field<std::uint32_t>(TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0) {
      const Result<void> fits = checkSize(file.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                                          file.field<std::uint32_t>(TIFFTAG_IMAGELENGTH), options);
      if (!fits) return failure(fits.error());
      if (file.ranOut() || !pixelsArrived(file.get(), file_bytes)) return failure(cutShort("TIFF"));
      if (page == wanted) return page;
      ++page;
    }
    if (TIFFLastDirectory(file.get()) != 0) return page;
    if (TIFFReadDirectory(file.get()) == 0) return failure(faultOf(file));
  }
  return failure(tooManyPages(options));
}

// Rows of plain samples, as scanners and editors write them. These can be read one at a time.
struct PlainSamples {
  Channels channels = Channels::kBgr;
  int count = 0;
  int bits = 0;
  bool floating = false;
};

bool hasStraightAlpha(const TiffFile& file) {
  std::uint16_t count = 0;
  const std::uint16_t* kinds = nullptr;
  return TIFFGetField(file.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds) != 0 && count == 1 &&
         *kinds == EXTRASAMPLE_UNASSALPHA;
}

std::optional<PlainSamples> plainSamplesOf(const TiffFile& file) {
  const int count = file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
  const int bits = file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
  const int kind = file.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
  const bool floating = kind == SAMPLEFORMAT_IEEEFP && (bits == 16 || bits == 32 || bits == 64);
  const bool whole = kind == SAMPLEFORMAT_UINT && bits >= 8 && bits <= 64;
  if (TIFFIsTiled(file.get()) != 0 ||
      file.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) != PLANARCONFIG_CONTIG || !(floating || whole)) {
    return std::nullopt;
  }
  const int colors = file.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
  if ((colors == PHOTOMETRIC_RGB && count == 3) || (colors == PHOTOMETRIC_MINISBLACK && count == 1)) {
    return PlainSamples{Channels::kBgr, count, bits, floating};
  }
  if (colors == PHOTOMETRIC_RGB && count == 4 && hasStraightAlpha(file))
    return PlainSamples{Channels::kRgba, count, bits, floating};
  if (colors == PHOTOMETRIC_SEPARATED && count == 4)
    return PlainSamples{Channels::kCmyk, count, bits, floating};
  return std::nullopt;
}

// `row` has a spare byte at its end.
void toEightBits(std::vector<uchar>& row, PlainSamples samples, cv::Mat& levels) {
  if (samples.floating || samples.bits == 8) {
    const int depth =
        samples.bits == 8 ? CV_8U : (samples.bits == 16 ? CV_16F : (samples.bits == 32 ? CV_32F : CV_64F));
    cv::Mat(levels.size(), CV_MAKETYPE(depth, samples.count), row.data())
        .convertTo(levels, CV_8U, samples.floating ? 255 : 1);
    return;
  }
  // libtiff gives whole bytes in this machine's order, and other depths packed with their highest bit first.
  const bool highest_last = samples.bits % 8 == 0 && std::endian::native == std::endian::little;
  size_t bit = highest_last ? samples.bits - 8 : 0;
  for (int i = 0; i < levels.cols * samples.count; ++i, bit += samples.bits) {
    levels.data[i] = static_cast<uchar>(((row[bit / 8] << 8) | row[(bit / 8) + 1]) >> (8 - (bit % 8)));
  }
}

Result<Photo> decodePlain(const TiffFile& file, StoredPicture picture, PlainSamples samples,
                          const DecodeOptions& options) {
  picture.channels = samples.channels;
  const size_t row_bytes = ((static_cast<size_t>(picture.size.width) * samples.count * samples.bits) + 7) / 8;
  if (TIFFScanlineSize64(file.get()) != row_bytes) return failure(damaged("TIFF"));
  std::vector<uchar> row(row_bytes + 1);
  cv::Mat levels(1, picture.size.width, CV_8UC(samples.count));
  std::uint32_t next_row = 0;
  const RowReader read = [&](cv::Mat& strip) -> Result<void> {
    for (int y = 0; y < strip.rows; ++y) {
      if (TIFFReadScanline(file.get(), row.data(), next_row++) < 0 || file.lostPixels())
        return failure(faultOf(file));
      toEightBits(row, samples, levels);
      if (samples.channels == Channels::kCmyk) cv::bitwise_not(levels, strip.row(y));
      if (samples.channels == Channels::kRgba) levels.copyTo(strip.row(y));
      if (samples.channels == Channels::kBgr) {
        cv::cvtColor(levels, strip.row(y), samples.count == 1 ? cv::COLOR_GRAY2BGR : cv::COLOR_RGB2BGR);
      }
    }
    return {};
  };
  return assemblePhoto(picture, read, options);
}

// libtiff's pixels are premultiplied.
void layRowOverWhite(const std::uint32_t* from, cv::Vec3b* to, int count) {
  for (int x = 0; x < count; ++x) {
    const auto paper = static_cast<uchar>(255 - TIFFGetA(from[x]));
    to[x] = cv::Vec3b(TIFFGetB(from[x]), TIFFGetG(from[x]), TIFFGetR(from[x])) + cv::Vec3b::all(paper);
  }
}

// Palettes, few bits, alpha, YCbCr, planes and tiles: libtiff converts a strip or a row of tiles at a time.
Result<Photo> decodeAnyOther(const TiffFile& file, const StoredPicture& picture,
                             const DecodeOptions& options) {
  const bool tiled = TIFFIsTiled(file.get()) != 0;
  const int width = picture.size.width;
  const int piece_rows = static_cast<int>(std::clamp<std::uint32_t>(
      file.field<std::uint32_t>(tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP), 1, picture.size.height));
  const double unpacked_bytes =
      (4.0 * width * piece_rows) +
      static_cast<double>(tiled ? TIFFTileSize64(file.get()) : TIFFStripSize64(file.get()));
  if (unpacked_bytes > static_cast<double>(options.max_unpacked_bytes))
    return failure(tooLargeToUnpack(options));

  TIFFRGBAImage image{};
  std::array<char, 1024> cause{};
  if (TIFFRGBAImageOK(file.get(), cause.data()) == 0 ||
      TIFFRGBAImageBegin(&image, file.get(), 1, cause.data()) == 0) {
    return failure(unusualTiff());
  }
  const std::unique_ptr<TIFFRGBAImage, decltype(&TIFFRGBAImageEnd)> owner(&image, TIFFRGBAImageEnd);
  // libtiff can flip but not turn, so it is asked to do neither.
  image.req_orientation = image.orientation;
  cv::Mat piece(piece_rows, width, CV_32S);
  int next_row = 0;
  const RowReader read = [&](cv::Mat& strip) -> Result<void> {
    for (int y = 0; y < strip.rows; ++y, ++next_row) {
      if (next_row % piece_rows == 0) {
        image.row_offset = next_row;
        const int rows = std::min(piece_rows, picture.size.height - next_row);
        if (TIFFRGBAImageGet(&image, piece.ptr<std::uint32_t>(), width, rows) == 0 || file.lostPixels()) {
          return failure(faultOf(file));
        }
      }
      layRowOverWhite(piece.ptr<std::uint32_t>(next_row % piece_rows), strip.ptr<cv::Vec3b>(y), width);
    }
    return {};
  };
  return assemblePhoto(picture, read, options);
}

}  // namespace

Result<int> countTiffPages(std::string_view bytes, const DecodeOptions& options) {
  const TiffFile file(bytes, options.max_unpacked_bytes);
  Result<int> count = walkToPage(file, -1, bytes.size(), options);
  if (count && *count == 0) return failure(unusualTiff());
  return count;
}

Result<Photo> decodeTiff(std::string_view bytes, int page, const DecodeOptions& options) {
  const TiffFile file(bytes, options.max_unpacked_bytes);
  if (const Result<int> found = walkToPage(file, page, bytes.size(), options); !found)
    return failure(found.error());
  if (TIFFIsCODECConfigured(file.field<std::uint16_t>(TIFFTAG_COMPRESSION)) == 0)
    return failure(unusualTiff());
  std::uint32_t profile_bytes = 0;
  void* profile = nullptr;
  TIFFGetField(file.get(), TIFFTAG_ICCPROFILE, &profile_bytes, &profile);
  const StoredPicture picture{
      .size = {static_cast<int>(file.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH)),
               static_cast<int>(file.field<std::uint32_t>(TIFFTAG_IMAGELENGTH))},
      .exif_orientation = std::clamp<int>(file.field<std::uint16_t>(TIFFTAG_ORIENTATION), 1, 8),
      .icc_profile = std::string(viewOfBytes(profile, profile_bytes))};
  const std::optional<PlainSamples> samples = plainSamplesOf(file);
  return samples ? decodePlain(file, picture, *samples, options) : decodeAnyOther(file, picture, options);
}

}  // namespace sleuth
