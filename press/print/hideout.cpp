#include "press/print/hideout.h"

#include <algorithm>
#include <cmath>

#include "press/print/lettering.h"
#include "press/rooms/prize_icons.h"

namespace sleuth::print {
namespace {

constexpr QRectF kTrackArea(6, 33, 248, 124);
constexpr double kLegendTopMm = 162;

// A trail that winds from the top left, with Footprints before its first space and a chest after its last.
class Trail {
 public:
  explicit Trail(int spaces)
      : stops_(spaces + 2),
        rows_(std::max(1, static_cast<int>(std::lround(std::sqrt(stops_ / 2.4))))),
        columns_((stops_ + rows_ - 1) / rows_),
        step_(kTrackArea.width() / (columns_ + 1), kTrackArea.height() / rows_) {}

  [[nodiscard]] double radiusMm() const {
    return std::min(0.37 * std::min(step_.width(), step_.height()), 10.0);
  }

  [[nodiscard]] QPointF at(int stop) const {
    const int row = stop / columns_;
    const int column = row % 2 == 0 ? stop % columns_ : columns_ - 1 - (stop % columns_);
    return kTrackArea.topLeft() + QPointF((column + 1) * step_.width(), (row + 0.5) * step_.height());
  }

  [[nodiscard]] QPainterPath line() const {
    QPainterPath path(at(0));
    for (int stop = 1; stop < stops_; ++stop) {
      const double turn = (stop / columns_) % 2 == 1 ? 1 : -1;
      const QPointF bulge(stop % columns_ == 0 ? turn * 0.8 * std::min(step_.width(), step_.height()) : 0, 0);
      path.cubicTo(at(stop - 1) + bulge, at(stop) + bulge, at(stop));
    }
    return path;
  }

 private:
  int stops_;
  int rows_;
  int columns_;
  QSizeF step_;
};

struct Space {
  bool red = false;
  bool star = false;
  bool black_star = false;
  Message label;
};

void paintSpace(QPainter& painter, QPointF center, double radius_mm, const Space& space) {
  Canvas canvas(painter);
  if (space.star) {
    canvas.edge(space.black_star ? rooms::kBlack : kBronze, radius_mm / 14);
    canvas.star(center, 1.62 * radius_mm, 0.9 * radius_mm, 5, space.black_star ? rooms::kBlack : kGold);
    radius_mm *= 0.68;
  }
  canvas.edge(space.red ? 0x7A141D : kBronze, radius_mm / 15);
  canvas.disc(center, radius_mm, space.red ? kPoliceRed : kGold);
  // A toothed rim tells a red coin apart without its colour. The middle stays pale, for the tick.
  canvas.noEdge();
  if (space.red) canvas.star(center, 0.9 * radius_mm, 0.7 * radius_mm, 12, 0xFFB9B9);
  canvas.edge(space.red ? kPoliceRed : 0xC8921A, radius_mm / 25);
  canvas.disc(center, (space.red ? 0.66 : 0.76) * radius_mm, space.red ? 0xFFE3E0 : 0xFFF6D2);
  const QPointF half(0.6 * radius_mm, 0.6 * radius_mm);
  write(painter, {center - half, center + half}, space.label,
        {0.62 * radius_mm, space.red ? 0x7A141D : kBronze, true, Qt::AlignCenter});
}

void paintTrack(QPainter& painter, const complices::Track& track, bool daring) {
  const Trail trail(track.spaces);
  const double radius_mm = trail.radiusMm();
  Canvas canvas(painter);
  canvas.edge(daring ? 0xB3ACD1 : 0xDEC79B, (1.5 * radius_mm) + 1);
  canvas.shape(trail.line(), rooms::kNoFill);
  canvas.edge(daring ? 0xDDD9EE : 0xF3E4C2, 1.5 * radius_mm);
  canvas.shape(trail.line(), rooms::kNoFill);
  dash(painter, trail.line());
  const QPointF half(1.2 * radius_mm, 1.2 * radius_mm);
  const auto icons = rooms::commonIcons();
  const QPointF end = trail.at(track.spaces + 1);
  rooms::paintIcon(canvas, icons.at("footprints"), {trail.at(0) - half, trail.at(0) + half});
  rooms::paintIcon(canvas, icons.at("treasure"), {end - half, end + half});
  for (int number = 1; number <= track.spaces; ++number) {
    paintSpace(painter, trail.at(number), radius_mm,
               {std::ranges::binary_search(track.red_coins, number),
                std::ranges::binary_search(track.stars, number), daring, asArgument(number)});
  }
}

void paintLegend(QPainter& painter, bool daring) {
  const std::array<std::pair<Space, Message>, 3> keys{
      {{{},
        message("print.key_coin",
                "After each Room, tick one space for each point of loot. A Treasure sold ticks 3 more.")},
       {{.red = true},
        message("print.key_red",
                "Is your last tick on a red coin? Turn up a Police card for the next Room.")},
       {{.star = true, .black_star = daring},
        message("print.key_star",
                "Reach a star in four Rooms, and you win. The further you get, the finer the win.")}}};
  double x = 5;
  for (const auto& [space, words] : keys) {
    paintSpace(painter, {x + 8, kLegendTopMm + 8}, space.star ? 4.6 : 5.5, space);
    write(painter, {x + 18, kLegendTopMm, 62, 16}, words, {.align = Qt::AlignVCenter});
    x += 84;
  }
}

}  // namespace

Page hideoutPage(const complices::Track& track, bool daring) {
  return [=](QPainter& painter) {
    Canvas canvas(painter);
    canvas.edge(kNight, 0.5);
    canvas.box({0.25, 0.25, kPageArea.width - 0.5, kFooterTopMm - 1}, daring ? 0xF6F4FC : kCream, 3);
    paintBanner(painter, message("print.hideout", "The Hideout"),
                daring ? message("print.hideout_daring",
                                 "Daring Mode: more Police, and a long way to the black stars")
                       : message("print.hideout_normal", "Four Rooms to reach a star"),
                28);
    paintTrack(painter, track, daring);
    paintLegend(painter, daring);
    const complices::Box ours;
    paintFooter(painter,
                track == (daring ? ours.daring : ours.normal)
                    ? message("print.track_ours", "This track is Sleuth's own, not the published one.")
                    : message("print.track_yours", "This is the track that you entered."));
  };
}

}  // namespace sleuth::print
