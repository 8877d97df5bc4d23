#include "platform/store/map_file.h"

#include <algorithm>

#include "boardmap/json_reader.h"
#include "boardmap/map_json.h"
#include "platform/store/files.h"
#include "platform/store/photo_file.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kMaxMapBytes = 20 * kMegabyte;
constexpr int kMinBlankSidePx = 64;

bool isWithin(const fs::path& file, const fs::path& folder) {
  return !folder.empty() && std::ranges::mismatch(folder, file).in1 == folder.end();
}

// Where the map is itself a link, the image may also lie with the map that it points to.
bool leadsOutside(const fs::path& map_file, const fs::path& image) {
  if (image.has_root_path() || *image.begin() == "..") return true;
  std::error_code error;
  fs::path file = map_file.parent_path();
  bool has_link = false;
  for (const fs::path& part : image) {
    file /= part;
    has_link = has_link || fs::is_symlink(file, error);
  }
  if (!has_link) return false;
  const fs::path real = fs::canonical(file, error);
  return !isWithin(real, fs::canonical(map_file.parent_path() / ".", error)) &&
         !isWithin(real, fs::canonical(map_file, error).parent_path());
}

}  // namespace

Result<MapFile> loadMap(const fs::path& file) {
  return readMapText(file).and_then([&](const std::string& text) { return mapFileOf(text, file); });
}

Result<std::string> readMapText(const fs::path& file) { return readFile(file, kMaxMapBytes); }

Result<MapFile> mapFileOf(std::string_view text, const fs::path& file) {
  Result<BoardMap> map = parseMap(text, utf8Of(file));
  if (!map) return failure(map.error());
  std::string image_name = map->image;
  std::ranges::replace(image_name, '\\', '/');  // As it is typed on Windows.
  const fs::path image = pathFromUtf8(image_name).lexically_normal();
  if (leadsOutside(file, image)) {
    return failure(
        "unreadable_file.image_outside",
        R"({0}: its image "{1}" is outside the map's folder. Put it beside the map, and give only its name.)",
        utf8Of(file), map->image);
  }
  return MapFile{std::move(*map), file, file.parent_path() / image};
}

Result<cv::Mat3b> loadBlank(const MapFile& map_file) {
  // Reading a pipe or a device might never end.
  if (std::error_code ignored; fs::is_other(map_file.image_file, ignored)) {
    return failure("unreadable_file.map_image_kind",
                   "{0}: its image is not an ordinary file. Name a picture.", utf8Of(map_file.file));
  }
  const Result<Photo> blank = loadPhoto(map_file.image_file);
  if (!blank) {
    return failure("unreadable_file.map_image", "{0}: its image cannot be used. {1}", utf8Of(map_file.file),
                   blank.error());
  }
  if (std::min(blank->bgr.cols, blank->bgr.rows) < kMinBlankSidePx) {
    return failure("unreadable_file.small_map_image",
                   "{0}: its image is only {1} x {2} pixels. Use one with about 7 pixels to a millimetre.",
                   utf8Of(map_file.file), blank->bgr.cols, blank->bgr.rows);
  }
  return blank->bgr;
}

bool holdsOtherJson(const fs::path& file) {
  const Result<std::string> text = readFile(file, kMaxMapBytes);
  if (!text || text->find(kMapFormat) != std::string::npos) return false;
  return readJson(*text, {}, [](const JsonValue& root) { return !root.find("features"); }).value_or(false);
}

}  // namespace sleuth
