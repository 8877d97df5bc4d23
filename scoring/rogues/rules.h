#pragma once

#include <variant>

#include "scoring/rogues/state.h"

// The steps of a game. People are named as they were typed, in any letter case.
namespace sleuth::rogues {

struct KeepLair {
  std::string name;
  std::string riches;
  int traps = 0;  // With the Hidden Trap.
  bool extra_roll = false;
};

struct LayTraps {
  std::vector<std::string> names;  // Of the face-up Traps in order, or none.
};

// Ends a pick of the draft or a stage of talk, or declines to press on.
struct Next {};

struct Attack {
  std::string defender;
  bool hidden = false;  // Passes the face-up Traps by.
};

// Names the Hidden Trap that is being attacked.
struct Reveal {
  std::string name;
};

// Replaces what the Observer gave before in this attempt.
struct Give {
  std::string observer;
  int to_rogue = 0;
  int to_defender = 0;
};

// Sleuth rolls for a side whose dice are left empty.
struct Roll {
  Dice rogue;
  Dice defender;
};

struct Join {
  std::string onlooker;
};

struct Leave {
  std::string onlooker;
};

using Step = std::variant<KeepLair, LayTraps, Next, Attack, Reveal, Give, Roll, Join, Leave>;

// Both refuse a name that cannot be used with wrong_call, and a breach of the rules with illegal_move.
Result<State> startGame(const Setup& setup);
Result<State> play(const State& state, const Step& step);

// The attacks that are allowed now, each on a different card.
std::vector<Attack> legalAttacks(const State& state);

// The Trap that a legal attack would face. None for Riches that have lost their Hidden Trap.
std::optional<int> targetOf(const Lair& lair, bool hidden);

}  // namespace sleuth::rogues
