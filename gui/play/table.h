#pragma once

#include <functional>

#include "gui/shell/app.h"

class QLayout;
class QPainter;
class QRectF;
class QWidget;

// What lies on the table during a game of Complices.
namespace sleuth::gui {

void paintLevelEmblem(QPainter& painter, complices::Level level, const QRectF& box);

QLayout* roomsRow(App& app, const std::vector<table::Group>& rooms);
QLayout* cardsRow(App& app, const std::vector<table::Group>& cards);
QWidget* rolesCard(const std::vector<Message>& names_and_duties);  // The burglar's, then the guide's.
QWidget* starsPicture(const complices::GameState& state);

// The clock, beside the die or the Relic card. Black on white, which both glasses let through alike.
QWidget* clockStage(const table::PlayView& play, const std::function<complices::Moment()>& now);

}  // namespace sleuth::gui
