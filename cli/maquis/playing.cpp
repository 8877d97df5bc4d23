#include "cli/maquis/playing.h"

#include "cli/console.h"
#include "cli/maquis/table_text.h"
#include "referee/maquis/game_json.h"

namespace sleuth::cli {
namespace {

using maquis::Game;
using maquis::Verb;
using Words = std::vector<std::string>;

void show(const Game& game, const GameCall& call, const Message& how_to_go_on) {
  if (call.json) {
    printLine(gameToJson(game, utf8Of(game.file())));
    return;
  }
  say(message("cli.maquis.news", "Latest:"));
  for (const Message& news : game.state().news) sayWrapped(news, 2);
  printLine("");
  printTable(game.state());
  if (!isOver(game.state())) printMoves(game.state());
  say(how_to_go_on);
}

const char* otherOrders(const Game& game) {
  return inPlacement(game.state()) ? "odds [PLACE...], undo" : "undo";
}

}  // namespace

void showMaquis(const Game& game, const GameCall& call) {
  const auto line = [&](const char* words) {
    return lineToType(call, std::string(kMaquisFace.command) + ' ' + words);
  };
  show(game, call,
       isOver(game.state())
           ? message("cli.maquis.after", "Type '{0} new' for another game, or '{1}'.", kMaquisFace.command,
                     line("undo"))
           : message("cli.maquis.how", "Type '{0}' with a move above, or with {1} or play (for a prompt).",
                     line("MOVE"), otherOrders(game)));
}

void showMaquisAtPrompt(const Game& game, const GameCall& call) {
  show(game, call,
       isOver(game.state())
           ? message("cli.maquis.prompt_after", "Type quit, or undo.")
           : message("cli.maquis.prompt_how", "Type a move above, or {0} or quit.", otherOrders(game)));
}

Result<void> makeMove(Game& game, Verb verb, const Words& words) {
  return understandMove(game.state(), verb, words).and_then([&](const maquis::Move& move) {
    // Scripts cannot be asked, so this is said afterwards.
    const std::optional<Message> wasted = actionsWastedBy(game.state(), move);
    return game.step(move).map([&] {
      if (wasted) printError(message("cli.maquis.wasted", "{0} To have the day back, undo.", *wasted));
    });
  });
}

Result<void> printOdds(const Game& game, const Words& words, bool json) {
  const maquis::State& state = game.state();
  const Result<std::vector<maquis::Place>> plan = understandPlaces(state, words);
  if (!plan) return failure(plan.error());
  const Result<maquis::Odds> odds = oddsOf(state, *plan);
  if (!odds) return failure(odds.error());
  const std::vector<maquis::Odds> choices = oddsOfEachNextPlace(state, *plan);
  if (json) {
    printLine(oddsToJson(*odds, choices));
  } else {
    printOddsTable(state, *odds, choices);
  }
  return {};
}

}  // namespace sleuth::cli
