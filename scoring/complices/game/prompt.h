#pragma once

#include <string>
#include <vector>

#include "scoring/complices/game/game.h"

// The game in words, the same for every face.
namespace sleuth::complices {

// One thing that the players can do: a button, or a line to type.
struct Option {
  std::string verb;  // "police", "roll", "relic", "choose", "sell" or "keep".
  std::string word;  // What follows the verb, if anything: "shh", "forgive", "left", ...
  Message label;     // With what it would give, where that is known.
  GameEvent event;
};

struct Prompt {
  Message question;
  // At Stage::kPlay, kNoAsteroid and kRecount the players can also count the Room, which is no option here.
  std::vector<Option> options;
};

Prompt promptOf(const GameState& state);

// "At its left end", for a start as in CountReading.
Message startLabel(const std::string& start);

// One line for a list of games.
Message summaryOf(const GameState& state);

// "7 spaces and the Treasure"
Message describe(const RoomResult& result);

// What a card does, in one sentence.
Message effectOf(PoliceCard card);
Message effectOf(TreasureCard card);

}  // namespace sleuth::complices
