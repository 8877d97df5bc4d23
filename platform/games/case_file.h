#pragma once

#include <filesystem>
#include <functional>

#include "platform/codec.h"
#include "referee/case/case_json.h"

namespace sleuth {

// Looks only at the file's first bytes.
bool looksLikeCase(const std::filesystem::path& file);

Result<Case> loadCase(const std::filesystem::path& file);
Result<void> saveCase(const std::filesystem::path& file, const Case& source);  // Atomic.

// Loads, changes and saves under a lock, so that of two changes made at once neither is lost.
Result<Case> changeCaseFile(const std::filesystem::path& file,
                            const std::function<Result<Case>(const Case&)>& change);

}  // namespace sleuth
