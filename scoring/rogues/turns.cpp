#include "scoring/rogues/turns.h"

#include "scoring/rogues/rules.h"
#include "scoring/rogues/words.h"

namespace sleuth::rogues {

std::optional<Message> whyNotAttack(const State& state, int defender, bool hidden) {
  const Lair& lair = state.lairs[defender];
  if (defender == state.player) {
    return message("illegal_move.own_lair", "The Rogue must pick another player's Lair.");
  }
  if (state.stage == Stage::kPressOn && defender != state.attempt->defender) {
    return message("illegal_move.other_lair", "A Rogue may press on only in the same Lair.");
  }
  if (lair.robbed_by) {
    return message("illegal_move.turned_over",
                   "{0} has lost its Riches and is turned over. Pick another Lair.",
                   lairWords(state, defender));
  }
  if (hidden && !state.setup.hidden_early && nextFaceUpTrap(lair)) {
    return message("illegal_move.hidden_last", "In this game the Hidden Trap comes last. {0} still stands.",
                   trapWords(lair, nextFaceUpTrap(lair)));
  }
  return std::nullopt;
}

void beginTurn(State& state) {
  state.attempt.reset();
  state.stage = Stage::kChoice;
  for (;; ++state.player) {
    if (state.player == playerCount(state)) {
      state.player = 0;
      if (state.round == kRounds) break;
      ++state.round;
    }
    if (!legalAttacks(state).empty()) return;
    state.news.push_back(
        message("rogues.passes", "{0} has no Lair left to attack, and passes.", rogueOf(state)));
  }
  state.stage = Stage::kOver;
}

void endTurn(State& state) {
  const size_t place = state.news.size();
  ++state.player;
  beginTurn(state);
  if (isOver(state)) return;
  state.news.insert(state.news.begin() + static_cast<std::ptrdiff_t>(place),
                    message("rogues.tidy", "Discard played Gear, refill to four, and give the dice back."));
}

void beginAttempt(State& state, int defender, std::optional<int> trap) {
  Attempt attempt{defender, trap};
  for (int player = 0; player < playerCount(state); ++player) {
    if (player != state.player && player != defender)
      attempt.observers.push_back({state.setup.players[player]});
  }
  for (const std::string& onlooker : state.setup.onlookers) attempt.observers.push_back({onlooker});
  state.attempt = std::move(attempt);
  state.stage = Stage::kPlan;
}

void reward(State& state) {
  const int defender = state.attempt->defender;
  const std::optional<int> trap = state.attempt->trap;
  Lair& lair = state.lairs[defender];
  if (trap) {
    lair.traps[*trap].taken_by = state.player;
    state.news.push_back(message("rogues.takes", "{0} takes {1}.", rogueOf(state), trapWords(lair, trap)));
  }
  if (trap && *trap != hiddenTrapOf(lair)) {
    state.stage = Stage::kPressOn;
    if (!state.setup.press_on) endTurn(state);
  } else if (trap && lair.extra_roll) {
    state.news.push_back(message("rogues.extra_roll", "The Riches of {0} need one more Plan and Fate roll.",
                                 lairWords(state, defender)));
    beginAttempt(state, defender, std::nullopt);
  } else {
    lair.robbed_by = state.player;
    state.news.push_back(message("rogues.robs",
                                 "{0} keeps {1} in hand for good, on top of four Gear. Turn {2} over.",
                                 rogueOf(state), trapWords(lair, std::nullopt), lairWords(state, defender)));
    endTurn(state);
  }
}

std::vector<Attack> legalAttacks(const State& state) {
  std::vector<Attack> attacks;
  if (state.stage != Stage::kChoice && state.stage != Stage::kPressOn) return attacks;
  for (int defender = 0; defender < playerCount(state); ++defender) {
    for (const bool hidden : {false, true}) {
      if (hidden && !nextFaceUpTrap(state.lairs[defender])) continue;
      if (!whyNotAttack(state, defender, hidden)) attacks.push_back({state.setup.players[defender], hidden});
    }
  }
  return attacks;
}

std::optional<int> targetOf(const Lair& lair, bool hidden) {
  if (const std::optional<int> trap = nextFaceUpTrap(lair); trap && !hidden) return trap;
  return lair.traps.back().taken_by ? std::nullopt : std::optional(hiddenTrapOf(lair));
}

}  // namespace sleuth::rogues
