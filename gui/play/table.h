#pragma once

#include <functional>

#include "gui/play/heist.h"
#include "scoring/complices/game/game.h"

class QLayout;
class QPainter;
class QRectF;
class QWidget;

// What lies on the table during a game of Complices.
namespace sleuth::gui {

void paintLevelEmblem(QPainter& painter, complices::Level level, const QRectF& box);

// The four Rooms and what each gave. With `open_case`, a photographed Room has a button for its evidence.
QLayout* roomsRow(const complices::GameState& state, const std::function<void(size_t room)>& open_case);
// The Police card and the Treasure cards that hold for this Room.
QLayout* cardsRow(const complices::GameState& state);
QWidget* rolesCard(const complices::GameState& state);
QWidget* starsPicture(const complices::GameState& state);

// The clock, beside the die or the Relic card. Black on white, which both glasses let through alike. `heist`
// must outlive it.
QWidget* clockStage(const complices::GameState& state, const Heist& heist);

}  // namespace sleuth::gui
