#include "press/print/lettering.h"

namespace sleuth::print {
namespace {

constexpr double kColumnTextMm = 3.3;

Translator& languageOfPage() {
  thread_local Translator language;
  return language;
}

void paintSkyline(Canvas& canvas, const QRectF& band) {
  constexpr Rgb kRoofs = 0x131730;
  const double unit = band.height() / 10;
  for (int i = 0; i < 40; ++i) {
    const QPointF at(band.width() * (0.55 + (rooms::scatter(i, 1, 450) / 1000.0)),
                     unit * (0.6 + (rooms::scatter(i, 2, 50) / 10.0)));
    canvas.star(at, 0.45 + (0.25 * rooms::scatter(i, 3, 3)), 0.18, 4, 0xDDE2FF);
  }
  canvas.disc({band.right() - 24, 3.6 * unit}, 2.6 * unit, 0xFFF1B8);
  double x = band.width() * 0.6;
  for (int house = 0; x < band.right(); ++house) {
    const double width = unit * (3 + rooms::scatter(house, 4, 3));
    const double top = band.bottom() - (unit * (2 + (0.6 * rooms::scatter(house, 5, 5))));
    canvas.box({x, top, width + 0.1, band.bottom() - top}, kRoofs);
    canvas.polygon(
        {{x - 0.3, top + 0.05}, {x + (width / 2), top - (1.5 * unit)}, {x + width + 0.3, top + 0.05}},
        kRoofs);
    canvas.box({x + (0.7 * width), top - (1.5 * unit), 0.5 * unit, 1.5 * unit}, kRoofs);
    for (const int window : {0, 1}) {
      if (rooms::scatter(house, 6 + window, 3) == 0) continue;
      canvas.box({x + (width * (0.22 + (0.38 * window))), top + (0.5 * unit), 0.6 * unit, 0.9 * unit}, kGold);
    }
    x += width;
  }
}

}  // namespace

double write(QPainter& painter, const QRectF& box, const Message& words, const TextStyle& style) {
  // Fonts have whole sizes, so the text is laid out large and scaled down.
  constexpr int kEmUnits = 100;
  constexpr double kShrink = 0.96;
  constexpr double kLeastSizeMm = 1;
  QFont font(style.title ? QStringLiteral("DejaVu Serif") : QStringLiteral("DejaVu Sans"));
  font.setStyleHint(style.title ? QFont::Serif : QFont::SansSerif);
  font.setBold(style.title);
  font.setPixelSize(kEmUnits);
  font.setHintingPreference(QFont::PreferNoHinting);
  const QString text = QString::fromStdString(textOf(words, languageOfPage()));
  const int flags = static_cast<int>(style.align) | Qt::TextWordWrap | Qt::TextDontClip;
  painter.save();
  painter.setFont(font);
  painter.setPen(QColor::fromRgb(style.color));
  double scale = style.size_mm / kEmUnits;
  const auto area = [&] { return QRectF({}, box.size() / scale); };
  const auto needed = [&] { return painter.boundingRect(area(), flags, text).size() * scale; };
  while (scale * kEmUnits > kLeastSizeMm &&
         (needed().height() > box.height() || needed().width() > box.width())) {
    scale *= kShrink;
  }
  const double height_mm = needed().height();
  painter.translate(box.topLeft());
  painter.scale(scale, scale);
  painter.drawText(area(), flags, text);
  painter.restore();
  return height_mm;
}

Page inLanguage(Page page, Translator language) {
  return [page = std::move(page), language = std::move(language)](QPainter& painter) {
    languageOfPage() = language;
    page(painter);
    languageOfPage() = {};
  };
}

QRectF Column::take(double height_mm) {
  const QRectF taken(left_.topLeft(), QSizeF(left_.width(), height_mm));
  left_.setTop(taken.bottom());
  return taken;
}

void Column::heading(const Message& words) {
  take(1.5);
  take(write(*painter_, left_, words, {.size_mm = 4.2, .title = true}));
  const QRectF rule = take(2.4);
  Canvas canvas(*painter_);
  canvas.edge(0xD9A520, 0.4);
  canvas.line(rule.topLeft() + QPointF(0, 0.6), rule.topRight() + QPointF(0, 0.6));
}

void Column::paragraph(const Message& words) {
  take(write(*painter_, left_, words, {.size_mm = kColumnTextMm}) + 2.1);
}

void Column::entry(const Message& name, const Message& words) {
  take(write(*painter_, left_, name, {kColumnTextMm, kBronze, true}));
  paragraph(words);
}

void paintBanner(QPainter& painter, const Message& title, const Message& subtitle, double height_mm) {
  const QRectF band(0, 0, kPageArea.width, height_mm);
  QPainterPath outline;
  outline.addRoundedRect(band, 3, 3);
  Canvas canvas(painter);
  canvas.clipped(outline, [&] {
    canvas.noEdge();
    canvas.box(band, kNight);
    paintSkyline(canvas, band);
  });
  write(painter, {7, 0.1 * height_mm, 135, 0.54 * height_mm}, title,
        {0.42 * height_mm, kGold, true, Qt::AlignVCenter});
  write(painter, {7.4, 0.64 * height_mm, 140, 0.3 * height_mm}, subtitle, {.size_mm = 3.4, .color = kCream});
}

void paintFooter(QPainter& painter, const Message& note) {
  constexpr int kRulerMm = 100;
  const QPointF paper_mm(1 / printedScale(painter), 0);  // The ruler is true on any paper.
  const QPointF end(kPageArea.width - 0.5, kPageArea.height - 0.5);
  const QPointF zero = end - (kRulerMm * paper_mm);
  write(painter, {0, kFooterTopMm + 1, 150, 7}, note, {.size_mm = 2.6, .align = Qt::AlignBottom});
  write(painter, {zero.x(), kFooterTopMm + 1, end.x() - zero.x(), 3.4},
        message("print.ruler", "Not 100 mm long? Print at actual size (100%), not fit to page."),
        {.size_mm = 2.6, .align = Qt::AlignCenter});
  Canvas canvas(painter);
  canvas.edge(kNight, 0.2);
  canvas.line(zero, end);
  for (int mm = 0; mm <= kRulerMm; mm += 5) {
    const QPointF foot = zero + (mm * paper_mm);
    canvas.line(foot, foot - QPointF(0, mm % 10 == 0 ? 2.4 : 1.3));
  }
}

void dash(QPainter& painter, const QPainterPath& path) {
  QPen pen(QColor::fromRgb(kGrey), 0.2);
  pen.setDashPattern({8, 6});
  painter.strokePath(path, pen);
}

}  // namespace sleuth::print
