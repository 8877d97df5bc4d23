#include <algorithm>

#include "gui/look/icons.h"
#include "gui/look/painted.h"
#include "gui/look/theme.h"
#include "gui/play/table.h"
#include "gui/text.h"
#include "press/print/card_art.h"
#include "press/rooms/prize_icons.h"

// clockStage of table.h.
namespace sleuth::gui {
namespace {

using namespace complices;

constexpr int kEmblemPx = 640;

// The die or the Relic card, as it lies.
struct Chance {
  Message caption;
  Message name;
  QImage emblem;  // Null before the first roll or card, and for a Relic that we have no picture of.
};

// Grey, and darker where it was vivid, so that no colour vanishes behind a filter.
QImage inGrey(const std::function<void(rooms::Canvas&, const QRectF&)>& paint) {
  QImage image(kEmblemPx, kEmblemPx, QImage::Format_RGB32);
  image.fill(Qt::white);
  {
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    rooms::Canvas canvas(painter);
    paint(canvas, image.rect());
  }
  for (int y = 0; y < image.height(); ++y) {
    auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
    for (int x = 0; x < image.width(); ++x) {
      const int darkest = std::min({qRed(pixels[x]), qGreen(pixels[x]), qBlue(pixels[x])});
      const int grey = (darkest + qGray(pixels[x])) / 2;
      pixels[x] = qRgb(grey, grey, grey);
    }
  }
  return image;
}

QImage emblemOf(const GameRoom& room) {
  if (!room.rolls.empty())
    return inGrey([&](rooms::Canvas& canvas, const QRectF& box) {
      print::paintEmblem(canvas, room.rolls.back(), box);
    });
  const std::optional<rooms::Prop> icon =
      room.relics.empty() ? std::nullopt : rooms::relicIcon(room.relics.back());
  if (!icon) return {};
  return inGrey([&](rooms::Canvas& canvas, const QRectF& box) { rooms::paintIcon(canvas, *icon, box); });
}

QRectF band(const QRectF& area, double from, double to) {
  return {area.left() + 16, area.top() + (from * area.height()), area.width() - 32,
          (to - from) * area.height()};
}

QRectF squareIn(const QRectF& area) {
  return squareAround(area.center(), std::min(area.width(), area.height()) / 2);
}

void paintClock(QPainter& painter, const QRectF& area, const Message& caption, const Heist& heist,
                Moment now) {
  paintWords(painter, band(area, 0.03, 0.17), area.height() * 0.09, text(caption), Qt::black);
  const QRectF dial = squareIn(band(area, 0.2, 0.95));
  if (!isTimed(heist)) {
    paintIcon(painter, icons::kHourglass, rooms::inset(dial, dial.width() / 5), Qt::black);
    return;
  }
  const double rim = dial.width() * 0.06;
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(QColor(0xDDDDDD), rim));
  painter.drawEllipse(rooms::inset(dial, rim));
  painter.setPen(QPen(Qt::black, rim, Qt::SolidLine, Qt::RoundCap));
  painter.drawArc(
      rooms::inset(dial, rim), 90 * 16,
      qRound(std::chrono::duration<double>(timeLeft(heist, now)) / lengthOf(heist.phase) * 360 * 16));
  const int left = secondsLeft(heist, now);
  paintWords(painter, rooms::inset(dial, 2.5 * rim), dial.height() * 0.27,
             QString("%1:%2").arg(left / 60).arg(left % 60, 2, 10, QChar('0')), Qt::black);
}

void paintChance(QPainter& painter, const QRectF& area, const Chance& chance) {
  painter.setPen(QPen(Qt::black, 4));
  painter.setBrush(Qt::NoBrush);
  painter.drawRoundedRect(area, 22, 22);
  paintWords(painter, band(area, 0.02, 0.14), area.height() * 0.07, text(chance.caption), Qt::black);
  const QRectF middle = squareIn(band(area, 0.16, 0.77));
  if (chance.emblem.isNull())
    paintWords(painter, middle, middle.height() * 0.7, "?", QColor(0x777777));
  else
    painter.drawImage(middle, chance.emblem);
  paintWords(painter, band(area, 0.78, 0.97), area.height() * 0.14, text(chance.name), Qt::black);
}

}  // namespace

QWidget* clockStage(const table::PlayView& play, const std::function<Moment()>& now) {
  std::optional<Chance> chance;
  if (play.chance)
    chance = {play.chance->title, play.chance->lines.front(), emblemOf(play.game.rooms.back())};
  QWidget* stage = painted({0, 0}, [chance, now, caption = *play.clock, heist = play.heist](
                                       QPainter& painter, const QRectF& area) {
    painter.setPen(theme().line);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(rooms::inset(area, 0.5), kCornerRadius, kCornerRadius);
    const double split = chance ? area.width() / 2 : 0;
    paintClock(painter, area.adjusted(0, 0, -split, 0), caption, heist, now());
    if (chance) paintChance(painter, rooms::inset(area.adjusted(split, 0, 0, 0), 22), *chance);
  });
  stage->setObjectName("clock");
  if (chance) stage->setAccessibleName(text(chance->caption) + ", " + text(chance->name));
  return stage;
}

}  // namespace sleuth::gui
