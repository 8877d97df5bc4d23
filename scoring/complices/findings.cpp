#include "scoring/complices/findings.h"

#include <algorithm>
#include <string>

#include "scoring/complices/kinds.h"
#include "scoring/complices/stroke_ends.h"

namespace sleuth::complices {
namespace {

Finding measuredAs(bool answer, const std::optional<Message>& doubt) {
  return {.answer = answer, .measured = answer, .doubt = doubt};
}

JudgedEvent measureEvent(const BoardMap& map, const Observation& observation, const PathEvent& event) {
  JudgedEvent judged{.id = event.id, .kind = event.kind, .at = event.at, .to = event.to};
  if (!goesOnFromJetPack(map, observation, event)) judged.happened = measuredAs(event.happened, event.doubt);
  if (event.kind == EventKind::kLift) judged.coin_to_coin = measureCoinToCoin(map, observation, event);
  return judged;
}

bool addsEvent(const Ruling& ruling) {
  return ruling.id.empty() && (ruling.question == Question::kOverlap ||
                               ruling.question == Question::kWallPass || ruling.question == Question::kLift);
}

JudgedEvent addedEvent(const BoardMap& map, const Observation& observation, const Verdict& verdict,
                       const Ruling& ruling) {
  JudgedEvent added{.id = "added-overlap-", .kind = EventKind::kCrossing, .at = ruling.at, .to = ruling.to};
  if (ruling.question == Question::kWallPass) {
    added.id = "added-wall-pass-";
    added.kind = EventKind::kWallPass;
  } else if (ruling.question == Question::kLift) {
    added.id = "added-lift-";
    added.kind = EventKind::kLift;
    if (ruling.at && ruling.to) {
      added.coin_to_coin = measureCoinToCoin(map, observation, {.at = *ruling.at, .to = *ruling.to});
    }
  }
  const auto earlier = std::ranges::count_if(
      verdict.events, [&](const JudgedEvent& event) { return event.id.starts_with(added.id); });
  added.id += std::to_string(earlier + 1);
  return added;
}

Result<Finding*> findingAsked(Verdict& verdict, const Ruling& ruling) {
  if (ruling.question == Question::kExited) return &verdict.exited;
  if (ruling.question == Question::kEndedOnCoin) return &verdict.ended_on_coin;
  if (ruling.question == Question::kContact) {
    const auto contact = std::ranges::find(verdict.contacts, ruling.id, &JudgedContact::id);
    if (contact != verdict.contacts.end()) return &contact->touched;
    return failure(
        "bad_ruling.feature",
        "A ruling is about \"{0}\", which is no coin, laser or prize of {1}. Use an id from the verdict.",
        ruling.id, verdict.map_id);
  }
  for (JudgedEvent& event : verdict.events) {
    if (event.id != ruling.id) continue;
    if (ruling.question == questionAbout(event.kind)) return &event.happened;
    if (ruling.question == Question::kCoinToCoin && event.kind == EventKind::kLift)
      return &event.coin_to_coin;
  }
  return failure(
      "bad_ruling.event",
      "A ruling is about \"{0}\", but this path has no such event of that kind. Use an id from the "
      "verdict, or none to add an event that was missed.",
      ruling.id);
}

}  // namespace

Question questionAbout(EventKind kind) {
  if (isOverlap(kind)) return Question::kOverlap;
  return kind == EventKind::kLift ? Question::kLift : Question::kWallPass;
}

Result<Verdict> findFacts(const BoardMap& map, const Observation& observation, const Rulings& rulings) {
  Verdict verdict{.map_id = map.id};
  for (const Feature& feature : map.features) {
    if (feature.kind == kinds::kWall || feature.kind == kinds::kFootprints) continue;
    const auto contact = std::ranges::find(observation.contacts, feature.id, &Contact::feature_id);
    if (contact == observation.contacts.end()) {
      return failure("wrong_map",
                     "The measurements leave out \"{0}\" of {1}. Score the photo again with this map.",
                     feature.id, map.id);
    }
    verdict.contacts.push_back({feature.id, feature.kind, contact->gap, contact->at,
                                measuredAs(contact->gap.value_mm <= 0, contact->doubt)});
  }
  for (const PathEvent& event : observation.events) {
    verdict.events.push_back(measureEvent(map, observation, event));
  }
  verdict.exited = measureExited(map, observation);
  verdict.ended_on_coin = measureEndedOnCoin(map, observation);

  for (const Ruling& ruling : rulings.given) {
    if (addsEvent(ruling)) verdict.events.push_back(addedEvent(map, observation, verdict, ruling));
    const Result<Finding*> finding =
        addsEvent(ruling) ? &verdict.events.back().happened : findingAsked(verdict, ruling);
    if (!finding) return failure(finding.error());
    (*finding)->answer = ruling.answer;
    (*finding)->ruling = ruling;
  }
  return verdict;
}

}  // namespace sleuth::complices
