#pragma once

#include <array>
#include <cstdint>

namespace sleuth::print {

// The inks of the test strip, as 0xRRGGBB, numbered from 1. The first are those of the maps' images. A real
// ink also takes some of the light that its filter passes, and a thinner one takes less. The hue stays, since
// a laser of another hue than its map's can be mistaken for the marker.
using Inks = std::array<std::uint32_t, 4>;
inline constexpr Inks kRedInks{0xFF2830, 0xFF464A, 0xFF6466, 0xFF8080};
inline constexpr Inks kBlueInks{0x10FFFF, 0x36FFFF, 0x5CFFFF, 0x80FFFF};

}  // namespace sleuth::print
