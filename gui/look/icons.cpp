#include "gui/look/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

#include "gui/look/theme.h"

namespace sleuth::gui {
namespace {

constexpr double kGrid = 24;

struct Drawing {
  QPainterPath lines;
  QPainterPath dots;
};

// False while the command needs more numbers.
bool extend(Drawing& drawing, QChar command, const QList<double>& n) {
  const auto is = [&](char letter, int count) { return command == letter && n.size() == count; };
  if (is('M', 2))
    drawing.lines.moveTo(n[0], n[1]);
  else if (is('L', 2))
    drawing.lines.lineTo(n[0], n[1]);
  else if (is('Q', 4))
    drawing.lines.quadTo(n[0], n[1], n[2], n[3]);
  else if (is('C', 6))
    drawing.lines.cubicTo(n[0], n[1], n[2], n[3], n[4], n[5]);
  else if (is('O', 3))
    drawing.lines.addEllipse({n[0], n[1]}, n[2], n[2]);
  else if (is('D', 3))
    drawing.dots.addEllipse({n[0], n[1]}, n[2], n[2]);
  else if (is('R', 5))
    drawing.lines.addRoundedRect(QRectF(n[0], n[1], n[2], n[3]), n[4], n[4]);
  else
    return false;
  return true;
}

Drawing drawingOf(Icon icon) {
  Drawing drawing;
  QChar command;
  QList<double> numbers;
  for (const QString& word :
       QString::fromLatin1(QByteArrayView(icon.drawing)).split(' ', Qt::SkipEmptyParts)) {
    if (word[0].isLetter()) {
      command = word[0];
      if (command == 'Z') drawing.lines.closeSubpath();
      continue;
    }
    numbers.push_back(word.toDouble());
    if (extend(drawing, command, numbers)) numbers.clear();
  }
  return drawing;
}

class Engine : public QIconEngine {
 public:
  Engine(Icon icon, bool on_accent) : icon_(icon), on_accent_(on_accent) {}

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
    const QColor& ink = on_accent_ ? theme().on_accent : theme().ink;
    paintIcon(*painter, icon_, rect, mode == QIcon::Disabled ? theme().muted : ink);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(&painter, picture.rect(), mode, state);
    return picture;
  }

  [[nodiscard]] QIconEngine* clone() const override { return new Engine(icon_, on_accent_); }

 private:
  Icon icon_;
  bool on_accent_;
};

}  // namespace

void paintIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& color, double stroke) {
  const Drawing drawing = drawingOf(icon);
  const double scale = std::min(box.width(), box.height()) / kGrid;
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(box.center());
  painter.scale(scale, scale);
  painter.translate(-kGrid / 2, -kGrid / 2);
  painter.strokePath(drawing.lines, QPen(color, stroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.fillPath(drawing.dots, color);
  painter.restore();
}

QIcon iconOf(Icon icon, bool on_accent) { return QIcon(new Engine(icon, on_accent)); }

}  // namespace sleuth::gui
