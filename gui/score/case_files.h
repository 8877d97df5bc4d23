#pragma once

#include <memory>

// A case, to files that the user chooses.
namespace sleuth {
struct Case;
}

namespace sleuth::gui {

class App;

void saveCaseAs(App& app, std::shared_ptr<const Case> source);
void exportReport(App& app, std::shared_ptr<const Case> source);

}  // namespace sleuth::gui
