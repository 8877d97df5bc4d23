#include "referee/case/corrections.h"

#include <algorithm>
#include <map>
#include <set>

#include "boardmap/names.h"
#include "scoring/complices/findings.h"
#include "scoring/complices/titles.h"

namespace sleuth {
namespace {

using complices::Question;
using complices::Ruling;

constexpr double kSameEventMm = 6;

struct Spot {
  std::string id;
  Question question = Question::kOverlap;
  PointMm at;
  PointMm to;
};

// The new path may be read from its other end, so either end of an event will do.
double distanceMm(const Spot& spot, const PathEvent& event) {
  return std::min(distanceMm(spot.at, nearestOnSegment(spot.at, event.at, event.to)),
                  distanceMm(spot.to, nearestOnSegment(spot.to, event.at, event.to)));
}

// From old ids to new, one to one, the nearest first.
std::map<std::string, std::string> successorsOf(const std::vector<Spot>& spots, const Observation& after) {
  std::multimap<double, std::pair<std::string, std::string>> pairs;
  for (const Spot& spot : spots) {
    for (const PathEvent& event : after.events) {
      const double apart_mm = distanceMm(spot, event);
      if (spot.question == complices::questionAbout(event.kind) && apart_mm <= kSameEventMm)
        pairs.emplace(apart_mm, std::pair(spot.id, event.id));
    }
  }
  std::map<std::string, std::string> successors;
  std::set<std::string> taken;
  for (const auto& [apart_mm, ids] : pairs) {
    if (!successors.contains(ids.first) && taken.insert(ids.second).second) successors.insert(ids);
  }
  return successors;
}

}  // namespace

Result<Case> corrected(Case changed, const std::vector<Message>& what, const std::string& note) {
  Result<Decision> decision = rescored(std::move(changed.current), changed.room.map,
                                       changed.asteroid ? &changed.asteroid->map : nullptr);
  if (!decision) return failure(decision.error());
  changed.current = std::move(*decision);
  for (const Message& line : what)
    changed.corrections.push_back({line, note, changed.current.verdict.total.counted});
  return changed;
}

std::vector<Message> carryRulings(const Observation& before, const Observation& after, complices::Sheet sheet,
                                  std::vector<Ruling>& rulings) {
  const auto is_on_event = [&](const Ruling& ruling) {
    return ruling.sheet == sheet && complices::isAboutEvent(ruling.question);
  };
  std::vector<Spot> spots;
  spots.reserve(before.events.size());
  for (const PathEvent& event : before.events)
    spots.push_back({event.id, complices::questionAbout(event.kind), event.at, event.to});
  // An event that was added by hand must not count twice once a photo shows it.
  for (const Ruling& ruling : rulings) {
    if (is_on_event(ruling) && complices::isAddedEvent(ruling.id) && ruling.at)
      spots.push_back({ruling.id, ruling.question, *ruling.at, ruling.to.value_or(*ruling.at)});
  }
  const std::map<std::string, std::string> successors = successorsOf(spots, after);

  const auto title = [&](const std::string& id) {
    const Message words = complices::eventTitle(id).words;
    return sheet == complices::Sheet::kRoom
               ? words
               : named(message("name.on_asteroid", "{0} on the Asteroid", words), "asteroid:" + id);
  };
  std::vector<Message> lines;
  std::vector<Ruling> kept;
  for (Ruling& ruling : rulings) {
    const auto successor = successors.find(ruling.id);
    if (is_on_event(ruling) && successor == successors.end() && !complices::isAddedEvent(ruling.id)) {
      lines.push_back(message("case.ruling_lapsed",
                              "Withdrew the ruling on {0}: the photos together show nothing there",
                              title(ruling.id)));
      continue;
    }
    if (is_on_event(ruling) && successor != successors.end() && successor->second != ruling.id) {
      lines.push_back(message("case.ruling_moved", "{0} is now called {1}, and keeps its ruling",
                              title(ruling.id), title(successor->second)));
      ruling.id = successor->second;
    }
    kept.push_back(std::move(ruling));
  }
  rulings = std::move(kept);
  return lines;
}

}  // namespace sleuth
