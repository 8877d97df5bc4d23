#pragma once

#include <QPainter>
#include <QWidget>
#include <functional>
#include <utility>

namespace sleuth::gui {

using Painting = std::function<void(QPainter& painter, const QRectF& area)>;

// A widget that only shows what a function paints. It has `size`, but grows along a side of zero.
inline QWidget* painted(QSize size, Painting painting) {
  class Painted : public QWidget {
   public:
    explicit Painted(Painting paint) : paint_(std::move(paint)) {}

   protected:
    void paintEvent(QPaintEvent* /*event*/) override {
      QPainter painter(this);
      painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
      paint_(painter, rect());
    }

   private:
    Painting paint_;
  };
  auto* made = new Painted(std::move(painting));
  const auto policy = [](int side) { return side > 0 ? QSizePolicy::Fixed : QSizePolicy::Expanding; };
  made->setSizePolicy(policy(size.width()), policy(size.height()));
  if (size.width() > 0) made->setFixedWidth(size.width());
  if (size.height() > 0) made->setFixedHeight(size.height());
  return made;
}

// Bold and centred, as tall as `height` if it then fits the box's width. Keeps its shape under any transform.
inline void paintWords(QPainter& painter, const QRectF& box, double height, const QString& words,
                       const QColor& color, Qt::Alignment alignment = Qt::AlignHCenter) {
  constexpr int kDrawnPx = 40;
  painter.save();
  QFont font = painter.font();
  font.setPixelSize(kDrawnPx);
  font.setBold(true);
  font.setHintingPreference(QFont::PreferNoHinting);
  const double width = std::max(1.0, QFontMetricsF(font).horizontalAdvance(words));
  const double scale = std::min(height / kDrawnPx, box.width() / width);
  if (scale > 0) {
    painter.setFont(font);
    painter.setPen(color);
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    painter.drawText(QRectF({}, box.size() / scale),
                     static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, words);
  }
  painter.restore();
}

inline QRectF squareAround(QPointF center, double radius) {
  return {center.x() - radius, center.y() - radius, 2 * radius, 2 * radius};
}

}  // namespace sleuth::gui
