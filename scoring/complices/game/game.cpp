#include "scoring/complices/game/game.h"

#include <algorithm>

#include "boardmap/plain_text.h"
#include "scoring/complices/game/prompt.h"
#include "scoring/complices/game/settle.h"
#include "scoring/complices/game/standing.h"
#include "scoring/seeded_random.h"

namespace sleuth::complices {
namespace {

constexpr size_t kMaxRolls = 20;
constexpr size_t kMaxNameBytes = 100;

int roomIndex(const GameState& state) { return static_cast<int>(state.rooms.size()) - 1; }

template <typename Card>
Card drawFrom(const std::vector<Card>& cards, SeededRandom random) {
  return cards.at(random.below(static_cast<int>(cards.size())));
}

// The players may have used another Asteroid than the one dealt; it is the used one that is discarded.
int dealAsteroid(const GameState& state) {
  std::vector<int> left = SeededRandom(*state.setup.seed, "asteroids").shuffled(std::vector{1, 2, 3, 4});
  for (const GameRoom& room : state.rooms) {
    if (!room.count) continue;
    const auto used = std::ranges::find_if(
        left, [&](int number) { return room.count->asteroid_id == "asteroid-" + std::to_string(number); });
    left.erase(used == left.end() ? left.begin() : used);
  }
  return left.front();
}

void openRoom(GameState& state) {
  GameRoom room;
  for (const GameRoom& earlier : state.rooms) {
    if (earlier.kept) room.treasures.insert(*earlier.kept);
  }
  const std::optional<int> seed = state.setup.seed;
  if (seed && state.setup.level == Level::kSpaceStation) room.asteroid = dealAsteroid(state);
  const bool police = onRedCoin(state);
  if (police && seed) room.police = drawFrom(unseenPolice(state), {*seed, "police", roomIndex(state) + 1});
  state.rooms.push_back(room);
  state.stage = police && !seed ? Stage::kPolice : Stage::kPlay;
}

void closeRoom(GameState& state) {
  state.stage = Stage::kOver;
  if (state.rooms.size() < kRoomsPerLevel) openRoom(state);
}

// Ticks the Hideout as soon as nothing about a counted Room is open.
Result<void> advance(GameState& state) {
  GameRoom& room = state.rooms.back();
  if (!room.count) return {};
  room.result.reset();
  const Settlement settlement = settle(state.setup, room);
  if (const Stage* stage = std::get_if<Stage>(&settlement)) {
    state.stage = *stage;
    return {};
  }
  room.result = std::get<RoomResult>(settlement);
  state.stage = Stage::kTreasure;
  if (!room.result->treasure) closeRoom(state);
  return {};
}

Result<void> notNow(const GameState& state) {
  return failure("against_rules.not_now", "That is not the next step. {0}", promptOf(state).question);
}

Result<void> checkSource(const GameState& state, bool entered) {
  if (entered && state.setup.seed) {
    return failure("against_rules.drawn",
                   "In this game Sleuth draws the cards and rolls the die. Name none.");
  }
  if (!entered && !state.setup.seed) {
    return failure("against_rules.entered", "This game uses your own cards and die. Say what came up.");
  }
  return {};
}

Result<void> take(GameState& state, const PoliceDrawn& event) {
  if (state.stage != Stage::kPolice) return notNow(state);
  if (std::ranges::count(unseenPolice(state), event.card) == 0) {
    return failure("against_rules.police_gone", "{0} was discarded earlier. Turn up another Police card.",
                   titleOf(event.card));
  }
  state.rooms.back().police = event.card;
  state.stage = Stage::kPlay;
  return {};
}

Result<void> take(GameState& state, const DieRolled& event) {
  if (state.setup.level != Level::kCasino)
    return failure("against_rules.no_die", "Only the Casino has a die.");
  if (state.stage != Stage::kPlay && state.stage != Stage::kRoll) return notNow(state);
  if (Result<void> source = checkSource(state, event.face.has_value()); !source) return source;
  std::vector<DieFace>& rolls = state.rooms.back().rolls;
  if (rolls.size() == kMaxRolls) {
    return failure("against_rules.many_rolls",
                   "That is more rolls than a Room has slot machines. Count the Room.");
  }
  const auto index = static_cast<int>((roomIndex(state) * kMaxRolls) + rolls.size());
  rolls.push_back(event.face ? *event.face
                             : drawFrom(state.setup.box.die, {*state.setup.seed, "die", index}));
  return advance(state);
}

Result<void> take(GameState& state, const RelicShown& event) {
  if (state.setup.level != Level::kMuseum)
    return failure("against_rules.no_relics", "Only the Museum has Relics.");
  if (state.stage != Stage::kPlay && state.stage != Stage::kRelic) return notNow(state);
  if (Result<void> source = checkSource(state, !event.relic.empty()); !source) return source;
  GameRoom& room = state.rooms.back();
  if (room.relics.size() == kRelicCount) {
    return failure("against_rules.all_relics", "All four Relic cards are up. Finish the Room and count it.");
  }
  std::string relic = relicNameOf(event.relic);
  if (state.setup.seed) {
    SeededRandom random(*state.setup.seed, "relics", roomIndex(state));
    relic = random.shuffled(state.setup.box.relics).at(room.relics.size());
  } else if (std::ranges::count(room.relics, relic) > 0) {
    return failure("against_rules.relic_again", "{0} is already up. Name the next card.",
                   relicTitleOf(relic));
  }
  if (room.count && std::ranges::count(room.count->relics, relic) == 0) {
    return failure("against_rules.no_such_relic",
                   R"(This Room has no Relic called "{0}". Name one of its own.)", relic);
  }
  room.relics.push_back(relic);
  return advance(state);
}

Result<void> checkCount(const GameState& state, const RoomCount& count) {
  if (count.readings.empty()) return failure("against_rules.no_reading", "The Room has no count.");
  if (Result<void> plain = checkOneLine(count.name); !plain) return plain;
  if (count.level != state.setup.level) {
    return failure(
        "against_rules.other_level",
        "{0} is a Room of the {1}, and this game is in the {2}. Play one of its Rooms; or, if this "
        "is one, add its slot machines, Relics or Jet pack to the map.",
        count.map_id, titleOf(count.level), titleOf(state.setup.level));
  }
  if (count.by_hand && count.level == Level::kCasino && count.readings.front().treasure) {
    return failure("against_rules.casino_treasure",
                   "In the Casino the last roll wins the Treasure. Enter the roll.");
  }
  for (int i = 0; i < roomIndex(state); ++i) {
    const RoomCount& earlier = *state.rooms[i].count;
    if (!count.map_id.empty() && count.map_id == earlier.map_id) {
      return failure("against_rules.room_again",
                     "{0} was Room {1} of this game. Play another, or undo back to it to count it again.",
                     count.map_id, i + 1);
    }
    if (!count.asteroid_id.empty() && count.asteroid_id == earlier.asteroid_id) {
      return failure("against_rules.asteroid_again",
                     "{0} was discarded after Room {1}. Use another Asteroid.", count.asteroid_id, i + 1);
    }
  }
  return {};
}

Result<void> take(GameState& state, const RoomCounted& event) {
  if (state.stage == Stage::kPolice || state.stage == Stage::kOver) return notNow(state);
  if (Result<void> fits = checkCount(state, event.count); !fits) return fits;
  GameRoom& room = state.rooms.back();
  // A photo of the next Room must not take the place of one that still waits for an answer.
  if (room.count && (room.count->by_hand || room.count->map_id != event.count.map_id)) return notNow(state);
  room.count = event.count;
  room.fouls = FoulChoice::kUndecided;
  room.start.clear();
  room.asteroid_start.clear();
  room.answer.reset();
  return advance(state);
}

Result<void> advanceIfOffered(GameState& state) {
  if (!openReadings(state.rooms.back()).empty()) return advance(state);
  return failure("against_rules.not_offered", "That is not one of the answers. Choose one that is offered.");
}

Result<void> take(GameState& state, const FoulsPriced& event) {
  if (state.stage != Stage::kFouls || event.choice == FoulChoice::kUndecided) return notNow(state);
  state.rooms.back().fouls = event.choice;
  return advanceIfOffered(state);
}

Result<void> take(GameState& state, const StartNamed& event) {
  const bool on_asteroid = state.stage == Stage::kAsteroidStart;
  if ((state.stage != Stage::kStart && !on_asteroid) || event.start.empty()) return notNow(state);
  (on_asteroid ? state.rooms.back().asteroid_start : state.rooms.back().start) = event.start;
  return advanceIfOffered(state);
}

Result<void> take(GameState& state, const Answered& event) {
  const bool asked = state.stage == Stage::kExtraRolls || state.stage == Stage::kRelicsWon ||
                     (state.stage == Stage::kNoAsteroid && event.yes);
  if (!asked) return notNow(state);
  state.rooms.back().answer = event.yes;
  return advance(state);
}

Result<void> take(GameState& state, TreasureSold /*event*/) {
  if (state.stage != Stage::kTreasure) return notNow(state);
  state.rooms.back().sold = true;
  closeRoom(state);
  return {};
}

Result<void> take(GameState& state, const TreasureKept& event) {
  if (state.stage != Stage::kTreasure) return notNow(state);
  if (Result<void> source = checkSource(state, event.card.has_value()); !source) return source;
  std::optional<TreasureCard> card = event.card;
  if (!card) {
    // A sold card leaves the top of the deck too.
    const auto taken =
        std::ranges::count_if(state.rooms, [](const GameRoom& room) { return room.sold || room.kept; });
    const std::vector<TreasureCard> deck(kTreasureCards.begin(), kTreasureCards.end());
    card = SeededRandom(*state.setup.seed, "treasures").shuffled(deck).at(taken);
  } else if (std::ranges::count(unseenTreasures(state), *card) == 0) {
    return failure("against_rules.treasure_held", "You already hold {0}. Name the new card.", titleOf(*card));
  }
  state.rooms.back().kept = card;
  closeRoom(state);
  return {};
}

}  // namespace

Result<GameState> startGame(const GameSetup& setup) {
  if (const Result<void> usable = checkBox(setup.box); !usable) return failure(usable.error());
  for (const std::string& name : setup.players) {
    if (const Result<void> plain = checkOneLine(name); !plain) return failure(plain.error());
    if (name.size() > kMaxNameBytes)
      return failure("against_rules.long_name", "A player's name is too long. Shorten it.");
  }
  GameState state{.setup = setup};
  openRoom(state);
  return state;
}

Result<GameState> stepGame(GameState state, const GameEvent& event) {
  const Result<void> taken = std::visit([&](const auto& step) { return take(state, step); }, event);
  if (!taken) return failure(taken.error());
  return state;
}

}  // namespace sleuth::complices
