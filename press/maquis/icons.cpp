#include "press/maquis/icons.h"

#include <map>
#include <sstream>

namespace sleuth::maquis::art {
namespace {

struct Stroke {
  std::string_view steps;
  Rgb fill = kNoFill;
};

using Drawing = std::vector<Stroke>;

// Each lies within 10 of the origin.
const std::map<std::string_view, Drawing>& icons() {
  static const std::map<std::string_view, Drawing> kIcons{
      {"food",
       {{"M0 -4 C6 -9 11 -3 8 4 C6 10 2 9 0 8 C-2 9 -6 10 -8 4 C-11 -3 -6 -9 0 -4 Z", 0x62A83F},
        {"M0 -4 Q0 -8 3 -10"}}},
      {"medicine",
       {{"M-4 -9 4 -9 4 -5 7 -3 7 9 -7 9 -7 -3 -4 -5 Z", 0xFFFFFF},
        {"M-4 -5 4 -5 M0 -1 0 6 M-3.5 2.5 3.5 2.5"}}},
      {"intel", {{"M-9 -6 9 -6 9 7 -9 7 Z", 0x6C9BE0}, {"M-9 -6 0 2 9 -6"}}},
      {"money", {{"M0 -9 C12 -9 12 9 0 9 C-12 9 -12 -9 0 -9 Z", 0xFFCF33}, {"M-2 5 -2 -5 4 -5 M-2 0 2.5 0"}}},
      {"weapon", {{"M-8 -6 10 -6 10 -1 1 -1 0 2 -2 2 -4 8 -10 8 -7 -1 Z", 0xD2413A}}},
      {"explosives",
       {{"M-1 -5 C8 -5 8 9 -1 9 C-10 9 -10 -5 -1 -5 Z", 0x26242A},
        {"M1 -5 Q3 -9 6 -7"},
        {"M6 -10 7.5 -8 10 -7 7.5 -6 7 -3.5 5.5 -6 Z", kAmber}}},
      {"morale",
       {{"M-7 -8 -2 -9 -2 2 -7 3 Z", 0x3F5FB5},
        {"M-2 -9 3 -7 3 4 -2 2 Z", 0xFFFFFF},
        {"M3 -7 9 -8 9 3 3 4 Z", 0xD2413A},
        {"M-7 -9 -7 10"}}},
      {"worker",
       {{"M-2.5 -3 C-7 -11 7 -11 2.5 -3 L8 -1 8 2 3.5 2 7 9 2 9 0 5 -2 9 -7 9 -3.5 2 -8 2 -8 -1 Z",
         0xFFFFFF}}},
      {"airdrop",
       {{"M-9 -2 0 6 9 -2 M0 -2 0 6"},
        {"M-9 -2 C-8 -12 8 -12 9 -2 Z", kChalk},
        {"M-3 5 3 5 3 10 -3 10 Z", kWood}}},
      {"crate", {{"M-8 -7 8 -7 8 8 -8 8 Z", 0xC9985A}, {"M-8 -7 8 8 M8 -7 -8 8"}}},
      {"room", {{"M-6 9 -6 -4 C-6 -11 6 -11 6 -4 L6 9 Z", kPine}, {"M2.5 2 3 2"}}},
      {"shield",
       {{"M0 -10 Q4 -7 8 -7 Q9 6 0 10 Q-9 6 -8 -7 Q-4 -7 0 -10 Z", 0xE8B53C},
        {"M0 -6 0 6 M-2.5 -3 2.5 -3 M-4 0.5 4 0.5"}}},
      {"to", {{"M-6 -1 1 -1 1 -4 6 0 1 4 1 1 -6 1 Z", kInk}}},
  };
  return kIcons;
}

Drawing emblemOf(Place place) {
  using enum Place;
  if (kRadios.has(place))
    return {{"M4 -3 9 -9"},
            {"M-9 -3 9 -3 9 8 -9 8 Z", kWood},
            {"M-7 -1 0 -1 0 6 -7 6 Z", kChalk},
            {"M-5 -1 -5 6 M-2.5 -1 -2.5 6"},
            {"M4.5 0 C8 0 8 5 4.5 5 C1 5 1 0 4.5 0 Z", kAmber},
            {"M3 -7 Q4 -9 6 -10"}};
  if (kFields.has(place))
    return {{"M0 8 0 -3 M-1 8 -5 0 M1 8 5 0"},
            {"M0 -1 Q-4 -5 0 -10 Q4 -5 0 -1 Z M-4.5 1 Q-10 -1 -9 -7 Q-3 -5 -4.5 1 Z M4.5 1 Q10 -1 9 -7 Q3 -5 "
             "4.5 1 Z",
             0xE3AE35},
            {"M-3 4 3 4 3 6 -3 6 Z", kBrick}};
  if (kSpareRooms.has(place))
    return {{"M-1 -1.5 11 -1.5 11 5 8.5 5 8.5 1.5 7 1.5 7 4 4.5 4 4.5 1.5 -1 1.5 Z", 0xD9A93A},
            {"M-6 -5.5 C1.5 -5.5 1.5 5.5 -6 5.5 C-13.5 5.5 -13.5 -5.5 -6 -5.5 Z M-6.5 -2 C-4 -2 -4 2 -6.5 2 "
             "C-9 2 -9 -2 -6.5 -2 Z",
             0xD9A93A}};
  switch (place) {
    case kRueBaradat:
      return {{"M-11 8 -11 -2 -4 -2 -4 8 Z M4 8 4 -1 11 -1 11 8 Z", 0xE0B27A},
              {"M-4 8 -4 -5 4 -5 4 8 Z", kChalk},
              {"M-11.5 -2 -7.5 -6 -4 -2 Z M4 -1 7.5 -5 11.5 -1 Z", kBrick},
              {"M-4.5 -5 0 -10 4.5 -5 Z", kSlate},
              {"M-1.2 8 -1.2 3 1.2 3 1.2 8 Z M-8.5 1 -6.5 1 -6.5 4 -8.5 4 Z M6.5 2 8.5 2 8.5 5 6.5 5 Z M-1 "
               "-3 1 -3 1 0 -1 0 Z",
               kWood}};
    case kFence:
      return {{"M-6 -1 Q-6 9 0 9 Q6 9 6 -1 Z", 0xE0B27A},
              {"M-6.5 -2 -5 -9 0 -7.5 5 -9 6.5 -2 Z", kSlate},
              {"M-12 -2 Q0 -4 12 -2 Q0 3 -12 -2 Z", kSlate},
              {"M-9 9 -8 3 0 7 8 3 9 9 Z", kWood},
              {"M-3.5 2.5 -1.5 2.8 M3.5 2.5 1.5 2.8"}};
    case kPontDuNord:
      return {{"M-11 4 11 4 10 8 -10 8 Z", kWater},
              {"M-12 -2 Q0 -9 12 -2 L12 6 7 6 C6 -4 -6 -4 -7 6 L-12 6 Z", 0xBFA88A},
              {"M-12 -5 Q0 -12 12 -5 M-12 -5 -12 -2 M12 -5 12 -2 M0 -8.5 0 -5.5 M-6 -7.6 -6 -4.6 M6 -7.6 6 "
               "-4.6"}};
    case kPontLeveque:
      return {{"M-11 4 11 4 10 8 -10 8 Z", kWater},
              {"M-12 -3 12 -3 12 6 9.5 6 C9.5 -2 1.5 -2 1.5 6 L-1.5 6 C-1.5 -2 -9.5 -2 -9.5 6 L-12 6 Z",
               0xBFA88A},
              {"M0 -3 0 -6"},
              {"M-1.8 -6 -1.2 -9.5 1.2 -9.5 1.8 -6 Z", kAmber}};
    case kDoctor:
      return {{"M-4 -4 C-4 -10 4 -10 4 -4"},
              {"M-8 -4 8 -4 10 8 -10 8 Z", kWood},
              {"M-1.3 -2 1.3 -2 1.3 0.7 4 0.7 4 3.3 1.3 3.3 1.3 6 -1.3 6 -1.3 3.3 -4 3.3 -4 0.7 -1.3 0.7 Z",
               kChalk}};
    case kPoorDistrict:
      return {{"M-10 8 -11 -2 -2 -3 -1 8 Z", 0xC9A77C},
              {"M-1 8 0 -4 9 -3 10 8 Z", 0xB89470},
              {"M5 -6 5 -10 7 -10 7 -5 Z", kBrick},
              {"M-12.5 -1.5 -7 -7 -1 -3 Z M-1 -4 4 -8.5 11 -2.5 Z", kSlate},
              {"M-7 8 -7 2 -4 2 -4 8 Z M3 0 6.5 0.3 6.5 3.5 3 3.2 Z", kInk}};
    case kBlackMarket:
      return {{"M-9 -3 -9 8 M9 -3 9 8"},
              {"M-8 -9 8 -9 11 -3 -11 -3 Z", 0x4A4048},
              {"M-4.5 -9 -1.5 -9 -2 -3 -6.5 -3 Z M4.5 -9 1.5 -9 2 -3 6.5 -3 Z", 0xC9985A},
              {"M-6 3 -6 0 -2 0 -2 3 Z M2 3 2 1 3.5 -1 5 1 5 3 Z", kPine},
              {"M-10 3 10 3 10 8 -10 8 Z", kWood}};
    case kGrocer:
      return {{"M0 1 6 -9 Q9 -10 9 -7 L5 2 Z", 0xE0B060},
              {"M-8 1 C-10 -7 0 -7 -2 1 Z", 0x62A83F},
              {"M-3 1 C-4 -5 4 -5 3 1 Z", kBrick},
              {"M-10 0 10 0 7 8 -7 8 Z", 0xC9985A},
              {"M-8.5 4 8.5 4 M-3 0 -2.5 8 M3 0 2.5 8"}};
    case kCafe:
      return {
          {"M6 -1 C12 -2 11 5 4 4 M-3 -4 Q-5 -6 -3 -7.5 Q-1.5 -9 -3 -10 M2 -4 Q0 -6 2 -7.5 Q3.5 -9 2 -10"},
          {"M-7 -2 6 -2 Q6 7 -0.5 7 Q-7 7 -7 -2 Z", kChalk},
          {"M-10 6.5 9 6.5 6 8.5 -7 8.5 Z", kBrick}};
    default:
      return {{"M-8 8 -8 -2 8 -2 8 8 Z", kChalk},
              {"M4 -5 4 -9.5 6.5 -9.5 6.5 -3 Z", kWood},
              {"M-11 -1 0 -10 11 -1 Z", kBrick},
              {"M-5.5 8 -5.5 1.5 -1.5 1.5 -1.5 8 Z", kPine},
              {"M1.5 1.5 5.5 1.5 5.5 5 1.5 5 Z", kAmber}};
  }
}

void paintDrawing(Canvas& canvas, const Drawing& drawing, QPointF center, double radius_mm,
                  double line_width) {
  const double scale = radius_mm / 10;
  canvas.transformed(QTransform(scale, 0, 0, scale, center.x(), center.y()), [&] {
    canvas.edge(kInk, line_width);
    for (const Stroke& stroke : drawing) canvas.path(stroke.steps, stroke.fill);
  });
}

std::string rewardOf(const Trade& trade) {
  if (trade.morale == 0) return formulaOf(trade.gain);
  return formulaOf(trade.gain) + (trade.morale > 0 ? " + morale" : " − morale");
}

}  // namespace

void paintIcon(Canvas& canvas, std::string_view name, QPointF center, double radius_mm) {
  paintDrawing(canvas, icons().at(name), center, radius_mm, 1.2);
}

void paintEmblem(Canvas& canvas, Place place, QPointF center) {
  paintDrawing(canvas, emblemOf(place), center, 5.8, 0.6);
}

void paintFormula(Canvas& canvas, const std::string& formula, QPointF center, double icon_radius_mm) {
  std::vector<std::pair<std::string, double>> words;
  double width_mm = 0;
  std::istringstream stream(formula);
  for (std::string word; stream >> word;) {
    const double letters = static_cast<double>(QString::fromStdString(word).size());
    words.emplace_back(word, icon_radius_mm * (word == "to"             ? 1.6
                                               : icons().contains(word) ? 2.15
                                                                        : 1.15 * letters));
    width_mm += words.back().second;
  }
  QPointF at = center - QPointF(width_mm / 2, 0);
  for (const auto& [word, word_mm] : words) {
    if (icons().contains(word)) {
      paintIcon(canvas, word, at + QPointF(word_mm / 2, 0), icon_radius_mm);
    } else {
      canvas.text(at + QPointF(word_mm / 2, 0), 1.1 * icon_radius_mm, QString::fromStdString(word), kInk);
    }
    at.rx() += word_mm;
  }
}

std::string formulaOf(const Goods& goods) {
  std::string formula;
  for (const Resource resource : kResources) {
    if (goods[resource] > 1) formula += ' ' + std::to_string(goods[resource]);
    if (goods[resource] > 0) formula += ' ' + std::string(idOf(resource));
  }
  return formula;
}

// The choices at one place differ either in their cost or in their reward, never in both.
std::string formulaOf(const std::vector<Trade>& trades) {
  if (trades.empty()) return {};
  std::string costs = formulaOf(trades.front().cost);
  std::string rewards = rewardOf(trades.front());
  for (const Trade& trade : trades) {
    if (trade.cost != trades.front().cost) costs += " /" + formulaOf(trade.cost);
    if (trade.gain != trades.front().gain) rewards += " /" + rewardOf(trade);
  }
  return costs.empty() ? rewards : costs + " to" + rewards;
}

}  // namespace sleuth::maquis::art
