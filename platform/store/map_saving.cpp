#include "platform/store/map_saving.h"

#include <algorithm>
#include <array>

#include "boardmap/map_json.h"
#include "boardmap/plain_text.h"
#include "mapping/draft.h"
#include "platform/pictures/encode.h"
#include "platform/pictures/shareable.h"
#include "platform/store/files.h"
#include "platform/store/map_library.h"
#include "platform/store/own_picture.h"
#include "platform/store/text.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kMaxImageBytes = 500 * kMegabyte;

bool isTaken(const fs::path& file) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(file, ignored));
}

// Whatever an edit made of the map, a file that cannot be read back is never written.
Result<std::string> checkedJson(const BoardMap& map, const fs::path& file) {
  std::string json = mapToJson(map);
  const auto read = checkOneLine(map.name + map.id).and_then([&] { return parseMap(json, utf8Of(file)); });
  if (!read) return failure("unwritable_file.bad_map", "The map was not saved. {0}", read.error());
  return json;
}

void removeImageIfOurs(const MapFile& former) {
  std::error_code ignored;
  // Maps in other folders are not looked at, so an image that is not beside its map is left.
  const fs::path& image = former.image_file;
  if (image.parent_path() == former.file.parent_path() && !fs::is_symlink(image, ignored) &&
      isOwnPicture(image) && !isBlankOfAMap(image)) {
    fs::remove(image, ignored);
  }
}

Result<MapFile> saveWithImage(BoardMap map, const MapImage& image, const fs::path& file) {
  const Result<MapFile> old = loadMap(file);
  const std::string stem = utf8Of(file.stem());
  const std::string extension = image.bytes.starts_with("\x89PNG") ? ".png" : ".jpg";
  map.image = stem + extension;
  const auto image_file = [&] { return file.parent_path() / pathFromUtf8(map.image); };
  for (int number = 2; isTaken(image_file()) || image_file() == file; ++number)
    map.image = (stem + "-").append(std::to_string(number)).append(extension);

  // The map's own file is written last: until then, the old map and its image are whole.
  const Result<std::string> json = checkedJson(map, file);
  if (!json) return failure(json.error());
  if (const Result<void> saved = saveOwnPicture(image_file(), image.bytes); !saved)
    return failure(saved.error());
  if (const Result<void> saved = saveFile(file, *json); !saved) {
    std::error_code ignored;
    fs::remove(image_file(), ignored);
    return failure(saved.error());
  }
  if (old) removeImageIfOurs(*old);
  return MapFile{map, file, image_file()};
}

bool isDeviceName(std::string_view slug) {
  constexpr std::array<std::string_view, 4> kDevices = {"con", "prn", "aux", "nul"};
  const bool is_port =
      slug.size() == 4 && (slug.starts_with("com") || slug.starts_with("lpt")) && slug[3] <= '9';
  return is_port || std::ranges::find(kDevices, slug) != kDevices.end();
}

}  // namespace

MapImage encodeBlank(const cv::Mat3b& blank) { return {encodeJpeg(blank, kBlankQuality)}; }

Result<MapImage> readImageOf(const MapFile& map_file) {
  return loadBlank(map_file).and_then([&](const cv::Mat3b& blank) {
    return readFile(map_file.image_file, kMaxImageBytes).map([&](const std::string& bytes) {
      return MapImage{withoutMetadata(bytes, {blank})};
    });
  });
}

fs::path folderOfMap(const fs::path& file) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(file, ignored), ignored).parent_path();
}

Result<void> saveMap(const MapFile& map_file) {
  return checkedJson(map_file.map, map_file.file).and_then([&](const std::string& json) {
    return whileLocked(folderOfMap(map_file.file), [&] { return saveFile(map_file.file, json); });
  });
}

Result<void> checkMapOutput(const fs::path& file, IfTaken if_taken) {
  if (!isTaken(file)) return {};
  if (!loadMap(file)) {
    return failure("unwritable_file.not_a_map",
                   "{0} exists and is not a map that can be read. Choose another name.", utf8Of(file));
  }
  if (if_taken == IfTaken::kReplace) return {};
  return failure("unwritable_file.map_exists",
                 "There is a map at {0} already. Choose another name, or replace it.", utf8Of(file));
}

Result<MapFile> saveMapAs(BoardMap map, const MapImage& image, const fs::path& file, IfTaken if_taken) {
  return whileLocked(folderOfMap(file), [&] {
    return checkMapOutput(file, if_taken).and_then([&] {
      return saveWithImage(std::move(map), image, file);
    });
  });
}

Result<void> deleteMapFiles(const MapFile& map_file) {
  return whileLocked(folderOfMap(map_file.file), [&]() -> Result<void> {
    if (std::error_code error; !fs::remove(map_file.file, error) && error) {
      return failure("unwritable_file.remove", "{0} cannot be removed ({1}). Check that its folder is yours.",
                     utf8Of(map_file.file), error.message());
    }
    removeImageIfOurs(map_file);
    return {};
  });
}

std::string slugOf(std::string_view name) {
  constexpr size_t kLongest = 60;
  std::string slug;
  for (const char letter : plainLettersOf(name)) {
    if (slug.size() == kLongest) break;
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      slug += letter;
    } else if (!slug.empty() && slug.back() != '-') {
      slug += '-';
    }
  }
  if (slug.ends_with('-')) slug.pop_back();
  if (slug.empty()) return "map";
  return isDeviceName(slug) ? slug + "-map" : slug;
}

}  // namespace sleuth
