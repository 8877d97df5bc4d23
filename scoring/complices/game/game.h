#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "scoring/complices/game/box.h"
#include "scoring/complices/game/room_count.h"

// A whole game of Complices, as pure values. prompt.h says what to ask the players next.
namespace sleuth::complices {

inline constexpr int kSoldTreasureSpaces = 3;
inline constexpr int kPreparationSeconds = 30;
inline constexpr int kStealingSeconds = 120;

struct GameSetup {
  Level level = Level::kManor;
  bool daring = false;
  // The first is the burglar of the first Room. An empty name stands for "Player 1" or "Player 2".
  std::array<std::string, 2> players;
  std::optional<int> seed;  // Without one, the players use real cards and a real die, and enter them.
  FoulChoice fouls = FoulChoice::kUndecided;
  CloseCallChoice close_calls = CloseCallChoice::kAsMeasured;
  Box box;
  friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

// The events. In a game with a seed, a card or a face is left out, and the rules draw it.
struct PoliceDrawn {
  PoliceCard card = PoliceCard::kShh;
};
struct DieRolled {
  std::optional<DieFace> face;
};
struct RelicShown {
  std::string relic;
};
// Replaces an earlier count of the same map, while the Room still has a question or its Treasure open.
struct RoomCounted {
  RoomCount count;
};
// A ruling changed the count of a Room that is in the books. What follows from it is asked anew.
struct RoomRecounted {
  size_t room = 0;  // From 0.
  RoomCount count;
};
struct FoulsPriced {
  FoulChoice choice = FoulChoice::kForgive;
};
struct StartNamed {
  std::string start;  // As in CountReading, on the sheet that is asked about.
};
struct Answered {
  bool yes = false;
};
struct TreasureSold {};
struct TreasureKept {
  std::optional<TreasureCard> card;
};
using GameEvent = std::variant<PoliceDrawn, DieRolled, RelicShown, RoomCounted, FoulsPriced, StartNamed,
                               Answered, TreasureSold, TreasureKept, RoomRecounted>;

// What the game waits for.
enum class Stage : std::uint8_t {
  kPolice,         // PoliceDrawn: which real card was turned up?
  kPlay,           // RoomCounted, and before it any DieRolled or RelicShown.
  kFouls,          // FoulsPriced.
  kStart,          // StartNamed: the two directions come to different results.
  kAsteroidStart,  // StartNamed, for the Asteroid.
  kRoll,           // DieRolled: a slot machine was touched, and nothing rolled.
  kExtraRolls,     // Answered: do rolls beyond the slot machines touched stand?
  kRelic,          // RelicShown: the check needs the next real card.
  kRelicsWon,      // Answered: the photo cannot check the Relics. Were all four validated?
  kNoAsteroid,     // Answered (yes), or RoomCounted with the Asteroid: the Jet pack was touched.
  kTreasure,       // TreasureSold or TreasureKept.
  kPoliceChanged,  // Answered: a recount moved the red coin before this Room. Does its Police card follow?
  kRecount,        // RoomCounted or RoomRecounted: the Room was counted under another Police card.
  kOver,
};

// What a Room gave, once nothing about it is open.
struct RoomResult {
  Points total;  // With the Casino's coin, and without a sold Treasure.
  bool treasure = false;
  std::optional<DieFace> paying_roll;
  int relics_validated = 0;
  friend bool operator==(const RoomResult&, const RoomResult&) = default;
};

struct GameRoom {
  std::optional<PoliceCard> police;
  bool after_red_coin = false;       // As the books stood when its Police card was last decided.
  bool awaits_police = false;        // A real card is to be turned up.
  bool outdated = false;             // It was counted under another Police card.
  std::set<TreasureCard> treasures;  // Kept in earlier Rooms. Each works once in this one.
  int asteroid = 0;                  // The number, 1 to 4, that the seed dealt; or 0.
  std::vector<DieFace> rolls;
  std::vector<std::string> relics;  // The cards turned up so far. The last is face up.

  std::optional<RoomCount> count;
  FoulChoice fouls = FoulChoice::kUndecided;
  std::string start;
  std::string asteroid_start;
  std::optional<bool> answer;  // To the Level's one yes-or-no question.
  std::optional<RoomResult> result;

  bool sold = false;
  std::optional<TreasureCard> kept;
  friend bool operator==(const GameRoom&, const GameRoom&) = default;
};

struct GameState {
  GameSetup setup;
  std::vector<GameRoom> rooms;  // Never empty. The last is being played, unless the game is over.
  Stage stage = Stage::kPlay;
  size_t in_hand = 0;  // The Room that the stage is about: the last, unless a recount reopened another.
  friend bool operator==(const GameState&, const GameState&) = default;
};

inline const GameRoom& roomInHand(const GameState& state) { return state.rooms[state.in_hand]; }

Result<GameState> startGame(const GameSetup& setup);
// Refuses, with against_rules, an event that does not fit.
Result<GameState> stepGame(GameState state, const GameEvent& event);

}  // namespace sleuth::complices
