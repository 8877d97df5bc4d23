#pragma once

#include "gui/look/widgets.h"
#include "gui/shell/app.h"

// The Table's choices and groups as widgets. A button sends its action.
namespace sleuth::gui {

Icon iconFor(const table::Choice& choice);
QAbstractButton* choiceButton(App& app, const table::Choice& choice);
QAbstractButton* choiceTile(App& app, const table::Choice& choice);
// A card if it has words, and else only its buttons. Two short ones share a row.
QWidget* groupCard(App& app, const table::Group& group);
// As a list that drops down, under the group's title. Its first line, if any, stands in the list for no
// choice.
QLayout* groupList(App& app, const table::Group& group);

// A button for each way to get a photo.
std::vector<QAbstractButton*> sourceButtons(App& app, bool as_tiles);

}  // namespace sleuth::gui
