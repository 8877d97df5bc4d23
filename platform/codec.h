#pragma once

#include <filesystem>

#include "referee/case/reading.h"

namespace sleuth {

inline constexpr std::uintmax_t kMaxPhotoBytes = 500'000'000;

const Codec& systemCodec();

// Its first page, with the file's bytes. Refuses with unreadable_file.
Result<Exhibit> exhibitFromFile(const std::filesystem::path& file);

}  // namespace sleuth
