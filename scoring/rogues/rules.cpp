#include "scoring/rogues/rules.h"

#include <algorithm>

#include "scoring/rogues/names.h"
#include "scoring/rogues/turns.h"
#include "scoring/rogues/words.h"

namespace sleuth::rogues {
namespace {

using Done = Result<void>;

Done outOfTurn(const State& state, const Message& rule) {
  return failure("illegal_move.rogues_stage", "{0} Now: {1}", rule, promptOf(state));
}

Done take(State& state, const KeepLair& step) {
  if (state.stage != Stage::kLairs) {
    return outOfTurn(state, message("rogues.rule_lair", "Lairs are kept once, before the draft."));
  }
  if (step.traps < 1 || step.traps > kMaxTraps) {
    return failure("wrong_call.trap_count", "A Lair takes from 1 to {0} Traps, not {1}.", kMaxTraps,
                   step.traps);
  }
  const Result<std::string> name = cardName(step.name);
  const Result<std::string> riches = cardName(step.riches);
  if (!name || !riches) return failure(name ? riches.error() : name.error());
  Lair& lair = state.lairs[state.player];
  lair = {*name, *riches, std::vector<Trap>(step.traps), step.extra_roll};
  lair.traps.back().face_up = false;
  state.player = (state.player + 1) % playerCount(state);
  if (state.player == 0) state.stage = Stage::kDraft;
  return {};
}

Done take(State& state, const LayTraps& step) {
  if (state.stage != Stage::kTraps) {
    return outOfTurn(state, message("rogues.rule_traps", "Traps are laid once, after the draft."));
  }
  Lair& lair = state.lairs[state.player];
  if (!step.names.empty() && std::ssize(step.names) != hiddenTrapOf(lair)) {
    return failure("illegal_move.face_up_count",
                   "Face-up Traps in {0}: {1}, not {2}. The Hidden Trap is named only when it is attacked.",
                   lairWords(state, state.player), hiddenTrapOf(lair), step.names.size());
  }
  for (size_t i = 0; i < step.names.size(); ++i) {
    const Result<std::string> name = cardName(step.names[i]);
    if (!name) return failure(name.error());
    lair.traps[i].name = *name;
  }
  state.player = (state.player + 1) % playerCount(state);
  if (state.player != 0) return {};
  state.news.push_back(message("rogues.equip", "Everyone takes four Gear cards and two dice."));
  beginTurn(state);
  return {};
}

Done take(State& state, const Next& /*step*/) {
  switch (state.stage) {
    case Stage::kDraft:
      if (state.pick == usualTraps(state.setup)) {
        state.stage = Stage::kTraps;
      } else {
        ++state.pick;
      }
      return {};
    case Stage::kPlan:
      state.stage = state.attempt->trap ? Stage::kRebuttal : Stage::kDice;
      return {};
    case Stage::kRebuttal:
      state.stage = Stage::kModification;
      return {};
    case Stage::kModification:
      state.stage = Stage::kDice;
      return {};
    case Stage::kPressOn:
      endTurn(state);
      return {};
    default:
      return outOfTurn(state, message("rogues.rule_next", "This stage cannot be skipped."));
  }
}

Done take(State& state, const Attack& step) {
  if (state.stage != Stage::kChoice && state.stage != Stage::kPressOn) {
    return outOfTurn(state, message("rogues.rule_attack", "A Lair is picked at the start of a turn."));
  }
  const std::optional<int> defender = placeAmong(state.setup.players, step.defender);
  if (!defender) {
    return failure("wrong_call.no_player", R"("{0}" has no Lair. The players are {1}.)", step.defender,
                   listOf(state.setup.players));
  }
  if (const auto why = whyNotAttack(state, *defender, step.hidden)) return failure(*why);
  Lair& lair = state.lairs[*defender];
  const std::optional<int> trap = targetOf(lair, step.hidden);
  if (trap && !lair.traps[*trap].face_up) {
    lair.traps[*trap].face_up = true;
    state.news.push_back(
        message("rogues.reveals", "{0} reveals the Hidden Trap.", state.setup.players[*defender]));
  }
  state.fate.reset();
  beginAttempt(state, *defender, trap);
  return {};
}

Done take(State& state, const Reveal& step) {
  if (!inAttempt(state) || state.attempt->trap != hiddenTrapOf(state.lairs[state.attempt->defender])) {
    return outOfTurn(state, message("rogues.rule_reveal", "A Hidden Trap is revealed when it is attacked."));
  }
  return cardName(step.name).map(
      [&](const std::string& name) { state.lairs[state.attempt->defender].traps.back().name = name; });
}

Done take(State& state, const Give& step) {
  if (state.stage != Stage::kDice) {
    return outOfTurn(
        state, message("rogues.rule_give", "Dice are given after the Plan, Rebuttal and Modification."));
  }
  std::vector<Observer>& observers = state.attempt->observers;
  const auto observer =
      std::ranges::find_if(observers, [&](const Observer& one) { return sameName(one.name, step.observer); });
  if (observer == observers.end()) {
    if (placeAmong(state.setup.players, step.observer)) {
      return failure("illegal_move.no_observer",
                     "Only Observers give dice. The Rogue and the Defender roll their own.");
    }
    return failure("wrong_call.stranger", R"("{0}" is not at the table. An onlooker must join first.)",
                   step.observer);
  }
  if (step.to_rogue < 0 || step.to_defender < 0 || step.to_rogue > kDiceEach - step.to_defender) {
    return failure("illegal_move.two_dice",
                   "An Observer has two dice, and gives none, one or both to a side, or one to each.");
  }
  observer->to_rogue = step.to_rogue;
  observer->to_defender = step.to_defender;
  return {};
}

Done take(State& state, const Roll& step) {
  if (state.stage != Stage::kDice) {
    return outOfTurn(
        state, message("rogues.rule_roll", "The Fate roll comes after the Plan, Rebuttal and Modification."));
  }
  const Pools pools = poolsOf(*state.attempt);
  const auto dice_of = [&](const Dice& typed, int count, std::string_view side, int player) -> Result<Dice> {
    if (typed.empty()) return rollDice(count, state.setup.seed, side, state.rolls);
    if (std::ranges::any_of(typed, [](int die) { return die < 1 || die > kFaces; })) {
      return failure("wrong_call.die", "A die shows from 1 to 6.");
    }
    if (std::ssize(typed) == count) return typed;
    return failure("illegal_move.dice_count",
                   "Each side rolls its own two dice and those it was given: {0} rolls {1}, not {2}.",
                   state.setup.players[player], count, typed.size());
  };
  const Result<Dice> rogue = dice_of(step.rogue, pools.rogue, "rogue", state.player);
  const Result<Dice> defender = dice_of(step.defender, pools.defender, "defender", state.attempt->defender);
  if (!rogue || !defender) return failure(rogue ? defender.error() : rogue.error());
  ++state.rolls;
  state.fate = settleFate(*rogue, *defender);
  if (state.fate->rogue_wins) {
    reward(state);
  } else {
    state.news.push_back(message("rogues.foiled", "{0} is foiled, and the turn is over.", rogueOf(state)));
    endTurn(state);
  }
  return {};
}

Done take(State& state, const Join& step) {
  if (state.setup.onlookers.size() >= kMaxOnlookers) {
    return failure("wrong_call.onlookers", "There is room for at most {0} onlookers.", kMaxOnlookers);
  }
  return newcomerName(state.setup, step.onlooker).map([&](const std::string& name) {
    state.setup.onlookers.push_back(name);
    if (state.attempt) state.attempt->observers.push_back({name});
    state.news.push_back(message("rogues.joins", "{0} joins the Observers, with two dice.", name));
  });
}

Done take(State& state, const Leave& step) {
  const std::optional<int> place = placeAmong(state.setup.onlookers, step.onlooker);
  if (!place) {
    return failure("wrong_call.no_onlooker", R"("{0}" is no onlooker. Looking on: {1}.)", step.onlooker,
                   listOf(state.setup.onlookers));
  }
  const std::string name = state.setup.onlookers[*place];
  std::erase(state.setup.onlookers, name);
  if (state.attempt)
    std::erase_if(state.attempt->observers, [&](const Observer& one) { return one.name == name; });
  state.news.push_back(message("rogues.leaves", "{0} leaves the table.", name));
  return {};
}

}  // namespace

Result<State> startGame(const Setup& setup) {
  if (setup.players.size() < kMinPlayers || setup.players.size() > kMaxPlayers) {
    return failure("wrong_call.table_size", "Name from {0} to {1} players.", kMinPlayers, kMaxPlayers);
  }
  State state{.setup = setup, .lairs = std::vector<Lair>(setup.players.size())};
  state.setup.players.clear();
  state.setup.onlookers.clear();
  for (const std::string& player : setup.players) {
    const Result<std::string> name = newcomerName(state.setup, player);
    if (!name) return failure(name.error());
    state.setup.players.push_back(*name);
  }
  for (const std::string& onlooker : setup.onlookers) {
    if (const Done joined = take(state, Join{onlooker}); !joined) return failure(joined.error());
  }
  return state;
}

Result<State> play(const State& state, const Step& step) {
  if (isOver(state))
    return failure("illegal_move.over", "The game is over. Undo a step, or start a new game.");
  State next = state;
  next.news.clear();
  const Done done = std::visit([&](const auto& one) { return take(next, one); }, step);
  if (!done) return failure(done.error());
  return next;
}

}  // namespace sleuth::rogues
