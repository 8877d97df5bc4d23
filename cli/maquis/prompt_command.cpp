#include <iostream>
#include <iterator>
#include <memory>
#include <sstream>

#include "cli/maquis/maquis_commands.h"
#include "cli/maquis/playing.h"
#include "scoring/maquis/words.h"

namespace sleuth::cli {
namespace {

using maquis::Game;
using maquis::Verb;

// Carries out one line that was typed at the prompt.
Result<void> obey(Game& game, const GameCall& call, const std::string& order,
                  const std::vector<std::string>& words) {
  const auto then_show = [&](const Result<void>& done) {
    return done.map([&] { showMaquisAtPrompt(game, call); });
  };
  if (order == "odds") return printOdds(game, words, call.json);
  if (order == "show" || order == "help") return then_show(game.reload());
  if (order == "undo") return then_show(game.undo());
  if (order == "redo") return then_show(game.redo());
  for (size_t i = 0; i < maquis::kVerbCount; ++i) {
    if (const auto verb = static_cast<Verb>(i); order == idOf(verb))
      return then_show(makeMove(game, verb, words));
  }
  return failure("wrong_call.order",
                 R"("{0}" is not understood. Type a listed move, odds, undo, redo, show or quit.)", order);
}

Result<void> playAtPrompt(Game& game, const GameCall& call) {
  showMaquisAtPrompt(game, call);
  for (std::string line;;) {
    if (!call.json) std::cout << "\n> " << std::flush;
    if (!std::getline(std::cin, line)) break;
    std::istringstream typed(line);
    std::string order;
    if (!(typed >> order)) continue;
    order = maquis::asId(order);
    if (order == "quit") break;
    const Result<void> done = obey(game, call, order, {std::istream_iterator<std::string>(typed), {}});
    if (done) continue;
    refuse(call, done.error());
    if (reasonOf(done.error()) == "game_changed" && game.reload()) showMaquisAtPrompt(game, call);
  }
  return {};
}

}  // namespace

Command maquisPlayCommand() {
  const auto call = std::make_shared<GameCall>();
  return {.name = "play",
          .summary = "Play on at a prompt, typing moves without 'sleuth maquis'",
          .details = "Also takes odds, undo, redo, show and quit. Each step is saved as it is made.",
          .arguments = withGameArguments({}, *call),
          .run = [call] {
            return kMaquisFace.open(*call, [&](Game& game) { return playAtPrompt(game, *call); });
          }};
}

}  // namespace sleuth::cli
