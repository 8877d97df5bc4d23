#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "platform/games/saved_game.h"

class QWidget;

// Ways back into a saved game.
namespace sleuth::gui {

class App;

struct GameOpener {
  std::string_view game;  // As in its file: "rogues".
  std::function<Result<Message>(const std::filesystem::path&)> summarise;
  std::function<void(const std::filesystem::path&)> open;
};

template <GameRules Rules>
GameOpener openerOf(std::function<void(const std::filesystem::path&)> open) {
  const auto summarise = [](const std::filesystem::path& file) {
    return SavedGame<Rules>::open(file).map([](const auto& saved) { return Rules::summary(saved.state()); });
  };
  return {Rules::kName, summarise, std::move(open)};
}

// A card with the last few unfinished games, each with a button to go on. Null if there is none.
QWidget* unfinishedGamesCard(const GameOpener& opener);

// Offers the game last played in the banner, if it is of this kind and unfinished. So only one screen speaks
// up, and it does not ask again until that game has moved on.
void offerLastGame(App& app, const GameOpener& opener);

}  // namespace sleuth::gui
