#pragma once

#include <QWidget>
#include <functional>
#include <vector>

#include "gui/editor/map_canvas.h"
#include "mapping/review/check_map.h"

class QVBoxLayout;

namespace sleuth::gui {

// What is wrong with the map, checked in the background after every edit.
class ChecksCard : public QWidget {
 public:
  // `add` is asked for the tool that adds a kind that is missing, or with no kind for the tool that selects.
  ChecksCard(Workbench& bench, MapCanvas& canvas, std::function<void(const std::string& kind)> add);

  [[nodiscard]] std::optional<Message> firstError() const;

 private:
  void check();
  void list(std::vector<MapProblem> problems);
  QWidget* remedyFor(const MapProblem& problem);
  void leadTo(const MapProblem& problem);

  Workbench& bench_;
  MapCanvas& canvas_;
  std::function<void(const std::string&)> add_;
  QVBoxLayout* rows_;
  std::vector<MapProblem> problems_;
  BoardMap checked_;
  bool checking_ = false;
  size_t next_shown_ = 0;
};

}  // namespace sleuth::gui
