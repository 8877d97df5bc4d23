#pragma once

#include <QWidget>
#include <functional>

#include "scoring/complices/game/box.h"

namespace sleuth::gui {

// The Hideout's track, of any length, as a trail of coins under the night sky.
class HideoutWidget : public QWidget {
 public:
  explicit HideoutWidget(complices::Track track, int ticked = 0);

  void setTrack(const complices::Track& track);
  // A click, or the arrows and Space, then turn a space into a red coin, a star, and a plain one again.
  void allowEdits(std::function<void(const complices::Track&)> edited);

  [[nodiscard]] QPointF centerOf(int space) const;  // From 1.

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Grid {
    int columns = 1;
    QSizeF pitch;
    QPointF first;
    double radius = 0;
  };
  [[nodiscard]] Grid grid() const;
  [[nodiscard]] int spaceAt(QPointF point) const;  // 0 for none.
  void paintTrail(QPainter& painter, int last_space, const QColor& color) const;
  void paintSpace(QPainter& painter, int space) const;
  void cycle(int space);

  complices::Track track_;
  int ticked_;
  int cursor_ = 1;
  std::function<void(const complices::Track&)> edited_;
};

}  // namespace sleuth::gui
