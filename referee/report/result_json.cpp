#include "referee/report/result_json.h"

#include <array>
#include <cmath>
#include <map>

#include "boardmap/names.h"
#include "referee/report/json_line.h"
#include "scoring/complices/findings.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/matters.h"

namespace sleuth {
namespace {

using complices::Sheet;

constexpr double kStepsPerMm = 100;

// Adding zero turns -0 into 0.
double rounded(double length_mm) { return (std::round(length_mm * kStepsPerMm) / kStepsPerMm) + 0.0; }

// Zero means a touch, so the narrowest miss must not be rounded to it.
double roundedGap(double gap_mm) {
  return gap_mm > 0 ? std::max(rounded(gap_mm), 1 / kStepsPerMm) : rounded(gap_mm);
}

Json pointJson(PointMm point) { return {rounded(point.x), rounded(point.y)}; }

Json pointsJson(const Polyline& line) { return arrayOf(line, pointJson); }

const char* nameOf(Sheet sheet) { return sheet == Sheet::kRoom ? "room" : "asteroid"; }

// Keys that are there only when they have something to say.
void addStanding(Json& item, const complices::Finding& finding, bool after_stop) {
  if (finding.ruling || finding.answer != finding.measured) item["measured"] = finding.measured;
  if (finding.ruling) item["ruling"] = {{"answer", finding.ruling->answer}, {"note", finding.ruling->note}};
  if (after_stop) item["after_stop"] = true;
}

Json contactsJson(const complices::Verdict& verdict, Sheet sheet) {
  namespace kinds = complices::kinds;
  Json contacts = Json::array();
  for (const complices::JudgedContact& contact : verdict.contacts) {
    if (contact.sheet != sheet ||
        (contact.kind != kinds::kCoin && contact.kind != kinds::kLaser && contact.kind != kinds::kTreasure))
      continue;
    Json item = {{"id", contact.id},
                 {"kind", contact.kind},
                 {"touched", contact.touched.answer},
                 {"gap_mm", roundedGap(contact.gap.value_mm)},
                 {"uncertainty_mm", rounded(contact.gap.uncertainty_mm)}};
    if (contact.forgiven) item["forgiven"] = true;
    addStanding(item, contact.touched, contact.after_stop);
    contacts.push_back(std::move(item));
  }
  return contacts;
}

Json eventJson(const complices::JudgedEvent& event, int number) {
  Json item = {{"id", event.id},
               {"number", event.happened.answer ? Json(number) : Json()},
               {"kind", !event.gap && isOverlap(event.kind) ? "overlap" : complices::nameOf(event.kind)},
               {"happened", event.happened.answer},
               {"at", event.at ? pointJson(*event.at) : Json()},
               {"to", event.to ? pointJson(*event.to) : Json()}};
  if (event.gap) {
    item["gap_mm"] = roundedGap(event.gap->value_mm);
    item["uncertainty_mm"] = rounded(event.gap->uncertainty_mm);
  }
  if (event.excused_by) item["excused_by"] = complices::nameOf(*event.excused_by);
  addStanding(item, event.happened, event.after_stop);
  return item;
}

void addEvents(Json& result, const complices::Verdict& verdict, Sheet sheet) {
  Json overlaps = Json::array();
  Json fouls = Json::array();
  std::map<complices::Question, int> counts;
  for (const complices::JudgedEvent& event : verdict.events) {
    if (event.sheet != sheet) continue;
    if (isLooseEnd(event)) {
      const complices::Finding& loose = event.happened;
      result["exited"] = !loose.answer;
      if (!loose.answer && !loose.doubt && !loose.ruling) continue;
      fouls.push_back(eventJson(event, 1));
      fouls.back()["kind"] = "loose_end";
      continue;
    }
    const int number = counts[complices::questionAbout(event.kind)] += event.happened.answer ? 1 : 0;
    (isOverlap(event.kind) ? overlaps : fouls).push_back(eventJson(event, number));
  }
  result["overlaps"] = counts[complices::Question::kOverlap];
  result["wall_passes"] = counts[complices::Question::kWallPass];
  result["lifts"] = counts[complices::Question::kLift];
  result["overlap_list"] = std::move(overlaps);
  result["foul_list"] = std::move(fouls);
}

void addSights(Json& result, const Observation& observation, const std::vector<Polyline>& path) {
  constexpr std::array kCauses{"frame", "cover", "glare", "blur"};
  result["hidden"] = arrayOf(observation.hidden, [&](const HiddenRegion& region) -> Json {
    return {{"cause", kCauses.at(static_cast<size_t>(region.cause))},
            {"outline", pointsJson(region.outline)}};
  });
  result["path"] = arrayOf(path, pointsJson);
  if (!isFilmed(observation)) return;
  result["times"] = arrayOf(observation.strokes, [](const Stroke& stroke) {
    return arrayOf(stroke, [](const PathPoint& point) { return rounded(point.seconds.value_or(0)); });
  });
}

Json closeCallsJson(const complices::Verdict& verdict) {
  const std::vector<complices::Matter> matters = mattersOf(verdict);  // Begins with the close calls.
  Json calls = Json::array();
  for (const complices::CloseCall& call : verdict.close_calls) {
    Json item = {{"about", call.about}, {"why", typedText(call.why)}, {"changes_total", call.changes_total}};
    if (calls.size() < matters.size()) item["name"] = matters[calls.size()].name;
    if (call.at) item["at"] = pointJson(*call.at);
    if (call.sheet != Sheet::kRoom) item["sheet"] = nameOf(call.sheet);
    calls.push_back(std::move(item));
  }
  return calls;
}

Json stopJson(const complices::StopReading& stop) {
  Json item = {{"started_at", stop.started_at},
               {"foul", stop.foul_id.empty() ? Json() : Json(stop.foul_id)},
               {"total", stop.total},
               {"treasure_won", stop.treasure_touched}};
  if (!stop.asteroid_foul_id.empty())
    item["asteroid"] = {{"started_at", stop.asteroid_started_at}, {"foul", stop.asteroid_foul_id}};
  return item;
}

Json cloudBoxJson(const complices::Verdict& verdict) {
  Json forgiven = Json::array();
  for (const complices::JudgedContact& contact : verdict.contacts) {
    if (contact.forgiven) forgiven.push_back(contact.id);
  }
  const complices::CardPlace& place = verdict.cloud_box->place;
  return {{"sheet", nameOf(place.sheet)},
          {"center", pointJson(place.center)},
          {"angle_degrees", rounded(place.angle_degrees)},
          {"outline", pointsJson(verdict.cloud_box->outline)},
          {"forgives", forgiven}};
}

Json resultJson(Json result, const Observation& observation, const complices::Verdict& verdict,
                const std::optional<Observation>& asteroid) {
  result["map"] = verdict.map_id;
  result["marker"] = observation.ink_color;
  result["contacts"] = contactsJson(verdict, Sheet::kRoom);
  result["exited"] = verdict.exited.answer;
  addEvents(result, verdict, Sheet::kRoom);
  result["total"] = verdict.total.counted;
  result["lowest_total"] = verdict.total.lowest;
  result["highest_total"] = verdict.total.highest;
  result["provisional"] = verdict.provisional;
  result["treasure_won"] = verdict.treasure_touched;
  result["close_calls"] = closeCallsJson(verdict);
  if (verdict.cloud_box) result["cloud_box"] = cloudBoxJson(verdict);
  if (!verdict.stops.empty()) result["stops"] = arrayOf(verdict.stops, stopJson);
  if (!verdict.stops_if_chosen.empty())
    result["stops_if_chosen"] = arrayOf(verdict.stops_if_chosen, stopJson);
  addSights(result, observation, verdict.path);
  if (verdict.asteroid) {
    Json second = {{"map", verdict.asteroid->map_id},
                   {"reached", verdict.asteroid->reached},
                   {"contacts", contactsJson(verdict, Sheet::kAsteroid)}};
    addEvents(second, verdict, Sheet::kAsteroid);
    addSights(second, asteroid.value_or(Observation()), verdict.asteroid->path);
    result["asteroid"] = std::move(second);
  }
  return result;
}

Json startResult(const char* status, const std::string& photo_name, int page) {
  Json result = {{"status", status}};
  if (!photo_name.empty()) result["photo"] = photo_name;
  if (page > 0) result["page"] = page;
  return result;
}

}  // namespace

std::string verdictJson(const Observation& observation, const complices::Verdict& verdict,
                        const std::string& photo_name, const std::optional<Observation>& asteroid, int page) {
  return lineOf(resultJson(startResult("scored", photo_name, page), observation, verdict, asteroid));
}

std::string caseJson(const Case& source) {
  const auto decision_json = [](const Decision& decision) {
    return resultJson({{"status", "scored"}, {"program", decision.program}}, decision.observation,
                      decision.verdict, decision.asteroid);
  };
  Json result = decision_json(source.current);
  Json& questions = result["questions"] = Json::array();
  for (const complices::Matter& matter : mattersOf(source.current.verdict)) {
    Json item = {{"name", matter.name},
                 {"asks", typedText(matter.asks)},
                 {"answer", matter.finding.answer},
                 {"measured", matter.finding.measured},
                 {"close_call", matter.close_call}};
    addStanding(item, matter.finding, false);
    questions.push_back(std::move(item));
  }
  Json& corrections = result["corrections"] = Json::array();
  for (const Correction& correction : source.corrections)
    corrections.push_back(
        {{"what", typedText(correction.what)}, {"note", correction.note}, {"total", correction.total}});
  result["given"] = decision_json(source.given);
  return lineOf(result);
}

std::string refusalJson(const Message& why, const std::string& photo_name, int page) {
  Json result = startResult("refused", photo_name, page);
  result["reason"] = reasonOf(why);
  result["message"] = typedText(why);
  return lineOf(result);
}

}  // namespace sleuth
