#pragma once

#include "gui/editor/map_document.h"

namespace sleuth::gui {

// The user's maps and the bundled ones, with the ways to make, open, remove, export and import them.
QWidget* libraryPage(App& app, MapDocument& document);

}  // namespace sleuth::gui
