#include "scoring/complices/score.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "scoring/complices/close_calls.h"
#include "scoring/complices/kinds.h"

namespace sleuth::complices {
namespace {

constexpr double kLeastCardSideMm = 5;
constexpr double kMostCardSideMm = 500;

std::vector<Polyline> centreLines(const Observation& observation) {
  std::vector<Polyline> lines;
  for (const Stroke& stroke : observation.strokes) {
    Polyline& line = lines.emplace_back();
    for (const PathPoint& point : stroke) line.push_back(point.at);
  }
  return lines;
}

void countRoomFindings(Verdict& verdict) {
  for (const JudgedContact& contact : verdict.contacts) {
    if (!contact.touched.answer || contact.sheet != Sheet::kRoom) continue;
    if (contact.kind == kinds::kCoin) ++verdict.coins;
    if (contact.kind == kinds::kLaser) ++verdict.lasers;
  }
  for (const JudgedEvent& event : verdict.events) {
    if (!event.happened.answer || event.sheet != Sheet::kRoom) continue;
    if (isOverlap(event.kind)) ++verdict.overlaps;
    if (event.kind == EventKind::kWallPass) ++verdict.wall_passes;
    if (event.kind == EventKind::kLift && !isLooseEnd(event)) ++verdict.lifts;
  }
}

// The verdict if the paths were drawn in this order. It has a stop if the path is stopped.
Verdict readAlong(const Verdict& facts, const Timeline& timeline, std::set<const Finding*>& change_total) {
  const Prospects prospects = prospectsOf(facts, timeline);
  change_total.insert(prospects.change_total.begin(), prospects.change_total.end());
  const CloseCallChoice doubt = facts.choices.close_calls;
  Verdict verdict = doubt == CloseCallChoice::kAsMeasured
                        ? facts
                        : settled(facts, prospects, doubt == CloseCallChoice::kFor);
  const Walk walked = walk(verdict, timeline, [](const Finding& finding) { return finding.answer; });
  for (const auto& [event, card] : walked.excused) {
    verdict.events[event].excused_by = card;
    verdict.cards_used.insert(card);
  }
  verdict.provisional = walked.has_foul && facts.choices.fouls == FoulChoice::kUndecided;
  count(verdict, timeline, walked.course, true);
  verdict.balance.lowest = prospects.worst.balance;
  verdict.balance.highest = prospects.best.balance;

  const auto [in_room, on_asteroid] = walked.course.stops;
  if (in_room >= 0 || on_asteroid >= 0) {
    verdict.stops.push_back({timeline.started_at[0], in_room < 0 ? "" : verdict.events[in_room].id,
                             std::max(0, verdict.balance.counted), verdict.treasure_touched,
                             on_asteroid < 0 ? "" : timeline.started_at[1],
                             on_asteroid < 0 ? "" : verdict.events[on_asteroid].id});
  }
  return verdict;
}

// Only a stop makes the direction matter.
Verdict readEveryWay(const Verdict& facts, const std::vector<Timeline>& timelines) {
  std::set<const Finding*> change_total;
  Verdict verdict = readAlong(facts, timelines.front(), change_total);
  for (size_t i = 1; i < timelines.size() && facts.choices.fouls == FoulChoice::kStop; ++i) {
    const Verdict other = readAlong(facts, timelines[i], change_total);
    verdict.balance.lowest = std::min(verdict.balance.lowest, other.balance.lowest);
    verdict.balance.highest = std::max(verdict.balance.highest, other.balance.highest);
    verdict.provisional = verdict.provisional || other.treasure_touched != verdict.treasure_touched ||
                          std::max(0, other.balance.counted) != std::max(0, verdict.balance.counted);
    for (const StopReading& stop : other.stops) {
      if (std::ranges::find(verdict.stops, stop) == verdict.stops.end()) verdict.stops.push_back(stop);
    }
  }
  verdict.close_calls = closeCallsOf(facts, change_total);
  return verdict;
}

// How much a card covers depends on the size of the sheet, which nobody has measured.
void allowForAnySize(const PlayedSheets& sheets, Verdict facts, Verdict& verdict) {
  const Points measured = verdict.balance;
  facts.choices = verdict.choices;
  for (const double factor : {0.7, 1.4}) {
    facts.choices.card_size = {verdict.choices.card_size.width * factor,
                               verdict.choices.card_size.height * factor};
    const Points other = readEveryWay(facts, timelinesOf(sheets, facts)).balance;
    verdict.balance.lowest = std::min(verdict.balance.lowest, other.lowest);
    verdict.balance.highest = std::max(verdict.balance.highest, other.highest);
  }
  if (verdict.balance != measured) {
    verdict.tally.push_back(
        {TallyTopic::kCard, message("tally.cloud_box.unmeasured",
                                    "Cloud Box: what it covers is not sure until the sheet is measured")});
  }
}

Result<void> checkCloudBox(const PlayedSheets& sheets, const Choices& choices) {
  const auto is_within = [](double value, double least, double most) {
    return value >= least && value <= most;
  };
  const SizeMm card = choices.card_size;
  if (!is_within(card.width, kLeastCardSideMm, kMostCardSideMm) ||
      !is_within(card.height, kLeastCardSideMm, kMostCardSideMm)) {
    return failure("bad_choice.card_size", "A card's sides must be from {0} to {1} mm long.",
                   kLeastCardSideMm, kMostCardSideMm);
  }
  if (!choices.cloud_box) return {};
  const CardPlace& place = *choices.cloud_box;
  if (static_cast<size_t>(place.sheet) >= sheets.size()) {
    return failure("bad_choice.no_asteroid",
                   "The Cloud Box is laid on the Asteroid, but there is no photo of one.");
  }
  const SizeMm size = sheets[static_cast<size_t>(place.sheet)].map->size;
  const double reach_mm = std::hypot(card.width, card.height) / 2;
  if (!is_within(place.center.x, -reach_mm, size.width + reach_mm) ||
      !is_within(place.center.y, -reach_mm, size.height + reach_mm) || !std::isfinite(place.angle_degrees)) {
    return failure("bad_choice.cloud_box",
                   "The Cloud Box is off the sheet, which is {0} x {1} mm. Give the card's centre, measured "
                   "from the sheet's top left corner.",
                   size.width, size.height);
  }
  return {};
}

PlayedSheets sheetsOf(const BoardMap& map, const Observation& observation,
                      const std::optional<PlayedSheet>& asteroid) {
  PlayedSheets sheets{{&map, &observation}};
  if (asteroid) sheets.push_back(*asteroid);
  return sheets;
}

Result<Verdict> checkedFacts(const PlayedSheets& sheets, const Rulings& rulings) {
  return checkStarts(sheets, rulings.choices)
      .and_then([&] { return checkCloudBox(sheets, rulings.choices); })
      .and_then([&] { return findFacts(sheets, rulings); });
}

}  // namespace

Verdict score(const BoardMap& map, const Observation& observation, const Cards& cards, const Rulings& rulings,
              const std::optional<PlayedSheet>& asteroid) {
  const PlayedSheets sheets = sheetsOf(map, observation, asteroid);
  Result<Verdict> facts = checkedFacts(sheets, rulings);
  if (!facts) throw std::invalid_argument(textOf(facts.error()));
  facts->cards = cards;
  facts->choices = rulings.choices;
  const std::vector<Timeline> timelines = timelinesOf(sheets, *facts);
  Verdict verdict = readEveryWay(*facts, timelines);
  if (needsFoulChoice(verdict)) {
    facts->choices.fouls = FoulChoice::kStop;
    verdict.stops_if_chosen = readEveryWay(*facts, timelines).stops;
  }
  if (map.size_assumed && cards.treasures.contains(TreasureCard::kCloudBox))
    allowForAnySize(sheets, *facts, verdict);
  countRoomFindings(verdict);
  verdict.path = centreLines(observation);
  if (asteroid) verdict.asteroid->path = centreLines(*asteroid->observation);
  const Points sum = verdict.balance;
  verdict.total = {std::max(0, sum.counted), std::max(0, sum.lowest), std::max(0, sum.highest)};
  return verdict;
}

Result<void> checkRulings(const BoardMap& map, const Observation& observation, const Rulings& rulings,
                          const std::optional<PlayedSheet>& asteroid) {
  const Result<Verdict> facts = checkedFacts(sheetsOf(map, observation, asteroid), rulings);
  if (!facts) return failure(facts.error());
  return {};
}

}  // namespace sleuth::complices
