#include "platform/pictures/tiff_file.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

namespace sleuth {

TiffFile::TiffFile(std::string_view bytes, std::int64_t max_allocation_bytes) : bytes_(bytes) {
  const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                 TIFFOpenOptionsFree);
  if (!options) return;
  TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), max_allocation_bytes);
  TIFFOpenOptionsSetErrorHandlerExtR(
      options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
  TIFFOpenOptionsSetWarningHandlerExtR(options.get(), onWarning, this);
  const auto write = [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; };
  const auto close = [](thandle_t) { return 0; };
  const auto size = [](thandle_t handle) -> toff_t { return static_cast<TiffFile*>(handle)->bytes_.size(); };
  tiff_ =
      TIFFClientOpenExt("photo", "rm", this, read, write, seek, close, size, nullptr, nullptr, options.get());
}

TiffFile::~TiffFile() {
  if (tiff_ != nullptr) TIFFClose(tiff_);
}

tmsize_t TiffFile::read(thandle_t handle, void* to, tmsize_t count) {
  auto& file = *static_cast<TiffFile*>(handle);
  const size_t from = std::min<std::uint64_t>(file.position_, file.bytes_.size());
  const auto copied = static_cast<tmsize_t>(file.bytes_.copy(static_cast<char*>(to), count, from));
  file.position_ += copied;
  if (copied < count) file.ran_out_ = true;
  return copied;
}

toff_t TiffFile::seek(thandle_t handle, toff_t offset, int origin) {
  auto& file = *static_cast<TiffFile*>(handle);
  if (origin == SEEK_CUR) offset += file.position_;
  if (origin == SEEK_END) offset += file.bytes_.size();
  return file.position_ = offset;
}

int TiffFile::onWarning(TIFF* /*tiff*/, void* handle, const char* /*source*/, const char* pattern,
                        va_list arguments) {
  std::array<char, 256> buffer{};
  std::vsnprintf(buffer.data(), buffer.size(), pattern, arguments);
  const std::string_view text = buffer.data();
  for (const char* sign : {"remature", "bad Huffman code", "instead of RST", "Line length mismatch"}) {
    if (text.find(sign) != std::string_view::npos) static_cast<TiffFile*>(handle)->lost_pixels_ = true;
  }
  return 1;
}

}  // namespace sleuth
