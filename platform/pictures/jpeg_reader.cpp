#include "platform/pictures/jpeg_reader.h"

#include <jerror.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "platform/pictures/bytes.h"
#include "platform/pictures/decoders.h"

namespace sleuth {
namespace {

constexpr int kExifSegment = JPEG_APP0 + 1;
constexpr int kProfileSegment = JPEG_APP0 + 2;
constexpr unsigned kMaxSegmentBytes = 0xFFFF;

// 1 (upright) if the segment has no orientation, or is damaged.
int exifOrientation(std::string_view segment) {
  constexpr std::string_view kHeader("Exif\0\0", 6);
  constexpr std::uint32_t kOrientationTag = 0x0112;
  constexpr size_t kEntryBytes = 12;
  if (!segment.starts_with(kHeader)) return 1;
  const std::string_view tiff = segment.substr(kHeader.size());
  const std::endian order = tiff.starts_with("MM") ? std::endian::big : std::endian::little;
  const std::uint64_t directory = numberAt(tiff, 4, 4, order);
  for (std::uint64_t i = 0; i < numberAt(tiff, directory, 2, order); ++i) {
    const std::uint64_t entry = directory + 2 + (i * kEntryBytes);
    const std::uint64_t value = numberAt(tiff, entry + 8, 2, order);
    if (numberAt(tiff, entry, 2, order) == kOrientationTag && value >= 1 && value <= 8)
      return static_cast<int>(value);
  }
  return 1;
}

}  // namespace

void JpegReader::abandon(j_common_ptr info) {
  std::longjmp(static_cast<JpegReader*>(info->client_data)->escape_, 1);
}

// libjpeg would fill in what is lost with grey, and half a photo must never be scored.
void JpegReader::onWarning(j_common_ptr info, int /*level*/) {
  const int code = info->err->msg_code;
  if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_MUST_RESYNC ||
      code == JWRN_HUFF_BAD_CODE || code == JWRN_BOGUS_PROGRESSION) {
    abandon(info);
  }
}

JpegReader::JpegReader() {
  info_.err = jpeg_std_error(&errors_);
  info_.client_data = this;
  errors_.error_exit = abandon;
  errors_.emit_message = onWarning;
}

JpegReader::~JpegReader() { jpeg_destroy_decompress(&info_); }

Result<void> JpegReader::readHeader(std::string_view bytes) {
  return guarded([&] {
    jpeg_create_decompress(&info_);
    jpeg_mem_src(&info_, unsignedData(bytes), bytes.size());
    jpeg_save_markers(&info_, kExifSegment, kMaxSegmentBytes);
    jpeg_save_markers(&info_, kProfileSegment, kMaxSegmentBytes);
    jpeg_read_header(&info_, TRUE);
  });
}

Result<StoredPicture> JpegReader::start(int eighths) {
  const bool cmyk = info_.out_color_space == JCS_CMYK;
  if (!cmyk) info_.out_color_space = JCS_EXT_BGR;
  info_.scale_num = eighths;
  info_.scale_denom = kEighths;
  info_.do_block_smoothing = FALSE;  // A copy of a progressive JPEG could not repeat it.
  const std::string icc_profile = profile();
  if (const Result<void> started = guarded([&] { jpeg_start_decompress(&info_); }); !started)
    return failure(started.error());
  return StoredPicture{.size = {static_cast<int>(info_.output_width), static_cast<int>(info_.output_height)},
                       .is_cmyk = cmyk,
                       .exif_orientation = orientation(),
                       .icc_profile = icc_profile};
}

std::string JpegReader::profile() {
  JOCTET* bytes = nullptr;
  unsigned count = 0;
  if (!guarded([&] { jpeg_read_icc_profile(&info_, &bytes, &count); })) return {};
  const std::unique_ptr<JOCTET, void (*)(void*)> owner(bytes, std::free);
  return std::string(viewOfBytes(bytes, count));
}

void JpegReader::continueFrom(std::string_view coded) {  // NOLINT(readability-make-member-function-const)
  info_.src->next_input_byte = unsignedData(coded);
  info_.src->bytes_in_buffer = coded.size();
}

Result<void> JpegReader::readRows(cv::Mat& strip) {
  std::vector<JSAMPROW> rows(strip.rows);
  for (int y = 0; y < strip.rows; ++y) rows[y] = strip.ptr(y);
  return guarded([&] {
    for (JDIMENSION done = 0; done < rows.size();) {
      done += jpeg_read_scanlines(&info_, &rows[done], static_cast<JDIMENSION>(rows.size()) - done);
    }
  });
}

Result<std::string> JpegReader::written(const std::function<void(jpeg_compress_struct&)>& call) {
  jpeg_compress_struct to{.err = &errors_, .client_data = this};
  unsigned char* bytes = nullptr;
  unsigned long count = 0;  // NOLINT(google-runtime-int): libjpeg's type.
  const Result<void> done = guarded([&] {
    jpeg_create_compress(&to);
    jpeg_mem_dest(&to, &bytes, &count);
    call(to);
    jpeg_finish_compress(&to);
  });
  // Until it is ended, `bytes` may name a buffer that was outgrown and freed.
  if (!done && to.dest != nullptr) to.dest->term_destination(&to);
  jpeg_destroy_compress(&to);
  const std::unique_ptr<unsigned char, void (*)(void*)> owner(bytes, std::free);
  return done.map([&] { return std::string(viewOfBytes(bytes, count)); });
}

int JpegReader::orientation() const {
  for (auto* marker = info_.marker_list; marker != nullptr; marker = marker->next) {
    if (marker->marker != kExifSegment) continue;
    if (const int found = exifOrientation(viewOfBytes(marker->data, marker->data_length)); found != 1)
      return found;
  }
  return 1;
}

Message JpegReader::fault() {
  if (errors_.msg_code == JWRN_JPEG_EOF) return cutShort("JPEG");
  if (errors_.msg_code == JERR_OUT_OF_MEMORY) return outOfMemory();
  std::array<char, JMSG_LENGTH_MAX> cause{};
  errors_.format_message(reinterpret_cast<j_common_ptr>(&info_), cause.data());
  return message("unreadable_file.damaged_jpeg", "The JPEG is damaged ({0}). Copy or send it again.",
                 cause.data());
}

}  // namespace sleuth
