#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "cli/game/game_call.h"
#include "platform/games/saved_game.h"

namespace sleuth::cli {

// A game on the command line. Each run chooses the file, opens it, takes a step, saves, and shows the game.
template <GameRules Rules>
struct GameFace {
  using Game = SavedGame<Rules>;

  const char* command;  // Such as "sleuth maquis".
  // Prints where the game stands and what to type next, or its JSON.
  void (*show)(const Game& game, const GameCall& call);

  [[nodiscard]] ExitCode begin(const GameCall& call, const Result<typename Rules::Setup>& setup) const {
    const Result<Game> game = setup ? Game::create(*setup, call.file) : failure(setup.error());
    return exitCodeOf(call, game.map([&](const Game& begun) { show(begun, call); }));
  }

  // `action` takes the Game that the call names, or else the last played, and gives a Result<void>.
  template <typename Action>
  [[nodiscard]] ExitCode open(const GameCall& call, const Action& action) const {
    Result<Game> game = chooseGameFile(call, Rules::kName, command).and_then(Game::open);
    return exitCodeOf(call, game.and_then(action));
  }

  // The same, and then shows the game.
  template <typename Action>
  [[nodiscard]] ExitCode change(const GameCall& call, const Action& action) const {
    return open(call, [&](Game& game) { return action(game).map([&] { show(game, call); }); });
  }

  // `make_event` takes the state and gives an Event or a Result<Event>.
  template <typename MakeEvent>
  [[nodiscard]] ExitCode step(const GameCall& call, const MakeEvent& make_event) const {
    return change(call, [&](Game& game) -> Result<void> {
      const Result<typename Rules::Event> event = make_event(game.state());
      return event ? game.step(*event) : failure(event.error());
    });
  }

  // `own`, followed by show, undo, redo and list.
  [[nodiscard]] std::vector<Command> withCommonCommands(std::vector<Command> own) const {
    own.push_back(plain("show", "Show the game, and what to do next", [](Game&) { return Result<void>(); }));
    own.push_back(plain("undo", "Take back the last step", [](Game& game) { return game.undo(); }));
    own.push_back(plain("redo", "Take an undone step again", [](Game& game) { return game.redo(); }));
    own.push_back(listGamesCommand(Rules::kName, [](const std::filesystem::path& file) {
      return Game::open(file).map([](const Game& game) { return Rules::summary(game.state()); });
    }));
    return own;
  }

  // A command with no arguments of its own.
  [[nodiscard]] Command plain(const std::string& name, const std::string& summary,
                              Result<void> (*action)(Game&)) const {
    const auto call = std::make_shared<GameCall>();
    return {.name = name,
            .summary = summary,
            .arguments = withGameArguments({}, *call),
            .run = [face = *this, call, action] { return face.change(*call, action); }};
  }
};

}  // namespace sleuth::cli
