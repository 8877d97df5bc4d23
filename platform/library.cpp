#include "platform/library.h"

#include "boardmap/map_json.h"
#include "platform/pictures/launch.h"
#include "platform/pictures/shareable.h"
#include "platform/store/files.h"
#include "platform/store/folders.h"
#include "platform/store/map_library.h"
#include "platform/store/map_saving.h"
#include "platform/store/photo_file.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

// The blank has just been decoded to find its sheet, so a plain PNG need not be again.
Result<std::string> blankFileOf(const MapFile& stored) {
  std::string png = readFile(stored.image_file, kMaxPhotoBytes).map(barePng).value_or("");
  if (!png.empty()) return png;
  return readImageOf(stored).map([](MapImage image) { return std::move(image.bytes); });
}

KnownMap knownOf(const LibraryEntry& entry) {
  const std::shared_ptr<const MapFile>& stored = entry.map_file;
  return {.map = stored->map,
          .file = utf8Of(stored->file),
          .fingerprint = entry.fingerprint,
          .load_blank = [stored] { return loadBlank(*stored); },
          .read_blank = [stored] { return blankFileOf(*stored); },
          .load_whole = [stored, text = entry.map_text] { return parseMap(*text, utf8Of(stored->file)); }};
}

Result<Library> load(const fs::path& maps, const std::vector<fs::path>& more, const FingerprintCache& cache) {
  const bool has_only_more = !more.empty() && jsonFilesIn(maps).map(std::ranges::empty).value_or(false);
  return (has_only_more ? MapLibrary() : loadLibrary(maps, cache)).map([&](const MapLibrary& stored) {
    std::vector<KnownMap> known;
    std::ranges::transform(stored.entries, std::back_inserter(known), knownOf);
    for (const fs::path& file : more) {
      const Result<MapLibrary> single = loadLibrary(file, cache);
      if (!single) continue;
      std::erase_if(
          known, [&](const KnownMap& old) { return old.map.id == single->entries.front().map_file->map.id; });
      known.push_back(knownOf(single->entries.front()));
    }
    return libraryOf(std::move(known), stored.warnings);
  });
}

}  // namespace

Referee refereeFor(const fs::path& maps, const std::vector<fs::path>& more) {
  return Referee([loading = std::async(kBeside, load, maps, more, FingerprintCache(userCacheFolder()))
                                .share()]() -> const Result<Library>& { return loading.get(); });
}

}  // namespace sleuth
