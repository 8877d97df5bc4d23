#include "scoring/complices/game/game.h"

#include <algorithm>

#include "boardmap/names.h"
#include "boardmap/plain_text.h"
#include "scoring/complices/game/prompt.h"
#include "scoring/complices/game/settle.h"
#include "scoring/complices/game/standing.h"
#include "scoring/complices/prices.h"
#include "scoring/complices/relics.h"
#include "scoring/seeded_random.h"

namespace sleuth::complices {
namespace {

constexpr size_t kMaxRolls = 20;
constexpr size_t kMaxNameBytes = 100;

int roomIndex(const GameState& state) { return static_cast<int>(state.in_hand); }
GameRoom& inHand(GameState& state) { return state.rooms[state.in_hand]; }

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

void setPolice(GameRoom& room, std::optional<PoliceCard> card) {
  const auto prices = [](const Cards& cards) {
    return std::pair(pointsForTouching(kinds::kLaser, cards), pointsForOverlap(cards));
  };
  room.outdated = room.count && prices({.police = card}) != prices({.police = room.police});
  room.police = card;
  room.awaits_police = false;
}

// Gives the Room in hand the Police card that the books call for.
void dealPolice(GameState& state) {
  GameRoom& room = inHand(state);
  if (!room.after_red_coin)
    setPolice(room, {});
  else if (state.setup.seed)
    setPolice(room, drawFrom(unseenPolice(state), {*state.setup.seed, "police", roomIndex(state)}));
  else
    room.awaits_police = true;
}

void openRoom(GameState& state) {
  GameRoom room{.after_red_coin = onRedCoinBefore(state, state.in_hand)};
  if (state.setup.seed && state.setup.level == Level::kSpaceStation) room.asteroid = dealAsteroid(state);
  state.rooms.push_back(room);
  dealPolice(state);
}

// Ticks the Hideout for the Room in hand, unless something about it is open.
std::optional<Stage> closeRoom(GameState& state) {
  GameRoom& room = inHand(state);
  const bool after_red_coin = onRedCoinBefore(state, state.in_hand);
  if (after_red_coin == room.police.has_value()) {
    room.after_red_coin = after_red_coin;
    room.awaits_police = false;
  }
  if (after_red_coin != room.after_red_coin) return Stage::kPoliceChanged;
  if (!room.count) {
    room.treasures.clear();
    for (const GameRoom& earlier : state.rooms) {
      if (earlier.kept) room.treasures.insert(*earlier.kept);
    }
  }
  if (room.awaits_police) return Stage::kPolice;
  if (!room.count) return Stage::kPlay;
  if (room.outdated) return Stage::kRecount;
  room.result.reset();
  const Settlement settlement = settle(state.setup, room);
  if (const Stage* stage = std::get_if<Stage>(&settlement)) return *stage;
  room.result = std::get<RoomResult>(settlement);
  if (room.result->treasure) return room.sold || room.kept ? std::nullopt : std::optional(Stage::kTreasure);
  room.sold = false;
  room.kept.reset();
  return std::nullopt;
}

// Goes through the books from the first Room, as far as something is open.
void advance(GameState& state) {
  for (size_t index = 0; index < kRoomsPerLevel; ++index) {
    state.in_hand = index;
    if (index == state.rooms.size()) openRoom(state);
    if (const std::optional<Stage> open = closeRoom(state)) {
      state.stage = *open;
      return;
    }
  }
  state.stage = Stage::kOver;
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
  setPolice(inHand(state), event.card);
  return {};
}

Result<void> take(GameState& state, const DieRolled& event) {
  if (state.setup.level != Level::kCasino)
    return failure("against_rules.no_die", "Only the Casino has a die.");
  if (state.stage != Stage::kPlay && state.stage != Stage::kRoll) return notNow(state);
  if (Result<void> source = checkSource(state, event.face.has_value()); !source) return source;
  std::vector<DieFace>& rolls = inHand(state).rolls;
  if (rolls.size() == kMaxRolls) {
    return failure("against_rules.many_rolls",
                   "That is more rolls than a Room has slot machines. Count the Room.");
  }
  const auto index = static_cast<int>((roomIndex(state) * kMaxRolls) + rolls.size());
  rolls.push_back(event.face ? *event.face
                             : drawFrom(state.setup.box.die, {*state.setup.seed, "die", index}));
  return {};
}

Result<void> take(GameState& state, const RelicShown& event) {
  if (state.setup.level != Level::kMuseum)
    return failure("against_rules.no_relics", "Only the Museum has Relics.");
  if (state.stage != Stage::kPlay && state.stage != Stage::kRelic) return notNow(state);
  if (Result<void> source = checkSource(state, !event.relic.empty()); !source) return source;
  GameRoom& room = inHand(state);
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
  return {};
}

Result<void> checkCount(const GameState& state, size_t room, const RoomCount& count) {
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
  for (size_t i = 0; i < state.rooms.size(); ++i) {
    if (i == room || !state.rooms[i].count) continue;
    const RoomCount& earlier = *state.rooms[i].count;
    if (!count.map_id.empty() && count.map_id == earlier.map_id) {
      return failure("against_rules.room_again",
                     "{0} was Room {1} of this game. Play another, or undo back to it to count it again.",
                     named(sheetTitle(count.name), count.map_id), i + 1);
    }
    if (!count.asteroid_id.empty() && count.asteroid_id == earlier.asteroid_id) {
      return failure("against_rules.asteroid_again",
                     "{0} was discarded after Room {1}. Use another Asteroid.",
                     named(message("name.asteroid", "That Asteroid"), count.asteroid_id), i + 1);
    }
  }
  return {};
}

Result<void> take(GameState& state, const RoomCounted& event) {
  if (!takesCount(state)) return notNow(state);
  if (Result<void> fits = checkCount(state, state.in_hand, event.count); !fits) return fits;
  GameRoom& room = inHand(state);
  // A photo of the next Room must not take the place of one that still waits for an answer.
  const bool replaces = room.count && !room.count->by_hand && room.count->map_id == event.count.map_id;
  if (room.count && !replaces && !(room.outdated && event.count.by_hand)) return notNow(state);
  room.count = event.count;
  room.outdated = false;
  room.fouls = FoulChoice::kUndecided;
  room.start.clear();
  room.asteroid_start.clear();
  room.answer.reset();
  return {};
}

Result<void> take(GameState& state, const RoomRecounted& event) {
  if (event.room >= state.rooms.size() || !state.rooms[event.room].count ||
      state.rooms[event.room].count->map_id != event.count.map_id)
    return notNow(state);
  if (Result<void> fits = checkCount(state, event.room, event.count); !fits) return fits;
  GameRoom& room = state.rooms[event.room];
  room.count = event.count;
  room.outdated = false;
  if (!openReadings(room).empty()) return {};
  // The players' answers were about a foul or a start that is no longer there.
  room.fouls = FoulChoice::kUndecided;
  room.start.clear();
  room.asteroid_start.clear();
  return {};
}

Result<void> checkOffered(const GameState& state) {
  if (!openReadings(roomInHand(state)).empty()) return {};
  return failure("against_rules.not_offered", "That is not one of the answers. Choose one that is offered.");
}

Result<void> take(GameState& state, const FoulsPriced& event) {
  if (state.stage != Stage::kFouls || event.choice == FoulChoice::kUndecided) return notNow(state);
  inHand(state).fouls = event.choice;
  return checkOffered(state);
}

Result<void> take(GameState& state, const StartNamed& event) {
  const bool on_asteroid = state.stage == Stage::kAsteroidStart;
  if ((state.stage != Stage::kStart && !on_asteroid) || event.start.empty()) return notNow(state);
  (on_asteroid ? inHand(state).asteroid_start : inHand(state).start) = event.start;
  return checkOffered(state);
}

Result<void> take(GameState& state, const Answered& event) {
  if (state.stage == Stage::kPoliceChanged) {
    inHand(state).after_red_coin = !inHand(state).after_red_coin;
    if (event.yes) dealPolice(state);
    return {};
  }
  const bool asked = state.stage == Stage::kExtraRolls || state.stage == Stage::kRelicsWon ||
                     (state.stage == Stage::kNoAsteroid && event.yes);
  if (!asked) return notNow(state);
  inHand(state).answer = event.yes;
  return {};
}

Result<void> take(GameState& state, TreasureSold /*event*/) {
  if (state.stage != Stage::kTreasure) return notNow(state);
  inHand(state).sold = true;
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
    std::vector<TreasureCard> deck = SeededRandom(*state.setup.seed, "treasures")
                                         .shuffled(std::vector(kTreasureCards.begin(), kTreasureCards.end()));
    std::ranges::rotate(deck, deck.begin() + taken);
    // After a recount took a Treasure back, that top card may be held already.
    const std::vector<TreasureCard> unseen = unseenTreasures(state);
    card = *std::ranges::find_first_of(deck, unseen);
  } else if (std::ranges::count(unseenTreasures(state), *card) == 0) {
    return failure("against_rules.treasure_held", "You already hold {0}. Name the new card.", titleOf(*card));
  }
  inHand(state).kept = card;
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
  advance(state);
  return state;
}

Result<GameState> stepGame(GameState state, const GameEvent& event) {
  const Result<void> taken = std::visit([&](const auto& step) { return take(state, step); }, event);
  if (!taken) return failure(taken.error());
  advance(state);
  return state;
}

}  // namespace sleuth::complices
