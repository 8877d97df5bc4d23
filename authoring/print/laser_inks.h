#pragma once

#include <array>
#include <cstdint>

namespace sleuth::print {

// The inks of the test strip, as 0xRRGGBB, numbered from 1. The first are those of the maps' images. Each
// leaves alone most of the light that its own filter passes; printers differ in how much they take all the
// same.
inline constexpr std::array<std::uint32_t, 6> kRedInks{0xFF2830, 0xFF5458, 0xFF8080,
                                                       0xFF5A14, 0xFF8448, 0xFF4C80};
inline constexpr std::array<std::uint32_t, 6> kBlueInks{0x10FFFF, 0x48FFFF, 0x80FFFF,
                                                        0x30FFD8, 0x70FFE0, 0x40F0FF};

}  // namespace sleuth::print
