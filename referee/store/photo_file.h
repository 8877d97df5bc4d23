#pragma once

#include <filesystem>

#include "boardmap/message.h"
#include "vision/photo/photo.h"

namespace sleuth {

// Refuses with unreadable_file, naming the file.
Result<Photo> loadPhoto(const std::filesystem::path& file);

}  // namespace sleuth
