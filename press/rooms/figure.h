#pragma once

#include "press/rooms/theme.h"

namespace sleuth::rooms {

// Maps one rectangle onto another.
inline QTransform stretching(const QRectF& from, const QRectF& to) {
  return QTransform::fromTranslate(to.left(), to.top())
      .scale(to.width() / from.width(), to.height() / from.height())
      .translate(-from.left(), -from.top());
}

// A Prop that is drawn once, in millimetres, and stretched to whatever area it is given.
template <QPainterPath (*Silhouette)(), void (*Draw)(Canvas&)>
Prop figure(double scale = 1) {
  return {Silhouette().boundingRect().size() * scale,
          [](const QRectF& area) { return stretching(Silhouette().boundingRect(), area).map(Silhouette()); },
          [](Canvas& canvas, const QRectF& area) {
            canvas.transformed(stretching(Silhouette().boundingRect(), area), [&] { Draw(canvas); });
          }};
}

}  // namespace sleuth::rooms
