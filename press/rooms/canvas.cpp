#include "press/rooms/canvas.h"

#include <QFont>
#include <QtMath>
#include <algorithm>
#include <locale>
#include <sstream>
#include <stdexcept>

namespace sleuth::rooms {

Rgb multiply(Rgb a, Rgb b) {
  return qRgba(qRed(a) * qRed(b) / 255, qGreen(a) * qGreen(b) / 255, qBlue(a) * qBlue(b) / 255, 0);
}

QColor Canvas::tinted(Rgb color) const { return QColor::fromRgb(multiply(color, tint_)); }

void Canvas::setFill(Rgb fill) { painter_->setBrush(fill == kNoFill ? QBrush() : QBrush(tinted(fill))); }

void Canvas::edge(Rgb color, double width_mm) {
  painter_->setPen(QPen(tinted(color), width_mm, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void Canvas::noEdge() { painter_->setPen(Qt::NoPen); }

void Canvas::shape(const QPainterPath& path, Rgb fill) {
  setFill(fill);
  painter_->drawPath(path);
}

void Canvas::path(std::string_view steps, Rgb fill) { shape(pathOf(steps), fill); }

void Canvas::box(const QRectF& rect, Rgb fill, double corner_mm) {
  setFill(fill);
  painter_->drawRoundedRect(rect, corner_mm, corner_mm);
}

void Canvas::oval(const QRectF& rect, Rgb fill) {
  setFill(fill);
  painter_->drawEllipse(rect);
}

void Canvas::disc(QPointF center, double radius_mm, Rgb fill) {
  setFill(fill);
  painter_->drawEllipse(center, radius_mm, radius_mm);
}

void Canvas::polygon(std::initializer_list<QPointF> corners, Rgb fill) {
  setFill(fill);
  painter_->drawPolygon(corners.begin(), static_cast<int>(corners.size()));
}

void Canvas::line(QPointF from, QPointF to) { painter_->drawLine(from, to); }

void Canvas::star(QPointF center, double outer_mm, double inner_mm, int tips, Rgb fill) {
  QPolygonF corners;
  for (int i = 0; i < 2 * tips; ++i) {
    corners << center + polar(i % 2 == 0 ? outer_mm : inner_mm, (180.0 * i / tips) - 90);
  }
  setFill(fill);
  painter_->drawPolygon(corners);
}

void Canvas::text(QPointF center, double height_mm, const QString& words, Rgb fill) {
  constexpr int kEmUnits = 200;
  constexpr double kCapitalUnits = 146;
  QFont font(QStringLiteral("DejaVu Serif"));
  font.setBold(true);
  font.setPixelSize(kEmUnits);
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setLetterSpacing(QFont::PercentageSpacing, 112);
  QPainterPath letters;
  letters.addText(0, 0, font, words);
  letters.translate(-letters.boundingRect().center().x(), kCapitalUnits / 2);
  const double scale = height_mm / kCapitalUnits;
  painter_->fillPath(QTransform(scale, 0, 0, scale, center.x(), center.y()).map(letters), tinted(fill));
}

QRectF inset(const QRectF& rect, double mm) { return rect.adjusted(mm, mm, -mm, -mm); }

QPointF polar(double radius_mm, double degrees) {
  return QPointF(qCos(qDegreesToRadians(degrees)), qSin(qDegreesToRadians(degrees))) * radius_mm;
}

int scatter(int column, int row, int count) {
  std::uint32_t bits =
      (static_cast<std::uint32_t>(column) * 0x9E3779B1U) ^ (static_cast<std::uint32_t>(row) * 0x85EBCA77U);
  bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  return static_cast<int>((bits >> 12U) % static_cast<std::uint32_t>(count));
}

QPainterPath pathOf(std::string_view steps) {
  std::istringstream words{std::string(steps)};
  words.imbue(std::locale::classic());
  const auto point = [&] {
    QPointF read;
    if (words >> read.rx() >> read.ry()) return read;
    throw std::invalid_argument("a number is missing in the path " + std::string(steps));
  };
  QPainterPath path;
  char step = 'M';
  for (char next = 0; words >> next;) {
    if (std::string_view("MLQCZ").find(next) == std::string_view::npos) {
      words.unget();
    } else {
      step = next;
    }
    if (step == 'Z') {
      path.closeSubpath();
      step = 'M';
      continue;
    }
    const QPointF first = point();
    if (step == 'M') {
      path.moveTo(first);
      step = 'L';
    } else if (step == 'L') {
      path.lineTo(first);
    } else if (step == 'Q') {
      path.quadTo(first, point());
    } else {
      const QPointF second = point();
      path.cubicTo(first, second, point());
    }
  }
  return path;
}

QPainterPath symmetric(std::string_view right_half) {
  QPainterPath path = pathOf(right_half);
  path.connectPath(QTransform::fromScale(-1, 1).map(path).toReversed());
  path.closeSubpath();
  return path;
}

QPainterPath boxOutline(const QRectF& rect) {
  QPainterPath path;
  path.addRect(rect);
  return path;
}

QPainterPath softOutline(const QRectF& rect) {
  const double corner_mm = std::min(rect.width(), rect.height()) / 5;
  QPainterPath path;
  path.addRoundedRect(rect, corner_mm, corner_mm);
  return path;
}

QPainterPath ovalOutline(const QRectF& rect) {
  QPainterPath path;
  path.addEllipse(rect);
  return path;
}

}  // namespace sleuth::rooms
