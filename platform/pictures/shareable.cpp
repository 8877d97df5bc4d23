#include "platform/pictures/shareable.h"

#include <cstring>
#include <opencv2/imgproc.hpp>

#include "platform/pictures/bytes.h"
#include "platform/pictures/decoders.h"
#include "platform/pictures/encode.h"
#include "platform/pictures/jpeg_reader.h"

// Only what is known to be needed is copied, so that a kind of tag that is new to us is dropped too.
namespace sleuth {
namespace {

using namespace std::string_view_literals;
using Outline = std::vector<PointPx>;

constexpr int kWipedLevel = 128;  // What a JPEG's block of zeros shows.
// A JPEG is held whole to be copied. One over about 100 megapixels is kept as the smaller picture that was
// scored.
constexpr int kMaxCoefficientBytes = 350'000'000;

// Which cells of the stored picture the outline touches. `stored_cells` is that picture's size, in cells.
cv::Mat1b cellsWithin(const Outline& outline, cv::Size upright_px, int orientation, cv::Size2d stored_cells) {
  constexpr double kFarthest = 8;  // In widths of the picture. A steep view throws a corner very far.
  std::vector<cv::Point> corners;
  for (const PointPx point : outline) {
    double x = std::clamp((point.x + 0.5) / upright_px.width, -kFarthest, kFarthest);
    double y = std::clamp((point.y + 0.5) / upright_px.height, -kFarthest, kFarthest);
    if (orientation % 4 == 2 || orientation % 4 == 3) x = 1 - x;
    if (orientation % 4 == 3 || orientation % 4 == 0) y = 1 - y;
    if (orientation >= 5) std::swap(x, y);
    corners.emplace_back(cvFloor(x * stored_cells.width) + 1, cvFloor(y * stored_cells.height) + 1);
  }
  // A cell more all round covers the rounding, and the colour that a decoder blends in from the next block.
  cv::Mat1b cells = cv::Mat1b::zeros(cvCeil(stored_cells.height) + 2, cvCeil(stored_cells.width) + 2);
  cv::fillPoly(cells, std::vector<std::vector<cv::Point>>{corners}, 255);
  cv::dilate(cells, cells, {});
  return cells({1, 1, cells.cols - 2, cells.rows - 2});
}

// `kept` has a cell for each group of blocks that are coded together.
void wipeBlocks(jpeg_decompress_struct& info, jvirt_barray_ptr* planes, const cv::Mat1b& kept) {
  for (int c = 0; c < info.num_components; ++c) {
    const jpeg_component_info& plane = info.comp_info[c];
    for (int y = 0; y < static_cast<int>(plane.height_in_blocks); ++y) {
      JBLOCKROW row =
          *info.mem->access_virt_barray(reinterpret_cast<j_common_ptr>(&info), planes[c], y, 1, TRUE);
      for (int x = 0; x < static_cast<int>(plane.width_in_blocks); ++x) {
        if (kept(y / plane.v_samp_factor, x / plane.h_samp_factor) == 0)
          std::memset(row[x], 0, sizeof(JBLOCK));
      }
    }
  }
}

Result<std::string> copyOfJpeg(std::string_view bytes, cv::Size upright_px, const Outline& outline) {
  JpegReader reader;
  if (const Result<void> read = reader.readHeader(bytes); !read) return failure(read.error());
  jpeg_decompress_struct& from = reader.info();
  from.mem->max_memory_to_use = kMaxCoefficientBytes;
  const cv::Mat1b kept = cellsWithin(outline, upright_px, reader.orientation(),
                                     {1.0 * from.image_width / DCTSIZE / from.max_h_samp_factor,
                                      1.0 * from.image_height / DCTSIZE / from.max_v_samp_factor});
  std::string exif("Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0"sv);
  exif[exif.find('?')] = static_cast<char>(reader.orientation());
  const std::string profile = reader.profile();

  return reader.written([&](jpeg_compress_struct& to) {
    jvirt_barray_ptr* planes = jpeg_read_coefficients(&from);
    wipeBlocks(from, planes, kept);
    jpeg_copy_critical_parameters(&from, &to);
    to.restart_in_rows = 1;  // Lets two cores decode it.
    jpeg_write_coefficients(&to, planes);
    jpeg_write_marker(&to, JPEG_APP0 + 1, unsignedData(exif), exif.size());
    if (!profile.empty()) jpeg_write_icc_profile(&to, unsignedData(profile), profile.size());
  });
}

}  // namespace

std::string barePng(std::string_view png) {
  const std::vector<std::string_view> chunks = pngChunks(png);
  if (chunks.empty()) return {};
  std::string bare(png.begin(), chunks.front().begin());
  for (const std::string_view chunk : chunks) {
    const std::string_view name = nameOfChunk(chunk);
    if (name == "iCCP" || name == "gAMA" || name == "eXIf") return {};
    if (name == "IHDR" || name == "PLTE" || name == "tRNS" || name == "IDAT" || name == "IEND") bare += chunk;
  }
  return bare;
}

std::string withoutMetadata(std::string_view bytes, const Photo& decoded) {
  if (std::string bare = barePng(bytes); !bare.empty()) return bare;
  const double right = decoded.bgr.cols;
  const double bottom = decoded.bgr.rows;
  return onlyRegion(bytes, decoded, {{-1, -1}, {right, -1}, {right, bottom}, {-1, bottom}});
}

std::string onlyRegion(std::string_view bytes, const Photo& decoded, const Outline& outline) {
  const cv::Size size = decoded.bgr.size();
  if (Result<std::string> jpeg = copyOfJpeg(bytes, size, outline)) return std::move(*jpeg);
  cv::Mat3b region(size, cv::Vec3b::all(kWipedLevel));
  decoded.bgr.copyTo(region, cellsWithin(outline, size, 1, size));
  return barePng(encodePng(region));
}

}  // namespace sleuth
