#pragma once

#include <filesystem>
#include <functional>

#include "boardmap/message.h"
#include "vision/photo.h"

namespace sleuth {

struct VideoFrame {
  Photo photo;
  double seconds = 0;
  double length_s = 0;  // Of the whole film; zero if it does not say.
};

// Hands over the frames in order, at most 16 a second, and holds only one. Refuses with unreadable_file.
Result<void> playVideo(const std::filesystem::path& file, const std::function<void(const VideoFrame&)>& take);

}  // namespace sleuth
