#pragma once

#include <functional>
#include <optional>

#include "scoring/complices/game/game.h"

class QWidget;

// What the players of Complices fill in.
namespace sleuth::gui {

class App;

// The choices for a new game, beside the records and `unfinished`, which may be null.
QWidget* newGamePage(App& app, QWidget* unfinished,
                     const std::function<void(const complices::GameSetup&)>& begin);

// Lets an owner enter the Hideout's tracks, the die, the Relics and the card size, and saves them.
void editBox(App& app);

std::optional<complices::RoomCount> askHandCount(App& app, const complices::GameState& state, bool late);

}  // namespace sleuth::gui
