#pragma once

#include <QColor>
#include <QPointF>
#include <QString>

#include "referee/report/marks.h"

class QPainter;
class QWidget;

// The marks of a report, drawn as vectors: the same shapes and colours.
namespace sleuth::gui {

inline constexpr double kBadgeRadiusPx = 11;

QColor tintOf(Mark mark);
// `lettering` takes the place of the mark's own sign.
void paintBadge(QPainter& painter, Mark mark, QPointF center, const QString& lettering = {},
                double radius_px = kBadgeRadiusPx);
QWidget* badgeWidget(std::optional<Mark> mark);  // Without a mark, only the space for one.

}  // namespace sleuth::gui
