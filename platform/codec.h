#pragma once

#include <filesystem>

#include "platform/store/photo_file.h"
#include "referee/case/reading.h"

namespace sleuth {

const Codec& systemCodec();

// Its first page, with the file's bytes. Refuses with unreadable_file.
Result<Exhibit> exhibitFromFile(const std::filesystem::path& file);

}  // namespace sleuth
