#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "boardmap/message.h"

// Controls are the characters that act instead of showing: C0 and C1 codes, line separators, and those that
// change the direction of writing. A byte that is not UTF-8 counts as the character of its value.
namespace sleuth {

std::string withControlsReplaced(std::string_view text,
                                 const std::function<std::string(char32_t)>& replacement);

// A space for each control, for a name in a file.
std::string onOneLine(std::string_view name);

// For a name that is typed. Refuses with wrong_call.
Result<void> checkOneLine(std::string_view name);

}  // namespace sleuth
