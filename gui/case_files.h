#pragma once

#include <filesystem>

// The session's case, to and from files that the user chooses.
namespace sleuth::gui {

class App;

bool saveCaseAs(App& app);  // False if it was cancelled or failed.
void openCaseFile(App& app, const std::filesystem::path& file);
void exportReport(App& app);

// True if the case may be dropped: it has no unsaved rulings, or the user has saved them or let them go.
bool mayDropCase(App& app);

}  // namespace sleuth::gui
