#pragma once

#include "gui/shell/app.h"

class QWidget;

// The cards of the Score screen's side panel.
namespace sleuth::gui {

QWidget* tallyCard(const Case& source, const table::Standing& standing);
QWidget* cardTiles(App& app, const table::RoomView& room);

// Without a place, the card goes where it forgives the most.
// Null if the Cloud Box is not held.
QWidget* cloudBoxCard(App& app, const table::RoomView& room, complices::Sheet shown);

}  // namespace sleuth::gui
