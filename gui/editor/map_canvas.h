#pragma once

#include <memory>
#include <vector>

#include "gui/editor/tools.h"

namespace sleuth::gui {

// The blank with the map drawn over it. It hands the pointer and the keys to its tool.
class MapCanvas : public SheetWidget {
 public:
  explicit MapCanvas(MapDocument& document);

  void setTool(std::unique_ptr<Tool> tool);
  [[nodiscard]] const Tool& tool() const { return *tool_; }
  void setTroubleSpots(std::vector<PointMm> places);
  void setOutlinesShown(bool shown);

  Event escaped;  // Escape was pressed, and the tool had nothing to drop.

 protected:
  void paintInMm(QPainter& painter) override;
  void paintInPixels(QPainter& painter) override;
  bool pressed(PointMm place, Qt::KeyboardModifiers keys) override;
  void dragged(PointMm place) override;
  void released(PointMm place) override;
  void clicked(PointMm place) override;
  void hovered(PointMm place) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void paintBadge(QPainter& painter, const Feature& feature) const;
  bool aimWithKey(const QKeyEvent& event);

  MapDocument& document_;
  std::unique_ptr<Tool> tool_;
  std::vector<PointMm> trouble_spots_;
  PointMm pointer_;
  bool aimed_by_keys_ = false;
  bool tool_has_drag_ = false;
  bool outlines_shown_ = true;
};

}  // namespace sleuth::gui
