#include "gui/play/hideout_widget.h"

#include <QKeyEvent>
#include <algorithm>

#include "gui/look/icons.h"
#include "gui/look/painted.h"
#include "gui/look/theme.h"
#include "gui/sheet_widget.h"
#include "gui/text.h"
#include "press/rooms/canvas.h"

namespace sleuth::gui {
namespace {

constexpr double kHeaderPx = 50;
constexpr double kSidePx = 22;
constexpr double kFootPx = 12;
constexpr double kLargestPitchPx = 96;
// Rows of ten are easy to count, and keep the spaces in place when a card takes some of the room.
constexpr int kUsualColumns = 10;
constexpr double kUsualColumnsFavor = 1.25;
constexpr rooms::Rgb kNight = 0x141B36;
constexpr rooms::Rgb kGold = 0xF6B92B;
constexpr rooms::Rgb kPaleGold = 0xFFE9A8;
constexpr rooms::Rgb kRed = 0xD8362F;
constexpr rooms::Rgb kStone = 0x3D4A7A;
constexpr rooms::Rgb kMoonlight = 0xE4E9FA;

bool has(const std::vector<int>& spaces, int space) { return std::ranges::binary_search(spaces, space); }

void paintNight(QPainter& painter, const QRectF& area) {
  QLinearGradient sky(area.topLeft(), area.bottomLeft());
  sky.setColorAt(0, kNight);
  sky.setColorAt(1, QColor(0x33366B));
  QPainterPath frame;
  frame.addRoundedRect(area, kCornerRadius, kCornerRadius);
  painter.fillPath(frame, sky);
  rooms::Canvas canvas(painter);
  canvas.clipped(frame, [&] {
    canvas.noEdge();
    for (int i = 0; i < 50; ++i) {
      canvas.disc({area.width() * rooms::scatter(i, 1, 997) / 997,
                   kHeaderPx + (area.height() * rooms::scatter(i, 2, 991) / 1800)},
                  0.6 + (0.3 * (i % 3)), 0x6B77AB);
    }
    constexpr double kHousePx = 46;
    for (int i = 0; i * kHousePx < area.width(); ++i) {
      const double top = area.bottom() - (area.height() * (12 + rooms::scatter(i, 3, 20)) / 100);
      const double left = i * kHousePx;
      const double right = left + kHousePx + 0.5;
      canvas.polygon({{left, area.bottom()},
                      {left, top},
                      {(left + right) / 2, top - (i % 3 == 0 ? 0 : 16)},
                      {right, top},
                      {right, area.bottom()}},
                     0x1B2145);
    }
  });
}

// A red coin is notched and a star is a star, so neither depends on its colour.
void paintToken(QPainter& painter, QPointF center, double radius, bool red, bool star, bool ticked) {
  rooms::Canvas canvas(painter);
  canvas.edge(ticked || star ? kPaleGold : red ? 0xFFB0A6 : 0x6675AD, radius / 12);
  if (red) canvas.star(center, radius * 1.16, radius * 0.98, 12, kRed);
  if (star)
    canvas.star(center, radius * 1.42, radius * 0.82, 5, ticked ? kGold : 0xFFF6DE);
  else if (ticked || !red)
    canvas.disc(center, red ? radius * 0.7 : radius, ticked ? kGold : kStone);
}

void paintHeader(QPainter& painter, const QRectF& area) {
  const QRectF line(kSidePx, 8, area.width() - (2 * kSidePx), kHeaderPx - 12);
  paintWords(painter, {line.topLeft(), QSizeF(line.width() / 3, line.height())}, 22,
             text(message("play.hideout", "The Hideout")), kPaleGold, Qt::AlignLeft);
  painter.setFont(fontOf(Type::kSmall));
  double right = line.right();
  for (const bool star : {true, false}) {
    const QString words = text(star ? message("play.legend_star", "Reach a star to win")
                                    : message("play.legend_red", "Stop here and the Police come"));
    right -= painter.fontMetrics().horizontalAdvance(words);
    painter.setPen(QColor(kMoonlight));
    painter.drawText(QRectF(right, line.top(), line.width(), line.height()), Qt::AlignVCenter, words);
    paintToken(painter, {right - 15, line.center().y()}, 7.5, !star, star, false);
    right -= 44;
  }
}

}  // namespace

HideoutWidget::HideoutWidget(complices::Track track, int ticked) : track_(std::move(track)), ticked_(ticked) {
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setMinimumHeight(150);
  setAccessibleName(text(message("play.hideout_state", "The Hideout: {0} spaces ticked", ticked)));
}

void HideoutWidget::setTrack(const complices::Track& track) {
  track_ = track;
  cursor_ = std::min(cursor_, track.spaces);
  update();
}

void HideoutWidget::allowEdits(std::function<void(const complices::Track&)> edited) {
  edited_ = std::move(edited);
  setFocusPolicy(Qt::StrongFocus);
  setCursor(Qt::PointingHandCursor);
}

HideoutWidget::Grid HideoutWidget::grid() const {
  const QRectF room = QRectF(rect()).adjusted(kSidePx, kHeaderPx, -kSidePx, -kFootPx);
  Grid best;
  double best_merit = 0;
  for (int columns = 1; columns <= track_.spaces; ++columns) {
    const int rows = (track_.spaces + columns - 1) / columns;
    const QSizeF pitch(std::min(room.width() / columns, kLargestPitchPx),
                       std::min(room.height() / rows, kLargestPitchPx));
    const double radius = 0.37 * std::min(pitch.width(), pitch.height());
    const double merit = radius * (columns == kUsualColumns ? kUsualColumnsFavor : 1);
    if (merit <= best_merit) continue;
    best_merit = merit;
    best = {columns, pitch,
            room.center() - (QPointF(pitch.width() * (columns - 1), pitch.height() * (rows - 1)) / 2),
            radius};
  }
  return best;
}

QPointF HideoutWidget::centerOf(int space) const {
  const Grid cells = grid();
  const int line = (space - 1) / cells.columns;
  const int along = (space - 1) % cells.columns;
  return cells.first + QPointF(cells.pitch.width() * (line % 2 == 0 ? along : cells.columns - 1 - along),
                               cells.pitch.height() * line);
}

int HideoutWidget::spaceAt(QPointF point) const {
  const double reach = grid().radius * 1.35;
  for (int space = 1; space <= track_.spaces; ++space) {
    if (squareAround(centerOf(space), reach).contains(point)) return space;
  }
  return 0;
}

void HideoutWidget::paintTrail(QPainter& painter, int last_space, const QColor& color) const {
  QPolygonF trail;
  for (int space = 1; space <= last_space; ++space) trail << centerOf(space);
  painter.setPen(QPen(color, grid().radius * 0.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.drawPolyline(trail);
}

void HideoutWidget::paintSpace(QPainter& painter, int space) const {
  const double radius = grid().radius;
  const QPointF center = centerOf(space);
  const bool ticked = space <= ticked_;
  if (edited_ ? hasFocus() && space == cursor_ : space == ticked_) {
    painter.setPen(QPen(Qt::white, 3));
    painter.setBrush(QColor(255, 255, 255, 50));
    painter.drawEllipse(center, radius * 1.32, radius * 1.32);
  }
  paintToken(painter, center, radius, has(track_.red_coins, space), has(track_.stars, space), ticked);
  if (ticked && space < ticked_)
    paintIcon(painter, icons::kCheck, squareAround(center, radius * 0.6), kNight);
  else
    paintWords(painter, squareAround(center, radius * 0.75), radius * 0.8, QString::number(space),
               ticked || has(track_.stars, space) ? kNight : kMoonlight);
}

void HideoutWidget::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  paintNight(painter, rect());
  paintHeader(painter, rect());
  paintTrail(painter, track_.spaces, QColor(0x56639A));
  paintTrail(painter, ticked_, QColor(0xC8901A));
  for (int space = 1; space <= track_.spaces; ++space) paintSpace(painter, space);
}

void HideoutWidget::cycle(int space) {
  cursor_ = space;
  const bool was_red = std::erase(track_.red_coins, space) > 0;
  if (std::erase(track_.stars, space) == 0) {
    std::vector<int>& list = was_red ? track_.stars : track_.red_coins;
    list.insert(std::ranges::lower_bound(list, space), space);
  }
  update();
  edited_(track_);
}

void HideoutWidget::mousePressEvent(QMouseEvent* event) {
  if (const int space = spaceAt(event->position()); edited_ && space > 0) cycle(space);
}

void HideoutWidget::keyPressEvent(QKeyEvent* event) {
  const PointMm way = wayOfKey(event->key());
  const QPointF step(way.x * grid().pitch.width(), way.y * grid().pitch.height());
  if (edited_ && event->key() == Qt::Key_Space) {
    cycle(cursor_);
  } else if (step.isNull()) {
    QWidget::keyPressEvent(event);
  } else if (const int next = spaceAt(centerOf(cursor_) + step); next > 0) {
    cursor_ = next;
    update();
  }
}

}  // namespace sleuth::gui
