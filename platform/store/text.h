#pragma once

#include <string>
#include <string_view>

namespace sleuth {

// Letters and digits that change with either text.
std::string digestOf(std::string_view name, std::string_view bytes);
// In lower case, and with its letters' accents left off.
std::string plainLettersOf(std::string_view text);

}  // namespace sleuth
