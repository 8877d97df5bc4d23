#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace sleuth {

enum class MarkerColor : std::uint8_t { kRed, kOrange, kBrown, kGreen, kBlue, kPurple, kPink, kBlack };

std::string_view nameOf(MarkerColor color);
std::optional<MarkerColor> markerColorNamed(std::string_view name);
std::vector<std::string_view> markerColorNames();

}  // namespace sleuth
