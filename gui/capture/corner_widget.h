#pragma once

#include <array>

#include "gui/event.h"
#include "gui/sheet_widget.h"
#include "vision/photo.h"

namespace sleuth::gui {

// A photo with four numbered corners to place. A drag moves one, under a magnifier. With the keyboard, 1 to 4
// or N choose a corner and the arrows move it, further with Shift.
class CornerWidget : public SheetWidget {
 public:
  CornerWidget();

  // The corners start a little inside the photo's, clockwise from the top left.
  void setPhoto(const QImage& photo);
  void setCorners(const std::array<PointPx, 4>& corners);
  [[nodiscard]] std::array<PointPx, 4> corners() const;
  [[nodiscard]] bool goesRound() const;  // False if the sides cross or fold in.

  Event moved;  // By the user.

 protected:
  void paintInPixels(QPainter& painter) override;
  bool pressed(PointMm place, Qt::KeyboardModifiers keys) override;
  void dragged(PointMm place) override;
  void clicked(PointMm place) override;
  void hovered(PointMm place) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  [[nodiscard]] size_t nearestTo(PointMm place) const;
  [[nodiscard]] bool isOnHandle(PointMm place) const;
  void moveChosenTo(PointMm place);
  void paintHandle(QPainter& painter, size_t corner) const;
  void paintMagnifier(QPainter& painter) const;

  QImage photo_;
  std::array<PointMm, 4> corners_;  // As SheetWidget has them: pixels, from the photo's very edge.
  size_t chosen_ = 0;
  bool magnifies_ = false;  // Not at first, when the sheet must be seen whole.
  PointMm grip_;            // From the pointer to the corner that it drags.
};

}  // namespace sleuth::gui
