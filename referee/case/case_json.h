#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "boardmap/json_reader.h"
#include "referee/case/case.h"

// A case as one JSON document.
namespace sleuth {

inline constexpr std::string_view kCaseFormat = "sleuth-case";

// The case's file, which holds its pictures and refers to nothing outside.
std::string caseToJson(const Codec& codec, const Case& source);
// Refuses with unreadable_file, naming `source_name` and the fault. The verdicts come back as they were
// stored.
Result<Case> parseCase(const Codec& codec, std::string_view text, const std::string& source_name);

// The same, for pictures that are kept apart. The reader throws a JsonFault.
std::string caseToJson(const Case& source,
                       const std::function<std::string(const PictureBytes&)>& write_picture);
Result<Case> parseCase(std::string_view text, const std::string& source_name,
                       const std::function<PictureBytes(const JsonValue&)>& read_picture);

}  // namespace sleuth
