#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "boardmap/message.h"
#include "platform/pictures/decode.h"
#include "vision/photo.h"

namespace sleuth {

// Enough for an uncompressed scan of an A3 sheet at 600 dpi and 16 bits.
inline constexpr std::uintmax_t kMaxPhotoBytes = 500'000'000;

// A file of pictures, read once: a PDF or a TIFF may have several pages. Copies share the bytes.
// Refuses with unreadable_file, naming the file.
class PhotoFile {
 public:
  static Result<PhotoFile> open(const std::filesystem::path& file, const DecodeOptions& options = {});

  [[nodiscard]] int pageCount() const { return pages_.count(); }
  // Pages count from 0. Several threads may decode at once.
  [[nodiscard]] Result<Photo> decode(int page) const;

 private:
  PhotoFile(std::string name, std::shared_ptr<const std::string> bytes, const PhotoPages& pages)
      : name_(std::move(name)), bytes_(std::move(bytes)), pages_(pages) {}

  std::string name_;
  std::shared_ptr<const std::string> bytes_;
  PhotoPages pages_;
};

// The first page of a PhotoFile.
Result<Photo> loadPhoto(const std::filesystem::path& file, const DecodeOptions& options = {});

}  // namespace sleuth
