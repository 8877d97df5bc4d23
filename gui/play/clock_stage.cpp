#include <algorithm>

#include "gui/games/painted.h"
#include "gui/look/icons.h"
#include "gui/look/theme.h"
#include "gui/play/table.h"
#include "gui/text.h"
#include "press/print/card_art.h"
#include "press/rooms/prize_icons.h"

// clockStage of table.h.
namespace sleuth::gui {
namespace {

using namespace complices;
using Phase = Heist::Phase;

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

std::optional<Chance> chanceOf(const GameState& state) {
  const GameRoom& room = state.rooms.back();
  if (state.setup.level == Level::kCasino) {
    if (room.rolls.empty())
      return Chance{message("play.die", "The die"), message("play.no_roll", "Not rolled yet")};
    return Chance{message("play.roll_number", "Roll {0}", room.rolls.size()), titleOf(room.rolls.back()),
                  inGrey([&](rooms::Canvas& canvas, const QRectF& box) {
                    print::paintEmblem(canvas, room.rolls.back(), box);
                  })};
  }
  if (state.setup.level != Level::kMuseum) return std::nullopt;
  if (room.relics.empty())
    return Chance{message("play.relics", "The Relics"), message("play.face_down", "Face down")};
  Chance chance{message("play.relic_number", "Relic {0} of 4", room.relics.size()),
                relicTitleOf(room.relics.back())};
  if (const std::optional<rooms::Prop> icon = rooms::relicIcon(room.relics.back()))
    chance.emblem =
        inGrey([&](rooms::Canvas& canvas, const QRectF& box) { rooms::paintIcon(canvas, *icon, box); });
  return chance;
}

Message captionOf(const Heist& heist) {
  if (heist.paused()) return message("play.paused", "Paused");
  if (heist.phase() == Phase::kLooking) return message("play.looking", "Study the Room");
  if (heist.phase() == Phase::kGlasses) return message("play.glasses", "Glasses on!");
  if (heist.phase() == Phase::kAsking) return message("play.markers_down", "Markers down!");
  return message("play.stealing", "Steal!");
}

QRectF band(const QRectF& area, double from, double to) {
  return {area.left() + 16, area.top() + (from * area.height()), area.width() - 32,
          (to - from) * area.height()};
}

QRectF squareIn(const QRectF& area) {
  return squareAround(area.center(), std::min(area.width(), area.height()) / 2);
}

void paintClock(QPainter& painter, const QRectF& area, const Heist& heist) {
  paintWords(painter, band(area, 0.03, 0.17), area.height() * 0.09, text(captionOf(heist)), Qt::black);
  const QRectF dial = squareIn(band(area, 0.2, 0.95));
  if (!heist.timed()) {
    paintIcon(painter, icons::kHourglass, rooms::inset(dial, dial.width() / 5), Qt::black);
    return;
  }
  const double rim = dial.width() * 0.06;
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(QColor(0xDDDDDD), rim));
  painter.drawEllipse(rooms::inset(dial, rim));
  painter.setPen(QPen(Qt::black, rim, Qt::SolidLine, Qt::RoundCap));
  painter.drawArc(rooms::inset(dial, rim), 90 * 16, qRound(heist.shareLeft() * 360 * 16));
  const int left = heist.secondsLeft();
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

QWidget* clockStage(const GameState& state, const Heist& heist) {
  const std::optional<Chance> chance = chanceOf(state);
  QWidget* stage = painted({0, 0}, [chance, &heist](QPainter& painter, const QRectF& area) {
    painter.setPen(theme().line);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(rooms::inset(area, 0.5), kCornerRadius, kCornerRadius);
    const double split = chance ? area.width() / 2 : 0;
    paintClock(painter, area.adjusted(0, 0, -split, 0), heist);
    if (chance) paintChance(painter, rooms::inset(area.adjusted(split, 0, 0, 0), 22), *chance);
  });
  stage->setObjectName("clock");
  if (chance) stage->setAccessibleName(text(chance->caption) + ", " + text(chance->name));
  return stage;
}

}  // namespace sleuth::gui
