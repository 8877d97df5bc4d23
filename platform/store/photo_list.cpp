#include "platform/store/photo_list.h"

#include <algorithm>
#include <array>

#include "platform/pictures/decode.h"
#include "platform/store/files.h"
#include "platform/store/text.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

// By its name or its content, so that a broken "room.jpg" is reported and "notes.txt" is not.
bool isMeantAsPicture(const fs::path& file) {
  constexpr std::array<std::string_view, 13> kExtensions{".jpg", ".jpeg", ".png",  ".heic", ".heif",
                                                         ".tif", ".tiff", ".webp", ".bmp",  ".gif",
                                                         ".pdf", ".jxl",  ".avif"};
  constexpr size_t kHeadBytes = 1024;
  if (std::ranges::count(kExtensions, plainLettersOf(utf8Of(file.extension()))) > 0) return true;
  return looksLikePicture(startOfFile(file, kHeadBytes));
}

// Every run of digits is padded to one length.
std::string sortKeyOf(const std::string& name) {
  constexpr size_t kDigits = 20;
  std::string key;
  for (size_t at = 0; at < name.size();) {
    const size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
    if (digits > 0) key.append(kDigits - std::min(digits, kDigits), '0');
    key.append(name, at, std::max<size_t>(digits, 1));
    at += std::max<size_t>(digits, 1);
  }
  return plainLettersOf(key);
}

void addFolder(const std::string& folder, std::vector<ListedPhoto>& photos) {
  std::vector<std::pair<std::string, std::string>> found;
  std::error_code error;
  for (fs::directory_iterator next(pathFromUtf8(folder), error); !error && next != fs::end(next);
       next.increment(error)) {
    const std::string name = utf8Of(next->path().filename());
    std::error_code ignored;
    // Hidden files are thumbnails and the like, and reading a pipe would wait for ever.
    if (name.starts_with('.') || next->is_directory(ignored) || next->is_other(ignored)) continue;
    if (isMeantAsPicture(next->path())) found.emplace_back(sortKeyOf(name), utf8Of(next->path()));
  }
  std::ranges::sort(found);
  for (auto& [key, name] : found) photos.push_back({std::move(name)});
  if (error) {
    photos.push_back({folder, message("unreadable_file.photo_folder",
                                      "The folder {0} cannot be read ({1}). Check its permissions.", folder,
                                      error.message())});
  } else if (found.empty()) {
    photos.push_back(
        {folder,
         message("unreadable_file.no_photos",
                 "There is no picture directly in the folder {0}. Name the folder that holds the photos.",
                 folder)});
  }
}

}  // namespace

PhotoList listPhotos(const std::vector<std::string>& names) {
  PhotoList list{.several = names.size() > 1};
  for (const std::string& name : names) {
    if (std::error_code ignored; fs::is_directory(pathFromUtf8(name), ignored)) {
      list.several = true;
      addFolder(name, list.photos);
    } else {
      list.photos.push_back({name});
    }
  }
  return list;
}

}  // namespace sleuth
