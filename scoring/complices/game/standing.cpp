#include "scoring/complices/game/standing.h"

#include <algorithm>
#include <span>

namespace sleuth::complices {
namespace {

Message playerName(const GameSetup& setup, size_t seat) {
  const std::string& name = setup.players.at(seat);
  return name.empty() ? message("game.player", "Player {0}", seat + 1) : asArgument(name);
}

template <typename Card, size_t Count>
std::vector<Card> unseen(const GameState& state, const std::array<Card, Count>& deck,
                         std::optional<Card> GameRoom::*seen) {
  std::vector<Card> cards(deck.begin(), deck.end());
  for (const GameRoom& room : state.rooms) std::erase(cards, room.*seen);
  return cards;
}

int lootBefore(const GameState& state, size_t room) {
  int loot = 0;
  for (const GameRoom& earlier : std::span(state.rooms).first(room)) {
    if (earlier.result) loot += earlier.result->total.counted + (earlier.sold ? kSoldTreasureSpaces : 0);
  }
  return loot;
}

}  // namespace

const Track& trackOf(const GameSetup& setup) { return setup.daring ? setup.box.daring : setup.box.normal; }

std::optional<Message> noteOnHideout(const GameState& state) {
  const Box ours;
  if (state.stage != Stage::kOver || trackOf(state.setup) != (state.setup.daring ? ours.daring : ours.normal))
    return std::nullopt;
  return message(
      "play.our_hideout",
      "This is by our Hideout. If you play on a published one, enter its tracks before the next game.");
}

int lootOf(const GameState& state) { return lootBefore(state, state.rooms.size()); }

int tickedOf(const GameState& state) { return std::min(lootOf(state), trackOf(state.setup).spaces); }

int starsOf(const GameState& state) {
  const std::vector<int>& stars = trackOf(state.setup).stars;
  return static_cast<int>(std::ranges::upper_bound(stars, tickedOf(state)) - stars.begin());
}

bool onRedCoinBefore(const GameState& state, size_t room) {
  const Track& track = trackOf(state.setup);
  return std::ranges::binary_search(track.red_coins, std::min(lootBefore(state, room), track.spaces));
}

bool takesCount(const GameState& state) {
  return state.stage != Stage::kPolice && state.stage != Stage::kPoliceChanged && state.stage != Stage::kOver;
}

Message burglarOf(const GameSetup& setup, size_t room) { return playerName(setup, room % 2); }
Message guideOf(const GameSetup& setup, size_t room) { return playerName(setup, (room + 1) % 2); }

std::vector<PoliceCard> unseenPolice(const GameState& state) {
  return unseen(state, kPoliceCards, &GameRoom::police);
}

std::vector<TreasureCard> unseenTreasures(const GameState& state) {
  return unseen(state, kTreasureCards, &GameRoom::kept);
}

Cards cardsOf(const GameState& state) {
  const GameRoom& room = roomInHand(state);
  return {.police = room.police,
          .treasures = room.treasures,
          .rolled_coins = !room.rolls.empty() && room.rolls.back() == DieFace::kCoin ? 1 : 0};
}

Choices choicesOf(const GameState& state) {
  const GameSetup& setup = state.setup;
  return {.fouls = setup.fouls, .close_calls = setup.close_calls, .card_size = setup.box.card_size};
}

std::optional<GameEvent> quickEventOf(const GameState& state) {
  if (!state.setup.seed || state.stage != Stage::kPlay) return std::nullopt;
  if (state.setup.level == Level::kCasino) return DieRolled{};
  if (state.setup.level == Level::kMuseum && roomInHand(state).relics.size() < kRelicCount)
    return RelicShown{};
  return std::nullopt;
}

Challenge suggestedAfter(const GameState& state) {
  const Challenge played{state.setup.level, state.setup.daring};
  if (state.stage != Stage::kOver || starsOf(state) == 0) return played;
  if (played.level == kLevels.back()) return {kLevels.front(), true};
  return {kLevels.at(static_cast<size_t>(played.level) + 1), played.daring};
}

Message titleOf(Challenge challenge) {
  const Message level = titleOf(challenge.level);
  return challenge.daring ? message("game.daring_level", "{0} (Daring Mode)", level) : level;
}

}  // namespace sleuth::complices
