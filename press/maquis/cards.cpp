#include "mapping/maquis/layout.h"
#include "press/maquis/icons.h"
#include "press/maquis/kit.h"
#include "press/print/lettering.h"
#include "scoring/maquis/missions.h"
#include "scoring/maquis/town.h"

namespace sleuth::maquis::art {
namespace {

// Two missions fit side by side above the town's exits.
constexpr QSizeF kMissionCard(62, 88);
constexpr QSizeF kPatrolCard(51, 88);

void paintFrame(QPainter& painter, QSizeF card, Rgb color, const Message& title) {
  Canvas canvas(painter);
  print::dash(painter, rooms::boxOutline({{}, card}));
  canvas.noEdge();
  canvas.box(rooms::inset({{}, card}, 2), color, 3);
  canvas.box({3, 14, card.width() - 6, card.height() - 17}, kParchment, 2);
  print::write(painter, {4, 3, card.width() - 8, 10}, title,
               {.size_mm = 4.2, .color = kChalk, .title = true, .align = Qt::AlignCenter});
}

void paintNumber(Canvas& canvas, QPointF center, int number) {
  canvas.noEdge();
  canvas.disc(center, 2.7, kBrick);
  canvas.text(center, 2.8, QString::number(number), kChalk);
}

void paintPatrolCard(QPainter& painter, int number) {
  paintFrame(painter, kPatrolCard, kSlate, message("maquis.art.patrol", "Patrol {0}", number));
  Canvas canvas(painter);
  const BoardMap board = ourBoard();
  const auto on_plan = [&](Place place) {
    return QPointF(-0.8, 45) + pointOf(circleOf(board, place).center) * 0.187;
  };
  canvas.edge(kWood, 0.6);
  for (const Road road : town().roads) canvas.line(on_plan(road.from), on_plan(road.to));
  for (const Location& location : town().locations)
    canvas.disc(on_plan(location.place), 1.6, location.place == Place::kSafeHouse ? kAmber : kChalk);
  for (int i = 0; i < 3; ++i) {
    const Place place = patrolCard(number).at(i);
    paintNumber(canvas, {8.5, 21.0 + (i * 9)}, i + 1);
    print::write(painter, {13, 17.0 + (i * 9), 34, 8}, nameOf(place),
                 {.size_mm = 3.8, .color = kInk, .title = true, .align = Qt::AlignVCenter});
    paintNumber(canvas, on_plan(place), i + 1);
  }
  print::write(painter, {4, 79.5, 43, 5},
               message("maquis.art.patrol_rule", "First empty, else arrest the first worker"),
               {.size_mm = 2.1, .color = kInk, .align = Qt::AlignCenter});
}

// A row for each step: its squares, where it is taken, and what it costs.
void paintSteps(QPainter& painter, const Mission& mission, double top_mm) {
  Canvas canvas(painter);
  const double pitch_mm = std::min(11.0, (84 - top_mm) / static_cast<double>(mission.steps.size()));
  const double side_mm = pitch_mm - 1;
  for (const MissionStep& step : mission.steps) {
    for (int square = 0; square < step.squares; ++square) {
      const QRectF box(5.5 + (square * pitch_mm), top_mm, side_mm, side_mm);
      canvas.edge(kInk, 0.3);
      canvas.box(box, kChalk, 0.8);
      canvas.text(box.center(), 0.42 * side_mm, QString::number(step.order), kInk);
    }
    QRectF rest(QPointF(6 + (step.squares * pitch_mm), top_mm), QPointF(58, top_mm + side_mm));
    if (step.site != MissionStep::Site::kCard) {
      const bool costs = !isEmpty(step.cost);
      const QRectF line(rest.topLeft(), QSizeF(rest.width(), costs ? side_mm / 2 : side_mm));
      print::write(painter, line,
                   step.site == MissionStep::Site::kMeeting
                       ? message("maquis.art.meeting", "The meeting place")
                       : nameOf(step.location),
                   {.size_mm = 3, .color = kInk, .align = costs ? Qt::AlignCenter : Qt::AlignVCenter});
      rest.setTop(line.bottom());
    }
    paintFormula(canvas, formulaOf(step.cost), rest.center(), 2.6);
    top_mm += pitch_mm;
  }
}

void paintMissionCard(QPainter& painter, const Mission& mission) {
  paintFrame(painter, kMissionCard, kPine, mission.name);
  Canvas canvas(painter);
  canvas.edge(kInk, 0.25);
  for (int star = 0; star < 2; ++star)
    canvas.star({8.0 + (star * 5.5), 18.5}, 2.5, 1.05, 5, star < mission.stars ? kAmber : kNoFill);
  print::write(painter, {18, 16, 39, 5},
               mission.isLocation() ? message("maquis.art.is_location", "Workers go to this card")
                                    : message("maquis.art.no_location", "No worker goes to this card"),
               {.size_mm = 2.5, .color = kBrick, .align = Qt::AlignRight | Qt::AlignVCenter});
  const double text_mm =
      print::write(painter, {5.5, 23, 51, 30}, mission.goal, {.size_mm = 3.1, .color = kInk});
  if (mission.steps.empty()) {
    paintIcon(canvas, mission.needs_no_milice ? "weapon" : "morale", {31, 64}, 12);
  } else {
    paintSteps(painter, mission, 26 + text_mm);
  }
  if (mission.isLocation()) {
    canvas.edge(kWood, 0.4);
    canvas.disc({47, 75}, 8.5, kNoFill);
    paintIcon(canvas, "worker", {47, 75}, 4);
  }
}

// Cards `first` and up, in two rows.
print::Page pageOf(QSizeF card, int first, int count, const std::function<void(QPainter&, int)>& paint) {
  return [=](QPainter& painter) {
    const int per_row = static_cast<int>(print::kPageArea.width / card.width());
    for (int i = 0; i < count; ++i) {
      const int row = i / per_row;
      Canvas(painter).placed({1 + ((i % per_row) * card.width()), 1 + (row * card.height())}, 0,
                             [&] { paint(painter, first + i); });
    }
    print::paintFooter(painter, message("maquis.art.cut", "Cut along the dashed lines."));
  };
}

}  // namespace

std::vector<print::Page> cardPages() {
  constexpr int kMissionsAPage = 8;
  std::vector<print::Page> pages{pageOf(kPatrolCard, 1, kPatrolCardCount, paintPatrolCard)};
  const int count = static_cast<int>(missions().size());
  for (int first = 0; first < count; first += kMissionsAPage) {
    pages.push_back(
        pageOf(kMissionCard, first, std::min(kMissionsAPage, count - first),
               [](QPainter& painter, int index) { paintMissionCard(painter, missions().at(index)); }));
  }
  return pages;
}

}  // namespace sleuth::maquis::art
