#include "scoring/complices/score.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "scoring/complices/close_calls.h"
#include "scoring/complices/findings.h"
#include "scoring/complices/prices.h"
#include "scoring/complices/tally.h"

namespace sleuth::complices {
namespace {

std::vector<Polyline> centreLines(const Observation& observation) {
  std::vector<Polyline> lines;
  for (const Stroke& stroke : observation.strokes) {
    Polyline& line = lines.emplace_back();
    for (const PathPoint& point : stroke) line.push_back(point.at);
  }
  return lines;
}

void countFindings(Verdict& verdict) {
  for (const JudgedContact& contact : verdict.contacts) {
    if (!contact.touched.answer) continue;
    if (contact.kind == kinds::kCoin) ++verdict.coins;
    if (contact.kind == kinds::kLaser) ++verdict.lasers;
    if (contact.kind == kinds::kTreasure) verdict.treasure_touched = true;
  }
  for (const JudgedEvent& event : verdict.events) {
    if (!event.happened.answer) continue;
    if (isOverlap(event.kind)) ++verdict.overlaps;
    if (event.kind == EventKind::kWallPass) ++verdict.wall_passes;
    if (event.kind == EventKind::kLift) ++verdict.lifts;
  }
}

std::optional<TreasureCard> cardThatAllows(const JudgedEvent& foul) {
  if (foul.kind == EventKind::kWallPass) return TreasureCard::kSpikedGloves;
  if (foul.coin_to_coin.answer) return TreasureCard::kSpringShoes;
  return std::nullopt;
}

void playCards(Verdict& verdict) {
  verdict.out = isOut(verdict.exited.answer, verdict.ended_on_coin.answer, verdict.cards);
  if (verdict.out && !verdict.exited.answer) verdict.cards_used.insert(TreasureCard::kSkeletonKey);
  for (JudgedEvent& event : verdict.events) {
    if (!event.happened.answer || isOverlap(event.kind)) continue;
    const std::optional<TreasureCard> card = cardThatAllows(event);
    if (card && verdict.cards.treasures.contains(*card) && !verdict.cards_used.contains(*card)) {
      verdict.cards_used.insert(*card);
      event.excused_by = card;
    } else {
      verdict.provisional = true;
    }
  }
}

Points flooredAtZero(Points points) {
  return {std::max(0, points.counted), std::max(0, points.lowest), std::max(0, points.highest)};
}

}  // namespace

Verdict score(const BoardMap& map, const Observation& observation, const Cards& cards,
              const Rulings& rulings) {
  Result<Verdict> facts = findFacts(map, observation, rulings);
  if (!facts) throw std::invalid_argument(textOf(facts.error()));
  Verdict verdict = std::move(*facts);
  verdict.cards = cards;
  verdict.path = centreLines(observation);
  countFindings(verdict);
  playCards(verdict);
  verdict.tally = tallyOf(verdict);

  int sum = 0;
  for (const TallyLine& line : verdict.tally) sum += line.points.value_or(0);
  OpenQuestions open = openQuestionsOf(verdict, sum);
  verdict.close_calls = std::move(open.calls);
  verdict.balance = open.balance;
  verdict.total = flooredAtZero(open.balance);
  return verdict;
}

Result<void> checkRulings(const BoardMap& map, const Observation& observation, const Rulings& rulings) {
  const Result<Verdict> facts = findFacts(map, observation, rulings);
  if (!facts) return failure(facts.error());
  return {};
}

}  // namespace sleuth::complices
