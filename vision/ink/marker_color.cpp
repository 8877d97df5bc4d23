#include "vision/ink/marker_color.h"

#include <algorithm>
#include <array>

namespace sleuth {
namespace {

constexpr std::array<std::string_view, 8> kNames{"red",  "orange", "brown", "green",
                                                 "blue", "purple", "pink",  "black"};

}  // namespace

std::string_view nameOf(MarkerColor color) { return kNames.at(static_cast<size_t>(color)); }

std::optional<MarkerColor> markerColorNamed(std::string_view name) {
  const auto place = std::ranges::find(kNames, name) - kNames.begin();
  return place < std::ssize(kNames) ? std::optional(static_cast<MarkerColor>(place)) : std::nullopt;
}

std::vector<std::string_view> markerColorNames() { return {kNames.begin(), kNames.end()}; }

}  // namespace sleuth
