#include "gui/look/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <stdexcept>

#include "gui/look/theme.h"

namespace sleuth::gui {
namespace {

// Qt's renderer cannot be given a colour or a stroke, so they are written into the file's text.
QByteArray svgOf(Icon icon, const QColor& color, double stroke) {
  const std::string name = ":/icons/" + std::string(icon.drawing) + ".svg";
  QFile file(QString::fromStdString(name));
  if (!file.open(QIODevice::ReadOnly)) throw std::invalid_argument("There is no icon " + name);
  return file.readAll()
      .replace("currentColor", color.name().toLatin1())
      .replace(R"(stroke-width="1.8")", R"(stroke-width=")" + QByteArray::number(stroke) + '"');
}

class Engine : public QIconEngine {
 public:
  explicit Engine(Icon icon) : icon_(icon) {}

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
    paintIcon(*painter, icon_, rect, mode == QIcon::Disabled ? theme().muted : theme().ink);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(&painter, picture.rect(), mode, state);
    return picture;
  }

  [[nodiscard]] QIconEngine* clone() const override { return new Engine(icon_); }

 private:
  Icon icon_;
};

}  // namespace

void paintIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& color, double stroke) {
  if (icon.drawing.empty()) return;
  QSvgRenderer renderer(svgOf(icon, color, stroke));
  const double side = std::min(box.width(), box.height());
  painter.save();
  painter.setOpacity(painter.opacity() * color.alphaF());
  renderer.render(&painter, {box.center() - QPointF(side, side) / 2, QSizeF(side, side)});
  painter.restore();
}

QIcon iconOf(Icon icon) { return QIcon(new Engine(icon)); }

}  // namespace sleuth::gui
