#pragma once

#include <optional>
#include <string>
#include <vector>

#include "boardmap/message.h"

namespace sleuth {

struct ListedPhoto {
  std::string name;
  std::optional<Message> fault;  // Stands for a folder that gave no photo.
};

struct PhotoList {
  std::vector<ListedPhoto> photos;
  bool several = false;  // Also for a folder of one, so that a script's outputs are always named alike.
};

// Puts the pictures that lie directly in each folder in its place, with "room-2" before "room-10".
PhotoList listPhotos(const std::vector<std::string>& names);

}  // namespace sleuth
