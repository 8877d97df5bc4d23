#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scoring/maquis/state.h"

namespace sleuth::maquis {

enum class Verb : std::uint8_t {
  kPlace,      // A worker from home, on `place`.
  kDraw,       // The real deck gave `card`.
  kPeek,       // The real deck has `card` on top.
  kAct,        // The worker at `place` takes `action`, and goes home.
  kPass,       // The worker at `place` does nothing, and goes home.
  kShoot,      // The Milice at `place`.
  kSurrender,  // The worker who is cut off is arrested without a shot.
  kEnd,        // The day. Workers who have not acted pass.
};

inline constexpr size_t kVerbCount = 8;

struct Move {
  Verb verb = Verb::kEnd;
  Place place = Place::kSafeHouse;
  std::string action;  // An Action's id.
  int card = 0;

  friend bool operator==(const Move&, const Move&) = default;
};

std::string_view idOf(Verb verb);

// As it is typed and saved: "place fence", "act radio_a airdrop food field_w", "draw 4", "end".
std::string typedFormOf(const Move& move);
// Reads exactly that form, in any letter case.
std::optional<Move> moveTyped(std::string_view text);

// Reads the words that a person typed after a verb. Names may be shortened, a mission's name stands for its
// card, a card may be given by its first two locations, and an action may be left out where only one can be
// taken. Refuses with wrong_call, but a move that it gives may still be illegal.
Result<Move> understandMove(const State& state, Verb verb, const std::vector<std::string>& words);

// Reads a list of places in the same way.
Result<std::vector<Place>> understandPlaces(const State& state, const std::vector<std::string>& words);

}  // namespace sleuth::maquis
