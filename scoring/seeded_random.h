#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace sleuth {

// Cards and dice that come out the same on every system and in every release, which the standard library's
// distributions do not promise. Saved games depend on these numbers: never change how they are made.
//
// Each draw has a stream of its own, named by what it is for and which one it is, such as ("police", 2). So a
// game's state needs no generator, and undoing a step and taking it again draws the same.
class SeededRandom {
 public:
  constexpr SeededRandom(int seed, std::string_view purpose, int index = 0)
      : state_(static_cast<std::uint32_t>(seed)) {
    for (const char letter : purpose) absorb(static_cast<unsigned char>(letter));
    absorb(static_cast<std::uint32_t>(index));
  }

  // From 0 to count - 1. The count is positive.
  constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

  template <typename Item>
  std::vector<Item> shuffled(std::vector<Item> items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
    return items;
  }

 private:
  constexpr void absorb(std::uint64_t value) { state_ = next() ^ value; }

  // SplitMix64, by Steele, Lea and Flood.
  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace sleuth
