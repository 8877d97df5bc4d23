#pragma once

#include <optional>
#include <string>
#include <string_view>

// How a picture's bytes stand in JSON.
namespace sleuth {

std::string toBase64(std::string_view bytes);
std::optional<std::string> fromBase64(std::string_view text);

}  // namespace sleuth
