#pragma once

#include <cstddef>
#include <filesystem>

#include "platform/store/map_file.h"
#include "vision/locate/fingerprint.h"

namespace sleuth {

// Keeps each blank's fingerprint from one run to the next. An entry that is stale or damaged is made again,
// and a folder that cannot be written only costs time. Safe to share between threads and processes.
class FingerprintCache {
 public:
  // With an empty path nothing is kept.
  explicit FingerprintCache(std::filesystem::path cache_folder) : folder_(std::move(cache_folder)) {}

  // Fails only if the map's image cannot be read.
  [[nodiscard]] Result<Fingerprint> fingerprintFor(const MapFile& map_file) const;
  // Its largest landmarks alone, and the way to the rest: most sheets of a library need no more.
  [[nodiscard]] Result<Fingerprint> glanceFor(const std::shared_ptr<const MapFile>& map_file) const;

  // Likewise the map in that text, with only one feature of each kind. It refuses as loadMap does.
  [[nodiscard]] Result<MapFile> summaryOf(std::string_view map_text, const std::filesystem::path& file) const;

  // Removes the oldest entries beyond `max_entries`: those of maps that have moved are never read again.
  void prune(size_t max_entries) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace sleuth
