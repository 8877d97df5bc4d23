#include "gui/games/forms.h"
#include "gui/maquis/panels.h"
#include "scoring/maquis/words.h"

// photoFindings of panels.h.
namespace sleuth::gui {
namespace {

using namespace maquis;
using Rule = std::function<void(const ReadOptions&)>;

QLayout* pawnChoices(const ReadOptions& options, Place place, std::optional<Pawn> seen, const Rule& rule) {
  const std::array titles{message("town.is_empty", "Empty"), message("town.is_worker", "Worker"),
                          message("town.is_milice", "Milice"), message("town.is_soldier", "Soldier")};
  auto* grid = new QGridLayout;
  grid->setSpacing(kGap / 2);
  for (const Pawn pawn : {Pawn::kNone, Pawn::kWorker, Pawn::kMilice, Pawn::kSoldier}) {
    const int index = static_cast<int>(pawn);
    ReadOptions ruled = options;
    ruled.rulings.pawns[place] = pawn;
    QAbstractButton* choice = toggle(titles.at(index), {}, [rule, ruled](bool) { rule(ruled); });
    choice->setChecked(seen == pawn);
    if (seen == pawn) choice->setObjectName("seen");
    grid->addWidget(choice, index / 2, index % 2);
  }
  return grid;
}

// A list whose choice changes the options.
QLayout* choiceOf(const Message& caption, const std::vector<Message>& choices, int chosen,
                  const ReadOptions& options, const Rule& rule,
                  const std::function<void(ReadOptions&, int)>& change) {
  QComboBox* box = dropDown(choices, chosen);
  box->setObjectName(QString::fromStdString(caption.code));
  QObject::connect(box, &QComboBox::activated, box, [=](int index) {
    ReadOptions changed = options;
    change(changed, index);
    rule(changed);
  });
  return captioned(caption, box);
}

QLayout* dayChoice(const BoardReading& reading, const ReadOptions& options, const Rule& rule) {
  std::vector<Message> days{message("town.start", "Start")};
  for (int day = 1; day < town().last_day_space; ++day) days.push_back(asArgument(day));
  days.push_back(message("town.end", "End"));
  return choiceOf(message("town.day", "Day"), days, reading.day.value_or(-1), options, rule,
                  [](ReadOptions& changed, int day) { changed.rulings.day = day; });
}

QWidget* correctionsCard(const BoardReading& reading, const ReadOptions& options, const Rule& rule) {
  const std::vector<Place> spare = kSpareRooms.list();
  std::vector<Message> homes = namesOf(spare);
  homes.insert(homes.begin(),
               options.game ? message("town.as_in_game", "As in the game") : message("town.no_home", "None"));
  const PlaceSet extra = options.circumstances.extra_safe_houses;
  const int home =
      extra.empty() ? 0 : 1 + static_cast<int>(std::ranges::find(spare, extra.first()) - spare.begin());
  std::vector<Message> roads = each(town().roads, [&](Road road) {
    return among(options.circumstances.closed_roads, road)
               ? message("town.open_road", "Open {0} to {1}", nameOf(road.from), nameOf(road.to))
               : message("town.close_road", "Close {0} to {1}", nameOf(road.from), nameOf(road.to));
  });
  roads.insert(roads.begin(), message("town.choose_road", "Close or open one"));
  return card(column(
      {label(message("town.correct", "Tell Sleuth more"), Type::kStrong), dayChoice(reading, options, rule),
       choiceOf(message("town.second_home", "Second Safe House"), homes, home, options, rule,
                [spare](ReadOptions& changed, int index) {
                  changed.circumstances.extra_safe_houses =
                      index == 0 ? PlaceSet() : PlaceSet{spare.at(index - 1)};
                }),
       choiceOf(message("town.roads", "Roads"), roads, 0, options, rule, [](ReadOptions& changed, int index) {
         if (index == 0) return;
         std::vector<Road>& closed = changed.circumstances.closed_roads;
         if (const Road road = town().roads.at(index - 1); std::erase(closed, road) == 0)
           closed.push_back(road);
       })}));
}

QWidget* closeCallCard(const BoardReading& reading, const ReadOptions& options, const Rule& rule) {
  const BoardCloseCall& call = reading.close_calls.front();
  const Message topic = call.place ? nameOf(*call.place) : message("town.day", "Day");
  QWidget* made = card(column(
      {label(message("town.close_call", "Close call: {0} ({1} to settle)", topic, reading.close_calls.size()),
             Type::kStrong),
       label(call.why, Type::kSmall),
       call.place ? pawnChoices(options, *call.place, {}, rule) : dayChoice(reading, options, rule)}));
  setTone(made, Tone::kWarning);
  return made;
}

}  // namespace

QLayout* photoFindings(const BoardReport& report, const ReadOptions& options, std::optional<Place> selected,
                       const Rule& rule) {
  const BoardReading& reading = report.reading;
  QVBoxLayout* list = column();
  if (selected) {
    list->addWidget(card(column(
        {label(message("town.what_is_at", "{0}: what stands there?", nameOf(*selected)), Type::kStrong),
         pawnChoices(options, *selected, reading.position.pawns[*selected], rule)})));
  } else if (!reading.close_calls.empty()) {
    list->addWidget(closeCallCard(reading, options, rule));
  } else {
    list->addWidget(mutedLabel(message("town.click_to_rule", "Is a pawn wrong? Click its place.")));
  }
  std::vector<ReportSection> sections = sectionsOf(report);
  // The comparison comes last in print, and here right after the workers.
  if (report.differences) std::rotate(sections.begin() + 1, sections.end() - 1, sections.end());
  for (const ReportSection& section : sections) list->addWidget(linesCard(section.heading, section.lines));
  list->addWidget(correctionsCard(reading, options, rule));
  return list;
}

}  // namespace sleuth::gui
