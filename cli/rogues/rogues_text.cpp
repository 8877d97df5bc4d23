#include "cli/rogues/rogues_text.h"

#include <fmt/format.h>

#include "cli/console.h"
#include "scoring/rogues/names.h"

namespace sleuth::cli {
namespace {

using rogues::Lair;
using rogues::Stage;
using rogues::State;

void printCard(const State& state, const Lair& lair, std::optional<int> trap) {
  const std::optional<int> taker = trap ? lair.traps[*trap].taken_by : lair.robbed_by;
  std::string line = fmt::format("    {:<12} {}", textOf(slotWords(lair, trap)),
                                 trap ? lair.traps[*trap].name : lair.riches);
  const auto note = [&](const Message& words) {
    line += (line.back() == ' ' ? "(" : " (") + textOf(words) + ')';
  };
  if (taker) {
    note(message("cli.rogues.taken", "taken by {0}", state.setup.players[*taker]));
  } else if (lair.robbed_by) {
    note(message("cli.rogues.out", "out of play"));
  } else if (trap && !lair.traps[*trap].face_up) {
    note(message("cli.rogues.face_down", "face down"));
  } else if (!trap && lair.extra_roll) {
    note(message("cli.rogues.extra", "need an extra roll"));
  }
  printLine(line.substr(0, line.find_last_not_of(' ') + 1));
}

void printTable(const State& state) {
  for (int player = 0; player < playerCount(state); ++player) {
    const rogues::Haul haul = haulOf(state, player);
    say(message("cli.rogues.haul", "{0}: {1} (Traps {2}, Riches {3})", state.setup.players[player],
                haul.traps + haul.riches, haul.traps, haul.riches));
    const Lair& lair = state.lairs[player];
    if (lair.traps.empty()) continue;
    say(lair.robbed_by ? message("cli.rogues.turned_over", "{0}, turned over", lairWords(state, player))
                       : lairWords(state, player),
        2);
    for (int trap = 0; trap <= hiddenTrapOf(lair); ++trap) printCard(state, lair, trap);
    printCard(state, lair, std::nullopt);
  }
  if (!state.setup.onlookers.empty())
    say(message("cli.rogues.onlookers", "Looking on: {0}", rogues::listOf(state.setup.onlookers)));
}

// What can be typed next, after "sleuth rogues".
std::vector<std::string> ordersFor(const State& state) {
  std::vector<std::string> orders;
  for (const rogues::Attack& attack : legalAttacks(state)) {
    orders.push_back("attack " + quotedForShell(attack.defender) + (attack.hidden ? " --hidden" : ""));
  }
  if (inAttempt(state)) {
    const Lair& lair = state.lairs[state.attempt->defender];
    if (state.attempt->trap == hiddenTrapOf(lair) && lair.traps.back().name.empty())
      orders.emplace_back("reveal NAME");
  }
  switch (state.stage) {
    case Stage::kLairs:
      return {"lair [NAME] [--riches NAME] [--traps N] [--extra-roll]"};
    case Stage::kTraps:
      orders.emplace_back("traps");
      for (int trap = 0; trap < hiddenTrapOf(state.lairs[state.player]); ++trap)
        orders.back() += fmt::format(" [TRAP_{}]", trap + 1);
      break;
    case Stage::kDice:
      if (!state.attempt->observers.empty()) orders.emplace_back("give OBSERVER [--rogue N] [--defender N]");
      orders.emplace_back("roll [--rogue DICE] [--defender DICE]");
      break;
    case Stage::kChoice:
    case Stage::kOver:
      break;
    default:
      orders.emplace_back("next");
  }
  return orders;
}

}  // namespace

void printFate(const rogues::Fate& fate, bool json) {
  if (json) return printLine(fateToJson(fate));
  say(message("cli.rogues.dice", "Rogue {0} against Defender {1}",
              fmt::format("{}", fmt::join(fate.rogue, " ")),
              fmt::format("{}", fmt::join(fate.defender, " "))));
  for (const Message& line : explain(fate)) say(line, 2);
  say(verdictOf(fate));
}

void printOdds(const rogues::Pools& pools, bool json) {
  if (json) return printLine(oddsToJson(pools));
  const double chance = rogues::rogueChance(pools.rogue, pools.defender);
  say(message("cli.rogues.odds", "Dice: {0} against {1}. The Rogue wins {2} of rolls, and the Defender {3}.",
              pools.rogue, pools.defender, rogues::percentOf(chance), rogues::percentOf(1 - chance)));
}

void showRogues(const rogues::Game& game, const GameCall& call) {
  if (call.json) {
    printLine(gameToJson(game, utf8Of(game.file())));
    return;
  }
  const State& state = game.state();
  printTable(state);
  printLine("");
  if (state.fate && state.stage != Stage::kDice) printFate(*state.fate);
  for (const Message& news : state.news) say(news);
  if (state.stage == Stage::kDice) {
    for (const rogues::Observer& one : state.attempt->observers) {
      say(message("cli.rogues.gives", "{0} gives the Rogue {1} and the Defender {2}.", one.name, one.to_rogue,
                  one.to_defender));
    }
    printOdds(poolsOf(*state.attempt));
  }
  if (state.fate || !state.news.empty() || state.stage == Stage::kDice) printLine("");
  if (isOver(state)) {
    say(promptOf(state));
    return;
  }
  const Message when = state.stage < Stage::kChoice
                           ? message("rogues.setting_up", "Set-up")
                           : message("rogues.round", "Round {0} of {1}", state.round, rogues::kRounds);
  say(message("cli.rogues.prompt", "{0}, {1}: {2}", when, stageWords(state.stage), promptOf(state)));
  for (const std::string& order : ordersFor(state))
    printLine("  " + lineToType(call, "sleuth rogues " + order));
}

}  // namespace sleuth::cli
