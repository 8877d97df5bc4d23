#pragma once

class QIcon;

namespace sleuth::gui {

class App;

QIcon appIcon();

void applyPreferences(App& app);  // The language and the appearance, before any widget is made.
// A new language closes the window, and fires App::restart_wanted.
void editPreferences(App& app);

}  // namespace sleuth::gui
