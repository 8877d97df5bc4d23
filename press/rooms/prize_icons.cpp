#include "press/rooms/prize_icons.h"

#include "press/rooms/figure.h"

namespace sleuth::rooms {
namespace {

// Dark in every channel, to show behind both filters, yet not the black that means "keep out".
constexpr Rgb kBronze = 0x664410;
constexpr Rgb kSlate = 0x4A4E74;
constexpr Rgb kGold = 0xFFD23F;
constexpr Rgb kCream = 0xFFF6DC;
constexpr Rgb kViolet = 0xB79CDC;
constexpr Rgb kJade = 0xA6D49A;
constexpr double kScale = 0.88;  // On a sheet, each is then about the size of the Footprints.
constexpr double kDetailMm = 0.35;

void paintCoin(Canvas& canvas, const QRectF& area) {
  const double radius_mm = area.width() / 2;
  canvas.box(area, kBronze);
  canvas.disc({}, radius_mm - 0.65, kGold);
  canvas.edge(0xC8921A, 0.3);
  canvas.disc({}, radius_mm - 1.4, 0xFFE27A);
  canvas.noEdge();
  canvas.star({0, 0.1}, radius_mm * 0.55, radius_mm * 0.24, 5, 0x9A6A12);
}

void paintFootprints(Canvas& canvas, const QRectF& area) {
  constexpr Rgb kGreen = 0x4F7A52;
  canvas.box(area, kGreen);
  canvas.oval(inset(area, 0.7), 0xF1F8E9);
  for (const double side : {-1.0, 1.0}) {
    canvas.placed({2.5 * side, 0.9 * side}, 8 * side, [&] {
      canvas.oval({-1.8, -4.8, 3.6, 6.4}, kGreen);
      canvas.box({-1.3, 2, 2.6, 2.6}, kGreen, 1);
    });
  }
}

QPainterPath chestOutline(const QRectF& area) {
  const double lid_mm = area.height() * 0.42;
  QPainterPath path(area.bottomLeft());
  path.lineTo(area.left(), area.top() + lid_mm);
  path.quadTo(area.topLeft(), area.topLeft() + QPointF(lid_mm, 0));
  path.lineTo(area.right() - lid_mm, area.top());
  path.quadTo(area.topRight(), area.topRight() + QPointF(0, lid_mm));
  path.lineTo(area.bottomRight());
  path.closeSubpath();
  return path;
}

void paintChest(Canvas& canvas, const QRectF& area) {
  canvas.box(area, 0xD99A55);
  canvas.edge(0xAE7436, 0.25);
  for (const double y : {-4.0, 2.0, 4.4}) canvas.line({area.left(), y}, {area.right(), y});
  canvas.edge(kBronze, 0.3);
  for (const double x : {-6.6, 4.4}) canvas.box({x, area.top(), 2.2, area.height()}, kGold);
  canvas.box({area.left(), -1.8, area.width(), 1.6}, kGold);
  canvas.box({-2.1, -2.8, 4.2, 5.4}, 0xFFE9A0, 1.2);
  canvas.disc({0, -0.7}, 0.6, kBronze);
  canvas.edge(kBronze, 0.6);
  canvas.line({0, -0.5}, {0, 1.2});
  canvas.edge(kBronze, 1.2);
  canvas.shape(chestOutline(area), kNoFill);
}

void begin(Canvas& canvas, const QPainterPath& outline, Rgb fill, Rgb line) {
  canvas.shape(outline, fill);
  canvas.edge(line, kDetailMm);
}

void finish(Canvas& canvas, const QPainterPath& outline, Rgb line) {
  canvas.edge(line, 1.2);  // The clip takes off the outer half.
  canvas.shape(outline, kNoFill);
}

QPainterPath vaseOutline() {
  return symmetric(
      "M0 -9.5 4.6 -9.5 4.6 -8 Q2.6 -7.6 2.8 -5.2 C9.5 -3.5 7.5 4 2.6 7.2 L4.4 8.2 4.4 9.5 0 9.5");
}

void paintVase(Canvas& canvas) {
  begin(canvas, vaseOutline(), 0xF6C48A, kBronze);
  canvas.box({-8, -2.4, 16, 4.6}, kCream);
  canvas.box({-8, -7.7, 16, 2.2}, kGold);
  canvas.box({-8, 7, 16, 3}, kGold);
  canvas.path("M-4 4.2 4 4.2");
  canvas.edge(kBronze, 0.55);
  canvas.path("M-7 1 -5 1 -5 -1.2 -3 -1.2 -3 1 -1 1 -1 -1.2 1 -1.2 1 1 3 1 3 -1.2 5 -1.2 5 1 7 1");
  finish(canvas, vaseOutline(), kBronze);
}

QPainterPath maskOutline() { return symmetric("M0 -7.4 Q4 -7.4 7.8 -9.2 C8.8 0 6 9.2 0 9.2"); }

void paintMask(Canvas& canvas) {
  begin(canvas, maskOutline(), kCream, kBronze);
  canvas.path("M0 -10 10 -10 10 10 0 10 Z", kGold);
  canvas.bothSides([&] {
    canvas.path("M1.4 -1.6 Q3.4 -4.8 5.8 -2.2 Q3.6 -0.6 1.4 -1.6 Z", kBronze);
    canvas.path("M1.4 -4.4 Q3.6 -6.4 6 -4.8 M0.6 -1 1.3 1.6 0 2");
  });
  canvas.shape(symmetric("M0 3.8 Q2.4 3.8 4.2 2.4 Q3.4 6.6 0 6.6"), kBronze);
  finish(canvas, maskOutline(), kBronze);
}

QPainterPath crownOutline() {
  return symmetric(
      "M0 -8 Q2.6 -7.6 1.3 -5 L4 -0.8 7.2 -3.8 Q7 -6.6 9 -6.4 Q11 -5.6 9.4 -3.4 L7.6 4 8 7.6 0 7.6");
}

void paintCrown(Canvas& canvas) {
  begin(canvas, crownOutline(), kGold, kBronze);
  canvas.box({-9, 3.6, 18, 5}, kCream);
  canvas.star({0, 0}, 2.6, 1.7, 2, kViolet);
  canvas.disc({0, -6.3}, 1.4, kCream);
  canvas.bothSides([&] {
    canvas.disc({5.4, 1.2}, 1.1, kJade);
    canvas.disc({8.7, -5}, 1.4, kCream);
    for (const double x : {1.7, 5.1}) canvas.star({x, 5.4}, 0.8, 0.5, 2, kBronze);
  });
  finish(canvas, crownOutline(), kBronze);
}

QPainterPath scarabOutline() {
  return symmetric(
      "M0 -7.4 1 -7.6 1.6 -9.6 3.2 -9 2.8 -6 4 -5 5.6 -6 6 -8.6 8 -8.2 7.4 -4.6 5.2 -2.8 5.4 -1.2 8 -1.6 9.6 "
      "1.4 "
      "7.8 2.4 6.8 0.6 5.6 1 5.2 3.2 7.6 5 7.8 9 5.8 9.2 5.6 6.2 4.2 5.4 Q2.8 8.2 0 8.2");
}

void paintScarab(Canvas& canvas) {
  begin(canvas, scarabOutline(), kGold, kBronze);
  canvas.oval({-2.6, -7.4, 5.2, 4}, kCream);
  canvas.oval({-5.2, -5, 10.4, 13}, kJade);
  canvas.shape(symmetric("M0 -5.2 Q4.6 -5.2 4.9 -1.4 Q2.6 -0.2 0 -0.2"), kGold);
  canvas.bothSides([&] { canvas.path("M2.6 1 Q2.9 3.6 1.7 5.8"); });
  canvas.edge(kBronze, 0.55);
  canvas.path("M0 0 0 8");
  finish(canvas, scarabOutline(), kBronze);
}

QPainterPath slotMachineOutline() {
  return pathOf(
      "M-9.5 9.5 -9.5 4 -8.5 3 -8.5 -5 C-8.5 -11 6.5 -11 6.5 -5 L6.5 0 7.8 0 7.8 -4 C5.8 -8.2 11.6 -8.2 9.6 "
      "-4 "
      "L9.6 2.2 6.5 2.2 6.5 3 7.5 4 7.5 9.5 Z");
}

void paintSlotMachine(Canvas& canvas) {
  begin(canvas, slotMachineOutline(), kGold, kBronze);
  canvas.box({-10, 3.6, 18, 6}, kViolet);
  canvas.box({-4.5, 5.4, 7, 2}, kCream, 1);
  canvas.disc({8.7, -5.4}, 1.6, kViolet);
  canvas.star({-1, -6.3}, 2, 0.9, 5, kCream);
  for (const double x : {-5.2, -1.0, 3.2}) {
    canvas.placed({x, -0.5}, 0, [&] {
      canvas.box({-2.1, -3, 4.2, 6}, 0xFFFFFF, 0.4);
      canvas.edge(kBronze, 0.7);
      canvas.path("M-1 -1.5 1 -1.5 -0.3 1.6");
    });
  }
  finish(canvas, slotMachineOutline(), kBronze);
}

QPainterPath jetPackOutline() {
  return symmetric(
      "M0 -6.4 1.8 -6.4 C2.6 -10.4 7.6 -10.4 7.8 -5 L7.8 -1 9.6 1.4 9.6 3.8 7.4 2.8 7.6 4.4 Q8 7.6 4.7 10 "
      "Q1.4 7.6 1.8 4.4 L1.8 2 0 2");
}

void paintJetPack(Canvas& canvas) {
  begin(canvas, jetPackOutline(), kViolet, kSlate);
  canvas.bothSides([&] {
    canvas.box({1, 4, 8, 7}, 0xFFB648);
    canvas.path("M3.4 4.2 Q3.2 6.2 4.7 7.6 Q6.2 6.2 6 4.2 Z", kCream);
    canvas.box({1.8, -10, 6, 12.4}, 0xF4F6FB);
    canvas.box({1.8, -10, 6, 4.6}, kGold);
    canvas.box({1.8, -1.6, 6, 1.5}, kGold);
    canvas.path("M2.8 2.4 6.6 2.4 7.6 4.4 1.8 4.4 Z", 0xB4BACE);
  });
  canvas.disc({0, -2.4}, 1.1, kJade);
  finish(canvas, jetPackOutline(), kSlate);
}

}  // namespace

std::map<std::string, Prop> commonIcons() {
  return {{"coin", {{9, 9}, ovalOutline, paintCoin}},
          {"footprints", {{16, 16}, ovalOutline, paintFootprints}},
          {"treasure", {{18, 13}, chestOutline, paintChest}}};
}

std::optional<Prop> relicIcon(std::string_view name) {
  constexpr std::string_view kIdPrefix = "relic-";
  if (name.starts_with(kIdPrefix)) name.remove_prefix(kIdPrefix.size());
  if (name == "vase") return figure<vaseOutline, paintVase>(kScale);
  if (name == "mask") return figure<maskOutline, paintMask>(kScale);
  if (name == "crown") return figure<crownOutline, paintCrown>(kScale);
  if (name == "scarab") return figure<scarabOutline, paintScarab>(kScale);
  return std::nullopt;
}

Prop slotMachineIcon() { return figure<slotMachineOutline, paintSlotMachine>(kScale); }

Prop jetPackIcon() { return figure<jetPackOutline, paintJetPack>(kScale); }

void paintIcon(Canvas& canvas, const Prop& icon, const QRectF& box) {
  const QRectF own(QPointF(icon.size_mm.width(), icon.size_mm.height()) / -2, icon.size_mm);
  QRectF fitted({}, icon.size_mm.scaled(box.size(), Qt::KeepAspectRatio));
  fitted.moveCenter(box.center());
  canvas.transformed(stretching(own, fitted), [&] {
    canvas.clipped(icon.outline(own), [&] {
      canvas.noEdge();
      icon.paint(canvas, own);
    });
  });
}

}  // namespace sleuth::rooms
