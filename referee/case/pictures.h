#pragma once

#include <string>
#include <string_view>

#include "boardmap/message.h"

namespace sleuth {

// A JPEG or a PNG that decodes to the same pixels, the same way up, and holds nothing else: no place, time,
// camera, comment, thumbnail or appended video. A JPEG or PNG is not compressed again. Refuses with
// unreadable_file.
Result<std::string> withoutMetadata(std::string_view picture);

}  // namespace sleuth
