#pragma once

#include <vector>

#include "scoring/complices/game/game.h"

// What can be read from a game's state.
namespace sleuth::complices {

const Track& trackOf(const GameSetup& setup);
// For a game that has been decided by a track that we made up.
std::optional<Message> noteOnHideout(const GameState& state);
int lootOf(const GameState& state);    // All that was earned, which may run past the track's end.
int tickedOf(const GameState& state);  // Spaces of the Hideout.
int starsOf(const GameState& state);   // Stars reached. One wins, when the game is over.
// The Rooms before this one, which counts from 0, end on a red coin.
bool onRedCoinBefore(const GameState& state, size_t room);
// The Room in hand may be counted now, or counted again.
bool takesCount(const GameState& state);

// `room` counts from 0.
Message burglarOf(const GameSetup& setup, size_t room);
Message guideOf(const GameSetup& setup, size_t room);

// The cards that the players have not yet seen. A sold Treasure is never seen.
std::vector<PoliceCard> unseenPolice(const GameState& state);
std::vector<TreasureCard> unseenTreasures(const GameState& state);

// What to score the Room in hand with. Set `late` yourself.
Cards cardsOf(const GameState& state);
Choices choicesOf(const GameState& state);

// What the one key does while the clock runs: rolls the die, or shows the next Relic. Nothing in other
// Levels, with real cards, or when all four Relics are up.
std::optional<GameEvent> quickEventOf(const GameState& state);

struct Challenge {
  Level level = Level::kManor;
  bool daring = false;
  friend auto operator<=>(const Challenge&, const Challenge&) = default;
};

// After a win the next Level, and after the last Level Daring Mode; otherwise the same again.
Challenge suggestedAfter(const GameState& state);
Message titleOf(Challenge challenge);

}  // namespace sleuth::complices
