#include "gui/score/magnifier.h"

#include <QPainter>
#include <QPainterPath>

#include "gui/images.h"
#include "gui/look/theme.h"
#include "gui/text.h"
#include "vision/ink/ink_times.h"

namespace sleuth::gui {

Magnifier::Magnifier(App& app) : app_(app) {
  setMinimumSize(200, 140);
  setMaximumHeight(kPanelWidth);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setAccessibleName(text(message("referee.magnifier", "Magnifier")));
}

void Magnifier::lookAt(const std::shared_ptr<const Evidence>& evidence, const complices::Matter& matter) {
  if (evidence == evidence_ && matter.name == matter_.name && matter.sheet == matter_.sheet &&
      matter.places == matter_.places)
    return;
  evidence_ = evidence;
  matter_ = matter;
  const int number = ++request_number_;
  looks_.clear();
  update();
  if (!evidence) return;
  app_.inBackground(
      this,
      [evidence, matter] {
        std::vector<Look> looks;
        for (const Crop& crop : evidence->pictures.cropsFor(matter)) {
          looks.push_back({{imageOf(crop.photo), imageOf(crop.blank), imageOf(crop.measured)},
                           crop.area.max.x - crop.area.min.x,
                           crop.scale_mm});
          if (matter.question != complices::Question::kOverlap || matter.id.empty()) continue;
          looks.push_back(looks.back());
          looks.back().layers.fill(imageOf(crop.measured));
        }
        if (const cv::Mat3b frame = evidence->pictures.frameFor(matter); !frame.empty()) {
          constexpr double kScaleMm = 10;
          const QImage image = imageOf(frame);
          looks.push_back({{image, image, image}, CaseFrame::kSideMm, kScaleMm});
        }
        return looks;
      },
      [this, number](std::vector<Look> looks) {
        if (number != request_number_) return;
        looks_ = std::move(looks);
        update();
      });
}

void Magnifier::setLayer(Layer layer) {
  layer_ = layer;
  update();
}

QImage Magnifier::shown() const {
  return looks_.empty() ? QImage() : looks_.front().layers.at(static_cast<size_t>(layer_));
}

void Magnifier::paintLook(QPainter& painter, const Look& look, const QRectF& box) const {
  // The square fills the box, and what sticks out is cut off. A wide look has both its ends to show.
  constexpr double kWideLookMm = 30;
  const double side_px =
      look.side_mm > kWideLookMm ? std::min(box.width(), box.height()) : std::max(box.width(), box.height());
  QRectF square(0, 0, side_px, side_px);
  square.moveCenter(box.center());
  const QRectF seen = square & box;
  QPainterPath frame;
  frame.addRoundedRect(seen, kGap, kGap);
  const QImage& image = look.layers.at(static_cast<size_t>(layer_));
  QBrush picture(image);
  picture.setTransform(QTransform::fromTranslate(square.x(), square.y())
                           .scale(side_px / image.width(), side_px / image.height()));
  painter.fillPath(frame, picture);

  const QString length = text(message("crop.scale", "{0} mm", std::lround(look.scale_mm)));
  const double bar_px = side_px * look.scale_mm / look.side_mm;
  const QRectF plate(seen.left() + 5, seen.bottom() - 25,
                     bar_px + painter.fontMetrics().horizontalAdvance(length) + 20, 20);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(15, 20, 35, 190));
  painter.drawRoundedRect(plate, 5, 5);
  painter.fillRect(QRectF(plate.left() + 7, plate.center().y() - 1.5, bar_px, 3), Qt::white);
  painter.setPen(Qt::white);
  painter.drawText(plate.adjusted(0, 0, -7, 0), Qt::AlignRight | Qt::AlignVCenter, length);
}

void Magnifier::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  painter.setFont(fontOf(Type::kSmall));
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme().raised);
  painter.drawRoundedRect(rect(), kGap, kGap);
  constexpr double kBetweenPx = 4;
  const double each_px = (width() + kBetweenPx) / std::max<double>(1, looks_.size());
  for (size_t i = 0; i < looks_.size(); ++i)
    paintLook(painter, looks_[i], {each_px * i, 0, each_px - kBetweenPx, 1.0 * height()});
}

void paintGap(QPainter& painter, const QRectF& area, Measurement gap) {
  const double reach_mm = std::max(1.0, 1.2 * (std::abs(gap.value_mm) + gap.uncertainty_mm));
  const auto x_of = [&](double mm) { return area.width() * (1 + mm / reach_mm) / 2; };
  constexpr double kAxisY = 8;
  const auto span = [&](double from_x, double to_x, const QColor& color, double thickness) {
    painter.setPen(QPen(color, thickness, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(from_x, kAxisY), QPointF(to_x, kAxisY));
  };
  span(2, area.width() - 2, theme().line, 4);
  span(x_of(gap.value_mm - gap.uncertainty_mm), x_of(gap.value_mm + gap.uncertainty_mm), theme().accent, 8);
  painter.fillRect(QRectF(x_of(0) - 1, 0, 2, area.height() - 6), theme().muted);
  painter.setPen(QPen(theme().card, 1.5));
  painter.setBrush(theme().ink);
  painter.drawEllipse(QPointF(x_of(gap.value_mm), kAxisY), 5.5, 5.5);
  painter.setFont(fontOf(Type::kSmall));
  painter.setPen(theme().muted);
  painter.drawText(area, Qt::AlignLeft | Qt::AlignBottom, text(message("gauge.touching", "touching")));
  painter.drawText(area, Qt::AlignRight | Qt::AlignBottom, text(message("gauge.clear", "clear")));
}

}  // namespace sleuth::gui
