#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "platform/store/map_shelf.h"

// A library of maps with their images, as one file. docs/map-format.md describes it.
namespace sleuth {

// Returns how many maps it holds. Fails rather than leave one out, and replaces only an earlier export.
Result<size_t> exportMaps(const MapShelf& shelf, const std::filesystem::path& file,
                          IfTaken if_taken = IfTaken::kRefuse);

struct ImportedMap {
  enum class Outcome : std::uint8_t {
    kAdded,
    kAlreadyThere,
    kReplaced,
    kConflict,  // The shelf keeps its own, different map of this id.
  };
  std::string id;
  Outcome outcome = Outcome::kAdded;
};

// Takes an export or a single map's file. All of it is checked before anything is written.
Result<std::vector<ImportedMap>> importMaps(const MapShelf& shelf, const std::filesystem::path& file,
                                            IfTaken if_taken = IfTaken::kRefuse);

}  // namespace sleuth
