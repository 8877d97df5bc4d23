#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "referee/case/case.h"

// The case file of docs/developers/formats.md: one JSON document that holds its pictures, and refers to
// nothing outside.
namespace sleuth {

inline constexpr std::string_view kCaseFormat = "sleuth-case";

std::string caseToJson(const Case& source);
// Refuses with unreadable_file, naming `source_name` and the fault. The verdicts come back as they were
// stored.
Result<Case> parseCase(std::string_view text, const std::string& source_name);

// Looks only at the file's first bytes.
bool looksLikeCase(const std::filesystem::path& file);

Result<Case> loadCase(const std::filesystem::path& file);
Result<void> saveCase(const std::filesystem::path& file, const Case& source);  // Atomic.

// Loads, changes and saves under a lock, so that of two changes made at once neither is lost.
Result<Case> changeCaseFile(const std::filesystem::path& file,
                            const std::function<Result<Case>(const Case&)>& change);

}  // namespace sleuth
