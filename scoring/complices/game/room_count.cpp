#include "scoring/complices/game/room_count.h"

#include <algorithm>

#include "boardmap/plain_text.h"
#include "scoring/complices/course.h"
#include "scoring/complices/game/box.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/prices.h"
#include "scoring/complices/relics.h"
#include "scoring/complices/stroke_ends.h"

namespace sleuth::complices {
namespace {

// Where the end that is called `started_at` lies, compared with the other end.
std::string sideOf(const PlayedSheet& sheet, const std::string& started_at) {
  const PathEnd first = endOfPath(*sheet.map, *sheet.observation, false);
  const PathEnd last = endOfPath(*sheet.map, *sheet.observation, true);
  return complices::sideOf(started_at == first.nearest_id ? first.at - last.at : last.at - first.at);
}

std::vector<std::string> relicVisits(const Verdict& verdict, const Timeline& timeline) {
  Course course;
  for (size_t i = 0; i < verdict.events.size() && !verdict.stops.empty(); ++i) {
    const JudgedEvent& event = verdict.events[i];
    if (event.sheet == Sheet::kRoom && event.id == verdict.stops.front().foul_id)
      course.stops[0] = static_cast<int>(i);
  }
  std::vector<std::pair<double, std::string>> visits;
  for (size_t i = 0; i < verdict.contacts.size(); ++i) {
    const JudgedContact& contact = verdict.contacts[i];
    if (contact.kind != kinds::kRelic || !contact.counts) continue;
    for (const Visit& visit : timeline.visits[i]) {
      if (isBeforeStop(visit.stretch, contact.sheet, course, timeline))
        visits.emplace_back(visit.stretch.from_mm, relicNameOf(contact.id));
    }
  }
  std::ranges::sort(visits);
  std::vector<std::string> names;
  for (const auto& [along_mm, name] : visits) {
    if (names.empty() || names.back() != name) names.push_back(name);
  }
  return names;
}

int countOnRoom(const Verdict& verdict, std::string_view kind) {
  return static_cast<int>(std::ranges::count_if(verdict.contacts, [&](const JudgedContact& contact) {
    return contact.kind == kind && contact.sheet == Sheet::kRoom && contact.counts;
  }));
}

bool isFoul(const JudgedEvent& event) { return !isOverlap(event.kind) && event.counts && !event.excused_by; }

}  // namespace

std::string sideOf(PointMm offset) {
  if (std::abs(offset.x) >= std::abs(offset.y)) return offset.x < 0 ? "left" : "right";
  return offset.y < 0 ? "top" : "bottom";
}

RoomCount countOf(const PlayedSheet& room, const std::optional<PlayedSheet>& asteroid, Cards cards,
                  Rulings rulings) {
  cards.rolled_coins = 0;  // The game adds it, once it has checked the rolls.
  const auto scored = [&] { return score(*room.map, *room.observation, cards, rulings, asteroid); };
  const Verdict given = scored();
  RoomCount count{.level = levelOf(*room.map),
                  .map_id = room.map->id,
                  .name = onOneLine(room.map->name),
                  .asteroid_id = asteroid ? asteroid->map->id : ""};
  for (const Feature& feature : room.map->features) {
    if (feature.kind == kinds::kRelic) count.relics.push_back(relicNameOf(feature.id));
  }
  count.order_in_doubt =
      !count.relics.empty() && given.overlaps + given.lifts > 0 && !room.observation->order_known;

  PlayedSheets sheets{room};
  if (asteroid) sheets.push_back(*asteroid);
  const std::vector<Timeline> timelines = timelinesOf(sheets, given);
  const auto side = [&](const Timeline& timeline, size_t sheet) {
    const auto differs = [&](const Timeline& other) {
      return other.started_at.at(sheet) != timeline.started_at.at(sheet);
    };
    return std::ranges::any_of(timelines, differs) ? sideOf(sheets[sheet], timeline.started_at.at(sheet))
                                                   : "";
  };
  std::vector<FoulChoice> prices{rulings.choices.fouls};
  if (needsFoulChoice(given)) prices = {FoulChoice::kForgive, FoulChoice::kStop, FoulChoice::kScoreNothing};
  for (const FoulChoice price : prices) {
    for (const Timeline& timeline : timelines) {
      rulings.choices.fouls = price;
      rulings.choices.started_at = timeline.started_at[0];
      rulings.choices.asteroid_started_at = timeline.started_at[1];
      const Verdict verdict = scored();
      // A price that was agreed beforehand means nothing in a Room with no foul.
      const bool priced = prices.size() > 1 || verdict.forfeited || !verdict.stops.empty() ||
                          (price == FoulChoice::kForgive && std::ranges::any_of(verdict.events, isFoul));
      count.readings.push_back({.fouls = priced ? price : FoulChoice::kUndecided,
                                .start = side(timeline, 0),
                                .asteroid_start = side(timeline, 1),
                                .balance = verdict.balance,
                                .treasure = verdict.treasure_touched,
                                .jet_pack = countOnRoom(verdict, kinds::kJetPack) > 0,
                                .slot_machines = countOnRoom(verdict, kinds::kSlotMachine),
                                .relics = relicVisits(verdict, timeline)});
    }
  }
  return count;
}

RoomCount countByHand(const HandCount& hand, Level level, const Cards& cards) {
  const int sum = (hand.coins * pointsForTouching(kinds::kCoin, cards)) +
                  (hand.lasers * pointsForTouching(kinds::kLaser, cards)) +
                  (hand.overlaps * pointsForOverlap(cards)) + (hand.out ? 0 : kNotOutPoints);
  return {.level = level,
          .by_hand = true,
          .name = hand.name,
          .readings = {{.balance = {sum, sum, sum}, .treasure = hand.treasure}}};
}

}  // namespace sleuth::complices
