#include "platform/store/photo_file.h"

#include "platform/store/files.h"

namespace sleuth {
namespace {

Message inFile(const std::string& name, const Message& fault) {
  return message("unreadable_file.picture", "{0}: {1}", name, fault);
}

}  // namespace

Result<PhotoFile> PhotoFile::open(const std::filesystem::path& file, const DecodeOptions& options) {
  Result<std::string> read = readFile(file, kMaxPhotoBytes);
  if (!read) return failure(read.error());
  auto bytes = std::make_shared<const std::string>(std::move(*read));
  const Result<PhotoPages> pages = PhotoPages::open(*bytes, options);
  if (!pages) return failure(inFile(utf8Of(file), pages.error()));
  return PhotoFile(utf8Of(file), std::move(bytes), *pages);
}

Result<Photo> PhotoFile::decode(int page) const {
  Result<Photo> photo = pages_.decode(page);
  if (photo) return photo;
  if (pageCount() == 1) return failure(inFile(name_, photo.error()));
  return failure("unreadable_file.page", "{0}, page {1}: {2}", name_, page + 1, photo.error());
}

Result<Photo> loadPhoto(const std::filesystem::path& file, const DecodeOptions& options) {
  return PhotoFile::open(file, options).and_then([](const PhotoFile& opened) { return opened.decode(0); });
}

}  // namespace sleuth
