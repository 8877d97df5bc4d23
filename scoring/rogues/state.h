#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scoring/rogues/fate.h"

// Where a game of Rogues to Riches stands. Players are numbered in the order of play.
namespace sleuth::rogues {

inline constexpr int kRounds = 3;
inline constexpr int kDiceEach = 2;
// The limits are ours.
inline constexpr int kMinPlayers = 2;
inline constexpr int kMaxPlayers = 8;
inline constexpr int kMaxOnlookers = 12;
inline constexpr int kMaxTraps = 6;
inline constexpr int kMaxNameLetters = 60;

struct Setup {
  std::vector<std::string> players;
  std::vector<std::string> onlookers;
  bool short_game = false;
  bool press_on = false;      // A Rogue who beats a face-up Trap may go on in the same turn.
  bool hidden_early = false;  // The Hidden Trap may be attacked while face-up Traps stand.
  int seed = 0;
};

struct Trap {
  std::string name;  // May be empty, as the name of any card.
  bool face_up = true;
  std::optional<int> taken_by;
};

struct Lair {
  std::string name;
  std::string riches;
  std::vector<Trap> traps;       // In the order they are faced. The last is the Hidden Trap.
  bool extra_roll = false;       // Its Riches need a roll of their own.
  std::optional<int> robbed_by;  // It is then turned over.
};

struct Observer {
  std::string name;
  int to_rogue = 0;
  int to_defender = 0;
};

enum class Stage : std::uint8_t {
  kLairs,
  kDraft,
  kTraps,
  kChoice,
  kPlan,
  kRebuttal,
  kModification,
  kDice,
  kPressOn,
  kOver
};

struct Attempt {
  int defender = 0;
  std::optional<int> trap;  // None in the extra roll for the Riches.
  std::vector<Observer> observers;
};

struct State {
  Setup setup;              // Its onlookers are those who are there now.
  std::vector<Lair> lairs;  // By owner.
  Stage stage = Stage::kLairs;
  int pick = 1;  // Of the draft.
  int round = 1;
  int player = 0;  // Who is setting up, or the Rogue.
  std::optional<Attempt> attempt;
  int rolls = 0;
  std::optional<Fate> fate;   // The last roll, until the next attack.
  std::vector<Message> news;  // What the last step did.
};

struct Haul {
  int traps = 0;
  int riches = 0;
};

struct Pools {
  int rogue = kDiceEach;
  int defender = kDiceEach;
};

inline int playerCount(const State& state) { return static_cast<int>(state.setup.players.size()); }
inline int usualTraps(const Setup& setup) { return setup.short_game ? 2 : 3; }
inline int hiddenTrapOf(const Lair& lair) { return static_cast<int>(lair.traps.size()) - 1; }
inline bool isOver(const State& state) { return state.stage == Stage::kOver; }
inline bool inAttempt(const State& state) {
  return state.stage >= Stage::kPlan && state.stage <= Stage::kDice;
}

// The face-up Trap to be faced next, if one stands.
std::optional<int> nextFaceUpTrap(const Lair& lair);

Pools poolsOf(const Attempt& attempt);
Haul haulOf(const State& state, int player);

// Those with the most Traps and Riches together, and among them the most Riches.
std::vector<int> leadersOf(const State& state);

}  // namespace sleuth::rogues
