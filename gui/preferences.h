#pragma once

class QIcon;

namespace sleuth {
struct Terms;
}

namespace sleuth::gui {

class App;

QIcon appIcon();

void applyPreferences(App& app);  // The language and the appearance, before any widget is made.
// A new language closes the window, and fires App::restart_wanted.
void editPreferences(App& app);

// What the players have agreed on for every Room: fouls, close calls, the marker and the size of a card.
Terms houseTerms(const App& app);

}  // namespace sleuth::gui
