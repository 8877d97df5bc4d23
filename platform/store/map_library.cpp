#include "platform/store/map_library.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <opencv2/core/utility.hpp>

#include "platform/store/files.h"
#include "platform/store/folders.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

// Each thread holds a decoded blank while the cache is cold.
constexpr int kMaxLoadingThreads = 4;
constexpr size_t kSpareCacheEntries = 1000;

Result<LibraryEntry> loadEntry(const fs::path& file, const FingerprintCache& cache) {
  Result<std::string> text = readMapText(file);
  if (!text) return failure(text.error());
  Result<MapFile> map_file = cache.summaryOf(*text, file);
  if (!map_file) return failure(map_file.error());
  const auto shared = std::make_shared<const MapFile>(std::move(*map_file));
  Result<Fingerprint> fingerprint = cache.glanceFor(shared);
  if (!fingerprint) return failure(fingerprint.error());
  return LibraryEntry{shared, std::make_shared<const std::string>(std::move(*text)),
                      std::make_shared<const Fingerprint>(std::move(*fingerprint))};
}

std::vector<Result<LibraryEntry>> loadEntries(const std::vector<fs::path>& files,
                                              const FingerprintCache& cache) {
  std::vector<Result<LibraryEntry>> entries(files.size());
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    for (size_t i = next++; i < files.size(); i = next++) entries[i] = loadEntry(files[i], cache);
  };
  const int threads = std::min({cv::getNumberOfCPUs(), kMaxLoadingThreads, static_cast<int>(files.size())});
  std::vector<std::future<void>> workers;
  for (int i = 1; i < threads; ++i) workers.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& worker : workers) worker.get();
  return entries;
}

void addFolder(const fs::path& folder, const FingerprintCache& cache, MapLibrary& library) {
  const Result<std::vector<fs::path>> files = jsonFilesIn(folder);
  if (!files) {
    library.warnings.push_back(files.error());
    return;
  }
  const std::vector<Result<LibraryEntry>> loaded = loadEntries(*files, cache);
  std::vector<LibraryEntry> added;
  std::map<std::string, fs::path> file_by_id;
  for (size_t i = 0; i < loaded.size(); ++i) {
    const fs::path& file = (*files)[i];
    if (!loaded[i]) {
      if (holdsOtherJson(file)) continue;
      library.warnings.push_back(message("library.left_out", "A map was left out. {0}", loaded[i].error()));
      continue;
    }
    added.push_back(*loaded[i]);
    const auto [first, is_new] = file_by_id.emplace(added.back().map_file->map.id, file);
    if (!is_new) {
      library.warnings.push_back(message("library.same_id",
                                         R"({0} and {1} both have the id "{2}". Change one.)",
                                         utf8Of(first->second), utf8Of(file), first->first));
    }
  }
  std::erase_if(library.entries,
                [&](const LibraryEntry& old) { return file_by_id.contains(old.map_file->map.id); });
  library.entries.insert(library.entries.end(), added.begin(), added.end());
}

Message whyEmpty(const std::vector<fs::path>& folders, const std::vector<Message>& warnings) {
  if (!warnings.empty())
    return message("unreadable_file.no_good_map", "No map can be used. {0}", warnings.front());
  std::string names;
  for (const fs::path& folder : folders) names += (names.empty() ? "" : ", ") + utf8Of(folder);
  return message("unreadable_file.no_maps",
                 "There is no map in {0}. Name a folder that holds maps (.json files).", names);
}

}  // namespace

// Hidden files are passed over: macOS leaves a "._room.json" beside each file on a memory stick.
Result<std::vector<fs::path>> jsonFilesIn(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator next(folder, error); !error && next != fs::end(next); next.increment(error)) {
    const fs::path& file = next->path();
    const bool is_json = file.extension() == ".json" || file.extension() == ".JSON";
    std::error_code ignored;
    if (is_json && !utf8Of(file.filename()).starts_with('.') && !next->is_other(ignored))
      files.push_back(file);
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    return failure("unreadable_file.maps_folder", "The folder {0} cannot be read ({1}).", utf8Of(folder),
                   error.message());
  }
  std::ranges::sort(files);
  return files;
}

Result<MapLibrary> loadFolders(const std::vector<fs::path>& folders, const FingerprintCache& cache) {
  MapLibrary library;
  for (const fs::path& folder : folders) addFolder(folder, cache, library);
  if (library.entries.empty()) return failure(whyEmpty(folders, library.warnings));
  cache.prune(library.entries.size() + kSpareCacheEntries);
  return library;
}

Result<MapLibrary> loadLibrary(const fs::path& maps, const FingerprintCache& cache) {
  if (maps.empty()) return loadFolders({bundledMapsFolder(), userMapsFolder()}, cache);
  if (std::error_code ignored; fs::is_directory(maps, ignored)) return loadFolders({maps}, cache);
  Result<LibraryEntry> entry = loadEntry(maps, cache);
  if (!entry) return failure(entry.error());
  return MapLibrary{.entries = {std::move(*entry)}};
}

bool isBlankOfAMap(const fs::path& file) {
  const auto neighbours = jsonFilesIn(file.has_parent_path() ? file.parent_path() : ".");
  return neighbours && std::ranges::any_of(*neighbours, [&](const fs::path& neighbour) {
           const Result<MapFile> map_file = loadMap(neighbour);
           std::error_code ignored;
           return map_file && fs::equivalent(map_file->image_file, file, ignored);
         });
}

}  // namespace sleuth
