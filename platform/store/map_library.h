#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "platform/store/fingerprint_cache.h"
#include "platform/store/map_file.h"

namespace sleuth {

struct LibraryEntry {
  std::shared_ptr<const MapFile> map_file;  // Its summary.
  std::shared_ptr<const std::string> map_text;
  std::shared_ptr<const Fingerprint> fingerprint;
};

// The maps that a photo is looked for among.
struct MapLibrary {
  std::vector<LibraryEntry> entries;  // Never empty.
  std::vector<Message> warnings;      // Such as a map in a folder that had to be left out.
};

// One map file, the maps directly in a folder, or for an empty path the bundled maps and the user's own.
// Refuses with unreadable_file if that gives no map.
Result<MapLibrary> loadLibrary(const std::filesystem::path& maps, const FingerprintCache& cache);

// A map replaces one with the same id from an earlier folder. A folder that does not exist is passed over.
Result<MapLibrary> loadFolders(const std::vector<std::filesystem::path>& folders,
                               const FingerprintCache& cache);

// Sorted. None for a folder that does not exist.
Result<std::vector<std::filesystem::path>> jsonFilesIn(const std::filesystem::path& folder);

// True if a map in the same folder has this file as its image.
bool isBlankOfAMap(const std::filesystem::path& file);

}  // namespace sleuth
