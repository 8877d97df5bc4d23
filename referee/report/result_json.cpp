#include "referee/report/result_json.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

using Json = nlohmann::ordered_json;

constexpr double kStepsPerMm = 100;

// Adding zero turns -0 into 0.
double rounded(double length_mm) { return (std::round(length_mm * kStepsPerMm) / kStepsPerMm) + 0.0; }

// Zero means a touch, so the narrowest miss must not be rounded to it.
double roundedGap(double gap_mm) {
  return gap_mm > 0 ? std::max(rounded(gap_mm), 1 / kStepsPerMm) : rounded(gap_mm);
}

Json contactsJson(const complices::Verdict& verdict) {
  namespace kinds = complices::kinds;
  Json contacts = Json::array();
  for (const complices::JudgedContact& contact : verdict.contacts) {
    if (contact.kind != kinds::kCoin && contact.kind != kinds::kLaser && contact.kind != kinds::kTreasure)
      continue;
    contacts.push_back({{"id", contact.id},
                        {"kind", contact.kind},
                        {"touched", contact.touched.answer},
                        {"gap_mm", roundedGap(contact.gap.value_mm)},
                        {"uncertainty_mm", rounded(contact.gap.uncertainty_mm)}});
  }
  return contacts;
}

Json closeCallsJson(const complices::Verdict& verdict) {
  Json calls = Json::array();
  for (const complices::CloseCall& call : verdict.close_calls) {
    calls.push_back(
        {{"about", call.about}, {"why", textOf(call.why)}, {"changes_total", call.changes_total}});
  }
  return calls;
}

Json pathJson(const complices::Verdict& verdict) {
  Json strokes = Json::array();
  for (const Polyline& stroke : verdict.path) {
    Json& points = strokes.emplace_back(Json::array());
    for (const PointMm point : stroke) points.push_back({rounded(point.x), rounded(point.y)});
  }
  return strokes;
}

Json startResult(const char* status, const std::string& photo_name) {
  Json result = {{"status", status}};
  if (!photo_name.empty()) result["photo"] = photo_name;
  return result;
}

// A file's name need not be valid UTF-8.
std::string lineOf(const Json& result) { return result.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

std::string verdictJson(const Observation& observation, const complices::Verdict& verdict,
                        const std::string& photo_name) {
  Json result = startResult("scored", photo_name);
  result["map"] = verdict.map_id;
  result["marker"] = observation.ink_color;
  result["contacts"] = contactsJson(verdict);
  result["exited"] = verdict.exited.answer;
  result["overlaps"] = verdict.overlaps;
  result["wall_passes"] = verdict.wall_passes;
  result["lifts"] = verdict.lifts;
  result["total"] = verdict.total.counted;
  result["lowest_total"] = verdict.total.lowest;
  result["highest_total"] = verdict.total.highest;
  result["provisional"] = verdict.provisional;
  result["close_calls"] = closeCallsJson(verdict);
  result["path"] = pathJson(verdict);
  return lineOf(result);
}

std::string refusalJson(const Message& why, const std::string& photo_name) {
  Json result = startResult("refused", photo_name);
  result["reason"] = reasonOf(why);
  result["message"] = textOf(why);
  return lineOf(result);
}

}  // namespace sleuth
