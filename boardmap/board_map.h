#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "boardmap/geometry.h"

namespace sleuth {

struct Feature {
  std::string id;
  std::string kind;
  Shape shape;
  std::string color;  // Empty where the map gives none.
  // The keys that Sleuth does not know, as the text of a JSON object, so that a save keeps them.
  std::string other_keys;
  bool guessed = false;  // It counts, but is a close call until somebody confirms it.

  friend bool operator==(const Feature&, const Feature&) = default;
};

// A printed sheet of any game.
struct BoardMap {
  std::string game;
  std::string id;
  std::string name;
  SizeMm size;
  std::string image;  // The blank sheet, relative to the map file. It covers exactly `size`.
  std::vector<Feature> features;
  std::vector<std::pair<std::string, std::string>> links;
  std::string other_keys;  // As in Feature.
  // Print that is like a feature. It does not count, but is a close call for a path that touches it.
  std::vector<Feature> suspects;
  bool size_assumed = false;  // Nobody has measured the sheet.

  friend bool operator==(const BoardMap&, const BoardMap&) = default;
};

// Among the suspects too. Null if there is none.
inline const Feature* findFeature(const BoardMap& map, std::string_view id) {
  for (const std::vector<Feature>* list : {&map.features, &map.suspects}) {
    if (const auto found = std::ranges::find(*list, id, &Feature::id); found != list->end()) return &*found;
  }
  return nullptr;
}

inline std::vector<const Feature*> featuresOfKind(const BoardMap& map, std::string_view kind) {
  std::vector<const Feature*> found;
  for (const Feature& feature : map.features) {
    if (feature.kind == kind) found.push_back(&feature);
  }
  return found;
}

}  // namespace sleuth
