#pragma once

#include <tiffio.h>

#include <cstdint>
#include <string_view>

namespace sleuth {

// A TIFF in memory, opened by libtiff at its first page. It prints nothing.
class TiffFile {
 public:
  TiffFile(std::string_view bytes, std::int64_t max_allocation_bytes);
  ~TiffFile();
  TiffFile(const TiffFile&) = delete;
  TiffFile& operator=(const TiffFile&) = delete;
  TiffFile(TiffFile&&) = delete;
  TiffFile& operator=(TiffFile&&) = delete;

  // Null if it could not be opened.
  [[nodiscard]] TIFF* get() const { return tiff_; }
  // Something that the file points to lies beyond its end.
  [[nodiscard]] bool ranOut() const { return ran_out_; }
  // A codec found pixels missing, which to libtiff is only worth a warning.
  [[nodiscard]] bool lostPixels() const { return lost_pixels_; }

  // A tag of the current page, or its default, or zero. `Value` must be the type that libtiff has for it.
  template <typename Value>
  [[nodiscard]] Value field(std::uint32_t tag) const {
    Value value{};
    TIFFGetFieldDefaulted(tiff_, tag, &value);
    return value;
  }

 private:
  static tmsize_t read(thandle_t handle, void* to, tmsize_t count);
  static toff_t seek(thandle_t handle, toff_t offset, int origin);
  static int onWarning(TIFF* tiff, void* handle, const char* source, const char* pattern, va_list arguments);

  std::string_view bytes_;
  std::uint64_t position_ = 0;
  bool ran_out_ = false;
  bool lost_pixels_ = false;
  TIFF* tiff_ = nullptr;
};

}  // namespace sleuth
