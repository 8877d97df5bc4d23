#pragma once

class QMimeData;

// What is opened, dropped or pasted. App::openFile is defined here too.
namespace sleuth::gui {

class App;

bool canTakeIn(const QMimeData* data);
void takeIn(App& app, const QMimeData* data);

void openSample(App& app);

}  // namespace sleuth::gui
