#include "press/print/leaflets.h"

#include "press/print/laser_inks.h"
#include "press/print/lettering.h"
#include "press/rooms/prize_icons.h"
#include "scoring/complices/game/level.h"
#include "scoring/complices/game/prompt.h"

namespace sleuth::print {
namespace {

constexpr double kBannerMm = 22;
constexpr double kColumnMm = 82;
constexpr double kGutterMm = 7;

QRectF columnArea(int index) {
  return {index * (kColumnMm + kGutterMm), kBannerMm + 3, kColumnMm, kFooterTopMm - kBannerMm - 3};
}

void paintGlasses(Canvas& canvas, QPointF center, Rgb left, Rgb right) {
  canvas.placed(center, 0, [&] {
    canvas.edge(kNight, 0.35);
    canvas.shape(
        rooms::symmetric(
            "M0 -5.5 14 -5.5 Q16 -5.5 16 -3.5 L16 3.5 Q16 5.5 14 5.5 L4 5.5 Q2.5 5.5 2 3 Q1.5 0.5 0 0.5"),
        kWhite);
    canvas.box({-13.8, -3.4, 10.4, 6.8}, left, 1.5);
    canvas.box({3.4, -3.4, 10.4, 6.8}, right, 1.5);
  });
}

void paintLensSwap(QPainter& painter, const QRectF& area) {
  constexpr Rgb kRed = 0xF0323C;
  constexpr Rgb kCyan = 0x28D2E6;
  Canvas canvas(painter);
  for (const bool burglar : {true, false}) {
    const double y = area.top() + (burglar ? 7 : 27);
    const Rgb lens = burglar ? kRed : kCyan;
    paintGlasses(canvas, {area.left() + 17, y}, kRed, kCyan);
    paintGlasses(canvas, {area.right() - 17, y}, lens, lens);
    canvas.edge(kNight, 0.5);
    canvas.placed({area.center().x(), y}, 0, [&] { canvas.path("M-4 0 4 0 M2 -2 4 0 2 2"); });
    write(painter, {area.right() - 34, y + 6, 34, 5},
          burglar ? message("print.burglar", "Burglar") : message("print.guide", "Guide"),
          {.title = true, .align = Qt::AlignCenter});
  }
}

// Each ink lies over tones like those of the Rooms' floors, as a laser does.
void paintInkStrip(QPainter& painter, const QRectF& area, const Inks& inks) {
  constexpr std::array<Rgb, 3> kFloors{0xFFFFFF, 0xF5E9DA, 0xE2E6EA};
  const QRectF strip = area.adjusted(0, 0, 0, -7);
  const double band_mm = strip.height() / kFloors.size();
  const double cell_mm = strip.width() / static_cast<double>(inks.size());
  Canvas canvas(painter);
  double y = strip.top();
  for (const Rgb floor : kFloors) {
    canvas.noEdge();
    canvas.box({strip.left(), y, strip.width(), band_mm}, floor);
    double x = strip.left() + (cell_mm / 2);
    for (const Rgb ink : inks) {
      canvas.box({x - 0.9, y, 1.8, band_mm}, rooms::multiply(ink, floor));
      x += cell_mm;
    }
    y += band_mm;
  }
  canvas.edge(kNight, 0.4);
  canvas.box(strip, rooms::kNoFill);
  for (int i = 0; i < std::ssize(inks); ++i) {
    write(painter, {strip.left() + (i * cell_mm), strip.bottom(), cell_mm, 6}, asArgument(i + 1),
          {4, kNight, true, Qt::AlignCenter});
  }
}

void paintRoomRules(QPainter& painter) {
  Column room(painter, columnArea(0));
  room.heading(message("print.aim", "The job"));
  room.paragraph(
      message("print.aim_text",
              "Two thieves rob the four Rooms of a Level, in any order. The burglar draws, in red glasses, "
              "and sees only blue lasers. The guide, in blue glasses, sees the red ones. Change places "
              "after every Room. Reach a star on the Hideout by the end, and you both win."));
  room.heading(message("print.setting_up", "Setting up"));
  room.paragraph(
      message("print.setting_up_text",
              "Lay out the Hideout and a first Room. Shuffle the Treasure cards and the Police cards into "
              "two piles, face down. Choose who draws first, and have a timer at hand."));
  room.heading(message("print.each_room", "In each Room"));
  room.entry(
      message("print.step_police", "1. Police"),
      message("print.step_police_text",
              "Last tick on a red coin? Turn up a Police card. Obey it for this Room, then discard it."));
  room.entry(message("print.step_plan", "2. Plan: 30 seconds"),
             message("print.step_plan_text", "Study the Room with your glasses off."));
  room.entry(
      message("print.step_steal", "3. Steal: 2 minutes"),
      message(
          "print.step_steal_text",
          "Glasses on. Draw one unbroken line from one Footprints to the other, round walls and anything "
          "edged in black. It may cross itself. Talk all you like, but never point. Stop when time is up."));
  room.entry(
      message("print.step_loot", "4. Count the loot"),
      message("print.step_loot_text",
              "Each coin touched is +1, and each laser touched is −1, just once. Not out in time is −3. Tick "
              "that many spaces; a bad Room never takes any away."));
}

}  // namespace

void paintSetup(QPainter& painter) {
  paintBanner(painter, message("print.setup", "Before you play"),
              message("print.setup_sub", "Print this page first, in colour, on the paper that you will use"),
              kBannerMm);
  Column glasses(painter, columnArea(0));
  glasses.heading(message("print.glasses", "1. Make the glasses"));
  glasses.paragraph(message(
      "print.glasses_need",
      "You need two cardboard 3D glasses, the kind with one red and one cyan lens, scissors and tape."));
  paintLensSwap(painter, glasses.take(42));
  glasses.paragraph(
      message("print.glasses_how",
              "Cut the cyan lens out of one pair and the red lens out of the other, close to the frame. "
              "Swap them, and tape each in place by its edges."));
  glasses.paragraph(
      message("print.glasses_who",
              "The all-red pair is the burglar's: it hides the red lasers. The all-cyan pair, the blue "
              "glasses, is the guide's: it hides the blue ones."));
  glasses.paragraph(message("print.glasses_tip",
                            "If a laser still shows with every ink, two layers of lens hide more than one."));

  Column inks(painter, columnArea(1));
  inks.heading(message("print.inks", "2. Find your laser inks"));
  inks.paragraph(message(
      "print.inks_red",
      "Through the red glasses, which line vanishes best? It must stay clear through the blue ones."));
  paintInkStrip(painter, inks.take(41), kRedInks);
  inks.paragraph(message(
      "print.inks_blue",
      "Through the blue glasses, which line vanishes best? It must stay clear through the red ones."));
  paintInkStrip(painter, inks.take(41), kBlueInks);
  inks.paragraph(message(
      "print.inks_choose",
      "Rooms are printed with inks 1 and 1. If others do better, choose them on Sleuth's Print screen."));

  Column marker(painter, columnArea(2));
  marker.heading(message("print.marker", "3. Choose a marker"));
  marker.paragraph(
      message("print.marker_colour",
              "A red marker is faint behind the red lens, so the burglar can hardly see the line. A dark "
              "one works too: black, purple or dark green. Sleuth finds the colour by itself."));
  marker.paragraph(message("print.marker_tip", "A felt tip 1 to 3 mm wide is best."));
  marker.heading(message("print.reuse", "4. Play again"));
  marker.paragraph(
      message("print.reuse_how",
              "Slip each sheet into a clear sleeve, or laminate it, and use a dry-wipe marker. Take the "
              "photo before you wipe."));
  marker.heading(message("print.scale", "5. Check the size"));
  marker.paragraph(
      message("print.scale_how",
              "Measure the ruler below. Print on one side of the paper only, at actual size, with any "
              "ink-saving mode turned off."));
  marker.heading(message("print.photo", "6. Let Sleuth count"));
  marker.paragraph(message(
      "print.photo_how",
      "Sleuth can run the timer and deal the cards too. After each Room, photograph the whole sheet."));
  paintFooter(painter, {});
}

void paintRules(QPainter& painter) {
  paintBanner(painter, message("print.rules", "How to play"),
              message("print.rules_sub", "Two players, one marker, and neither of you sees every laser"),
              kBannerMm);
  paintRoomRules(painter);
  Column levels(painter, columnArea(1));
  levels.entry(
      message("print.step_treasure", "5. Treasure"),
      message(
          "print.step_treasure_text",
          "If you won it, take a face-down Treasure card. Without looking, either sell it for 3 spaces, or "
          "keep it and use it once in each Room to come."));
  levels.heading(message("print.winning_treasure", "Winning the Treasure"));
  const std::array icons{rooms::commonIcons().at("treasure"), rooms::slotMachineIcon(),
                         rooms::relicIcon("vase").value(), rooms::jetPackIcon()};
  const std::array notes{
      Message{}, message("print.casino_note", "The die gives nothing, 1 coin or the Treasure."),
      message("print.museum_note",
              "Shuffle the Relic cards before each Room. Touching another Relic does nothing."),
      message("print.station_note",
              "The clock keeps running. The burglar then goes on from the Jet pack. Use a new Asteroid for "
              "each Room.")};
  Canvas canvas(painter);
  for (size_t i = 0; i < icons.size(); ++i) {
    const QRectF top = levels.take(0);
    rooms::paintIcon(canvas, icons.at(i), {top.left(), top.top() + 1, 12, 12});
    Column beside(painter, {top.left() + 15, top.top(), kColumnMm - 15, 60});
    const complices::Level level = complices::kLevels.at(i);
    beside.entry(titleOf(level),
                 message("print.two_sentences", "{0} {1}", treasureRuleOf(level), notes.at(i)));
    levels.take(std::max(14.0, beside.take(1).bottom() - top.top()));
  }
  levels.heading(message("print.daring", "Daring Mode"));
  levels.paragraph(message("print.daring_text",
                           "Use the Hideout with the black stars: more Police, and much further to go."));

  Column ours(painter, columnArea(2));
  ours.heading(message("print.rulings", "Sleuth's own rulings"));
  ours.entry(message("print.touch", "Touching"),
             message("print.touch_text",
                     "Any of the line's ink on a thing touches it. A stray dot or a smear does not."));
  ours.entry(message("print.out", "Getting out"),
             message("print.out_text", "The line must reach the far Footprints, and may overshoot by 8 mm."));
  ours.entry(
      message("print.fouls", "Fouls"),
      message("print.fouls_text",
              "If the marker is lifted or goes through a wall, and no card allows it, agree on a price: "
              "forgive it, count only up to there, or score nothing."));
  ours.entry(
      message("print.close", "Close calls"),
      message(
          "print.close_text",
          "Sleuth says when a photo cannot settle a touch. Its measurement stands unless you overrule it."));
  ours.entry(titleOf(complices::PoliceCard::kSharpSleuth),
             message("print.overlap_text",
                     "A crossing, a brush or a stretch drawn twice each cost 1. A sharp corner is free."));
  ours.entry(titleOf(complices::TreasureCard::kCloudBox),
             message("print.cloud_text",
                     "A laser is free only if the card covers every place where you touched it. Coins under "
                     "the card still count."));
  ours.entry(message("print.asteroid", "The Asteroid"),
             message("print.asteroid_text",
                     "Add it to its Room before you tick. Police apply to both sheets; a Treasure card works "
                     "once for the two."));
  paintFooter(
      painter,
      message("print.credit",
              "Complices is a game by Antonin Boccara, Arthur Anguilla and Jules Messaud, published by "
              "Oldchap. These words and pictures are Sleuth's own, and unofficial."));
}

}  // namespace sleuth::print
