#pragma once

#include <string>

namespace sleuth::gui {

class App;

// Shows Referee mode at one matter of the Table's Room, or for an empty name at its first close call.
void dispute(App& app, const std::string& matter);

}  // namespace sleuth::gui
