#include "platform/store/map_archive.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "boardmap/json_reader.h"
#include "boardmap/map_json.h"
#include "platform/pictures/base64.h"
#include "platform/pictures/decode.h"
#include "platform/pictures/shareable.h"
#include "platform/store/files.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kArchiveFormat = "sleuth-map-library";
constexpr int kArchiveVersion = 1;
constexpr std::uintmax_t kMaxArchiveBytes = 500 * kMegabyte;
constexpr size_t kMaxArchiveMaps = 1000;

struct PackedMap {
  BoardMap map;
  MapImage image;
};

PackedMap readPackedMap(const JsonValue& entry, size_t number) {
  Result<BoardMap> map = parseMap(entry.at("map").without({}).dump(),
                                  textOf(message("archive.map_number", "map number {0}", number)));
  if (!map) throw JsonFault(map.error());
  const std::string image = fromBase64(entry.at("image_base64").text()).value_or("");
  const Result<Photo> photo = decodePhoto(image);
  if (!photo) {
    throw JsonFault(message("archive.bad_image",
                            R"(the image of "{0}" is damaged. Export the library again. {1})", map->id,
                            photo.error()));
  }
  return {std::move(*map), {withoutMetadata(image, *photo)}};
}

std::vector<PackedMap> readArchive(const JsonValue& root) {
  readHeader(root, kArchiveFormat, kArchiveVersion);
  std::vector<PackedMap> maps;
  std::set<std::string> ids;
  const std::vector<JsonValue> entries = root.at("maps").items();
  if (entries.size() > kMaxArchiveMaps)
    throw JsonFault(
        message("archive.too_many", "it holds more than the limit of {0} maps.", kMaxArchiveMaps));
  for (const JsonValue& entry : entries) {
    maps.push_back(readPackedMap(entry, maps.size() + 1));
    if (!ids.insert(maps.back().map.id).second)
      throw JsonFault(message("archive.same_id", R"(two of its maps have the id "{0}". Change one.)",
                              maps.back().map.id));
  }
  return maps;
}

bool hasFormat(const std::string& text, std::string_view format) {
  return readJson(text, {}, [&](const JsonValue& root) { return root.at("format").keyword() == format; })
      .value_or(false);
}

Result<std::vector<PackedMap>> readMaps(const fs::path& file) {
  const Result<std::string> text = readFile(file, kMaxArchiveBytes);
  if (!text) return failure(text.error());
  if (!hasFormat(*text, kMapFormat)) return readJson(*text, utf8Of(file), readArchive);
  return loadMap(file).and_then([](const MapFile& map_file) {
    return readImageOf(map_file).map([&](MapImage image) {
      return std::vector<PackedMap>{{map_file.map, std::move(image)}};
    });
  });
}

bool isSame(PackedMap packed, const MapFile& own) {
  packed.map.image = own.map.image;
  const Result<MapImage> image = readImageOf(own);
  return packed.map == own.map && image && image->bytes == packed.image.bytes;
}

Result<void> checkArchiveOutput(const fs::path& file, IfTaken if_taken) {
  if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return {};
  if (!hasFormat(readFile(file, kMaxArchiveBytes).value_or(""), kArchiveFormat)) {
    return failure("unwritable_file.not_an_export",
                   "{0} exists and is not an export of maps. Choose another name.", utf8Of(file));
  }
  if (if_taken == IfTaken::kReplace) return {};
  return failure("unwritable_file.export_exists",
                 "{0} holds an earlier export. Choose another name, or replace it.", utf8Of(file));
}

Result<size_t> writeArchive(const MapShelf& shelf, const fs::path& file) {
  const auto refusal = [](const Message& why) {
    return failure("unreadable_file.export", "Nothing was exported. Mend or remove this map first: {0}", why);
  };
  const MapShelf::Contents contents = shelf.contents();
  if (!contents.faults.empty()) return refusal(contents.faults.front());
  if (contents.maps.empty())
    return failure("unreadable_file.empty_library",
                   "Your library has no maps yet, so there is nothing to export.");
  std::vector<std::string> entries;
  std::set<std::string> ids;
  for (const MapFile& map_file : contents.maps) {
    if (!ids.insert(map_file.map.id).second)
      return refusal(message("archive.id_twice", "{0} has the id of another map.", utf8Of(map_file.file)));
    const Result<MapImage> image = readImageOf(map_file);
    if (!image) return refusal(image.error());
    entries.push_back(fmt::format("{{\"map\": {}, \"image_base64\": \"{}\"}}", mapToJson(map_file.map),
                                  toBase64(image->bytes)));
  }
  const std::string text = fmt::format("{{\"format\": \"{}\", \"version\": {}, \"maps\": [\n{}\n]}}\n",
                                       kArchiveFormat, kArchiveVersion, fmt::join(entries, ",\n"));
  // What could not be imported is no backup.
  if (text.size() > kMaxArchiveBytes || entries.size() > kMaxArchiveMaps ||
      !hasFormat(text, kArchiveFormat)) {
    return failure("unwritable_file.export_too_large",
                   "The library is over the limits for one file. Copy its folder {0} instead.",
                   utf8Of(shelf.folder()));
  }
  return saveFile(file, text).map([&] { return entries.size(); });
}

Result<std::vector<ImportedMap>> addAll(const MapShelf& shelf, const std::vector<PackedMap>& maps,
                                        IfTaken if_taken) {
  using enum ImportedMap::Outcome;
  std::vector<ImportedMap> imported;
  for (const PackedMap& packed : maps) {
    ImportedMap::Outcome outcome = kAdded;
    if (const std::optional<MapFile> own = shelf.find(packed.map.id)) {
      outcome = if_taken == IfTaken::kReplace ? kReplaced : kConflict;
      if (isSame(packed, *own)) outcome = kAlreadyThere;
    }
    if (outcome == kAdded || outcome == kReplaced) {
      if (const Result<MapFile> saved = shelf.add(packed.map, packed.image, if_taken); !saved) {
        return failure("unwritable_file.import",
                       "The import stopped after {0} of {1} maps, and can be run again. {2}", imported.size(),
                       maps.size(), saved.error());
      }
    }
    imported.push_back({packed.map.id, outcome});
  }
  return imported;
}

}  // namespace

Result<size_t> exportMaps(const MapShelf& shelf, const fs::path& file, IfTaken if_taken) {
  return whileLocked(shelf.folder(), [&] {
    return checkArchiveOutput(file, if_taken).and_then([&] { return writeArchive(shelf, file); });
  });
}

Result<std::vector<ImportedMap>> importMaps(const MapShelf& shelf, const fs::path& file, IfTaken if_taken) {
  const Result<std::vector<PackedMap>> maps = readMaps(file);
  if (!maps) return failure(maps.error());
  return shelf.makeFolder().and_then(
      [&] { return whileLocked(shelf.folder(), [&] { return addAll(shelf, *maps, if_taken); }); });
}

}  // namespace sleuth
