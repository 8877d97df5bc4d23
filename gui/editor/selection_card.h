#pragma once

#include "gui/editor/tools.h"

namespace sleuth::gui {

// Says what is selected, and retypes, resizes, multiplies or deletes it. Hidden while nothing is.
QWidget* selectionCard(Workbench& bench);

}  // namespace sleuth::gui
