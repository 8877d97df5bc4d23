
#include "boardmap/names.h"
#include "referee/maquis/board_photo.h"
#include "referee/report/json_line.h"
#include "scoring/maquis/words.h"

namespace sleuth::maquis {
namespace {

Message nameOfTopic(std::optional<Place> place) {
  return place ? nameOf(*place) : message("maquis.read.the_day", "The day");
}

std::string_view idOfTopic(std::optional<Place> place) { return place ? idOf(*place) : "day"; }

Message listed(PlaceSet places) {
  return allOf(each(places.list(), [](Place place) { return nameOf(place); }));
}

Message about(const Message& topic, const Message& words) {
  return message("maquis.read.about", "{0}: {1}", topic, words);
}

ReportSection workersOf(const BoardReading& reading) {
  ReportSection section{message("maquis.read.workers", "Workers"), {}};
  for (const WayHome& way : reading.ways) section.lines.push_back(about(nameOf(way.worker), describe(way)));
  if (section.lines.empty())
    section.lines.push_back(message("maquis.read.no_workers", "None is out in the town"));
  return section;
}

ReportSection patrolsOf(const BoardReading& reading) {
  ReportSection section{message("maquis.read.patrols", "Patrols"), {}};
  if (const PlaceSet milice = placesWith(reading.position.pawns, Pawn::kMilice); !milice.empty())
    section.lines.push_back(message("maquis.read.milice", "Milice: {0}", listed(milice)));
  if (const PlaceSet soldiers = placesWith(reading.position.pawns, Pawn::kSoldier); !soldiers.empty())
    section.lines.push_back(message("maquis.read.soldiers", "Soldiers: {0}", listed(soldiers)));
  if (section.lines.empty()) section.lines.push_back(message("maquis.read.no_patrols", "None"));
  return section;
}

ReportSection assumptionsOf(const BoardReport& report) {
  const Circumstances& assumed = report.reading.assumed;
  const auto road = [](Road closed) {
    return message("maquis.read.road", "{0} to {1}", nameOf(closed.from), nameOf(closed.to));
  };
  ReportSection section{
      report.differences ? message("maquis.read.assumed_from_game", "Assumed, with the game in progress")
                         : message("maquis.read.assumed", "Assumed"),
      {assumed.extra_safe_houses.empty()
           ? message("maquis.read.one_home", "No second Safe House")
           : message("maquis.read.second_home", "A Safe House in the {0}", listed(assumed.extra_safe_houses)),
       assumed.closed_roads.empty()
           ? message("maquis.read.all_open", "Every road is open")
           : message("maquis.read.closed", "Closed: {0}", allOf(each(assumed.closed_roads, road))),
       assumed.workers_on_missions.empty()
           ? message("maquis.read.no_missions", "No worker is on a mission card")
           : message("maquis.read.on_missions", "A worker on {0}", listed(assumed.workers_on_missions))}};
  const auto needs_shot = [](const WayHome& way) { return !way.opening_shots.empty(); };
  if (!report.differences && std::ranges::any_of(report.reading.ways, needs_shot))
    section.lines.push_back(message("maquis.read.may_shoot", "You have a weapon, and may shoot today"));
  return section;
}

ReportSection rulingsOf(const BoardRulings& rulings) {
  ReportSection section{message("maquis.read.ruled", "As you ruled"), {}};
  for (const auto& [place, pawn] : rulings.pawns)
    section.lines.push_back(
        about(nameOf(place), pawn == Pawn::kNone ? message("maquis.read.empty", "empty") : nameOf(pawn)));
  if (rulings.day) section.lines.push_back(about(nameOfTopic({}), asArgument(*rulings.day)));
  return section;
}

Json idsJson(const std::vector<Place>& places) {
  return arrayOf(places, [](Place place) { return idOf(place); });
}

Json assumedJson(const Circumstances& assumed) {
  const auto ends = [](Road road) { return idsJson({road.from, road.to}); };
  return {{"safe_houses", idsJson(assumed.extra_safe_houses.list())},
          {"closed_roads", arrayOf(assumed.closed_roads, ends)},
          {"on_missions", idsJson(assumed.workers_on_missions.list())}};
}

}  // namespace

Message titleOf(const BoardReport& report) {
  Message board = sheetTitle(report.photo.map.name);
  const std::optional<int> day = report.reading.day;
  if (!day) return board;
  if (*day == 0) return message("maquis.read.title_start", "{0}, on Start", board);
  if (*day == town().last_day_space) return message("maquis.read.title_end", "{0}, on End", board);
  return message("maquis.read.title", "{0}, day {1}", board, *day);
}

std::vector<ReportSection> sectionsOf(const BoardReport& report) {
  const BoardReading& reading = report.reading;
  std::vector<ReportSection> sections{
      workersOf(reading),
      patrolsOf(reading),
      {message("maquis.read.close_calls", "Close calls: look at the board"),
       each(reading.close_calls,
            [](const BoardCloseCall& call) { return about(nameOfTopic(call.place), call.why); })},
      rulingsOf(reading.rulings),
      assumptionsOf(report)};
  if (report.differences) {
    sections.push_back(
        {message("maquis.read.compared", "Compared with the game"),
         each(*report.differences, [](const Difference& difference) { return difference.what; })});
    if (report.differences->empty())
      sections.back().lines.push_back(message("maquis.read.same", "No difference"));
  }
  std::erase_if(sections, [](const ReportSection& section) { return section.lines.empty(); });
  return sections;
}

std::string reportText(const BoardReport& report) {
  std::string text = textOf(titleOf(report));
  for (const ReportSection& section : sectionsOf(report)) {
    text += "\n\n" + textOf(section.heading);
    for (const Message& line : section.lines) text += "\n  " + textOf(line);
  }
  return text;
}

std::string reportJson(const BoardReport& report, const std::string& photo_name) {
  const BoardReading& reading = report.reading;
  Json result = {{"status", "read"}};
  if (!photo_name.empty()) result["photo"] = photo_name;
  result["map"] = report.photo.map.id;
  result["pawns"] = Json::object();
  for (const Location& location : town().locations) {
    const Pawn pawn = reading.position.pawns[location.place];
    if (pawn != Pawn::kNone) result["pawns"][std::string(location.id)] = idOf(pawn);
  }
  result["day"] = reading.day ? Json(*reading.day) : Json();
  for (const char* list : {"cut_off", "close_calls", "workers"}) result[list] = Json::array();
  for (const BoardCloseCall& call : reading.close_calls)
    result["close_calls"].push_back({{"about", idOfTopic(call.place)}, {"why", textOf(call.why)}});
  for (const WayHome& way : reading.ways) {
    if (way.cutOff()) result["cut_off"].push_back(idOf(way.worker));
    result["workers"].push_back({{"at", idOf(way.worker)},
                                 {"route", idsJson(way.route)},
                                 {"blockers", idsJson(way.blockers)},
                                 {"opening_shots", idsJson(way.opening_shots)}});
  }
  std::sort(result["cut_off"].begin(), result["cut_off"].end());
  result["assumed"] = assumedJson(reading.assumed);
  if (report.differences) {
    result["differences"] = Json::array();
    for (const Difference& difference : *report.differences)
      result["differences"].push_back(
          {{"about", idOfTopic(difference.place)}, {"what", textOf(difference.what)}});
  }
  return lineOf(result);
}

}  // namespace sleuth::maquis
