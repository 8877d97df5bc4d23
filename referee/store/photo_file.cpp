#include "referee/store/photo_file.h"

#include "referee/store/files.h"
#include "vision/photo/decode.h"

namespace sleuth {
namespace {

// Enough for an uncompressed scan of an A3 sheet at 600 dpi and 16 bits.
constexpr std::uintmax_t kMaxPhotoBytes = 500 * kMegabyte;

}  // namespace

Result<Photo> loadPhoto(const std::filesystem::path& file) {
  const Result<std::string> bytes = readFile(file, kMaxPhotoBytes);
  if (!bytes) return failure(bytes.error());
  Result<Photo> photo = decodePhoto(*bytes);
  if (!photo) return failure("unreadable_file.picture", "{0}: {1}", utf8Of(file), photo.error());
  return photo;
}

}  // namespace sleuth
