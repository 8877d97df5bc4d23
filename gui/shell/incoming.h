#pragma once

#include <filesystem>

class QMimeData;

// What is opened, dropped or pasted.
namespace sleuth::gui {

class App;

void takeIn(App& app, const std::filesystem::path& file);
bool canTakeIn(const QMimeData* data);
void takeIn(App& app, const QMimeData* data);

void chooseAndOpen(App& app);
void openSample(App& app);

}  // namespace sleuth::gui
