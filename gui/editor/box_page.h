#pragma once

#include "gui/shell/app.h"

namespace sleuth::gui {

// "Teach Sleuth my box": the sheet that was taught last, its one question, and the checklist.
QWidget* boxPage(App& app);

}  // namespace sleuth::gui
