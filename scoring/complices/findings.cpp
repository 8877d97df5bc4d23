#include "scoring/complices/findings.h"

#include <algorithm>

#include "scoring/complices/cloud_box.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/stroke_ends.h"

namespace sleuth::complices {
namespace {

Finding measuredAs(bool answer, const std::optional<Message>& doubt) {
  return {.answer = answer, .measured = answer, .doubt = doubt};
}

Message guessedByMap() { return message("close_call.guessed", "the map only guesses what is printed here"); }

std::optional<Finding> measureUnderCard(const JudgedContact& laser, const Contact& contact,
                                        const Choices& choices) {
  if (laser.kind != kinds::kLaser || !choices.cloud_box || choices.cloud_box->sheet != laser.sheet)
    return std::nullopt;
  std::vector<Patch> patches;
  for (const Touch& touch : contact.touches) {
    if (touch.gap_mm <= 0 || !laser.touched.measured) patches.push_back(touch.area);
  }
  if (patches.empty()) patches.push_back({contact.at});
  const double doubt_mm = cardEdgeDoubtMm(laser);
  std::optional<double> least_mm;
  for (const Patch& patch : patches) {
    const double spare_mm = spareMm(*choices.cloud_box, choices.card_size, patch);
    if (std::abs(spare_mm) <= doubt_mm) least_mm = std::min(spare_mm, least_mm.value_or(spare_mm));
  }
  if (!least_mm) return std::nullopt;
  if (*least_mm >= 0) {
    return measuredAs(true, message("close_call.inside_card",
                                    "the touch ends {0} mm inside the Cloud Box's edge, give or take {1}",
                                    *least_mm, doubt_mm));
  }
  return measuredAs(false, message("close_call.outside_card",
                                   "the touch reaches {0} mm past the Cloud Box's edge, give or take {1}",
                                   -*least_mm, doubt_mm));
}

std::optional<JudgedEvent> measureLooseEnd(const BoardMap& map, const Observation& observation, Sheet sheet) {
  if (!isAsteroid(map) || featuresOfKind(map, kinds::kJetPack).size() < 2 || observation.strokes.empty())
    return std::nullopt;
  const PathEnd first = endOfPath(map, observation, false);
  const PathEnd last = endOfPath(map, observation, true);
  return JudgedEvent{.id = std::string(kLooseEndId),
                     .kind = EventKind::kLift,
                     .at = first.gap_mm > last.gap_mm ? first.at : last.at,
                     .happened = opposite(measureExited(map, observation)),
                     .sheet = sheet};
}

Result<void> measureSheet(const PlayedSheet& played, Sheet sheet, const Rulings& rulings, Verdict& verdict) {
  const Choices& choices = rulings.choices;
  const BoardMap& map = *played.map;
  const Observation& observation = *played.observation;
  for (const Feature& feature : map.features) {
    if (feature.kind == kinds::kWall || feature.kind == endKindOf(map)) continue;
    const auto contact = std::ranges::find(observation.contacts, feature.id, &Contact::feature_id);
    if (contact == observation.contacts.end()) {
      return failure("wrong_map",
                     "The measurements leave out \"{0}\" of {1}. Score the photo again with this map.",
                     feature.id, map.id);
    }
    verdict.contacts.push_back({.id = feature.id,
                                .kind = feature.kind,
                                .gap = contact->gap,
                                .at = contact->at,
                                .touched = measuredAs(contact->gap.value_mm <= 0, contact->doubt),
                                .sheet = sheet});
    verdict.contacts.back().under_card = measureUnderCard(verdict.contacts.back(), *contact, choices);
    if (feature.guessed && contact->gap.value_mm <= 0) verdict.contacts.back().touched.doubt = guessedByMap();
  }
  for (const Contact& contact : observation.contacts) {
    const auto suspect = std::ranges::find(map.suspects, contact.feature_id, &Feature::id);
    if (suspect == map.suspects.end() || (contact.gap.value_mm > 0 && contact.touches.empty() &&
                                          std::ranges::count(rulings.given, suspect->id, &Ruling::id) == 0))
      continue;
    verdict.contacts.push_back(
        {.id = suspect->id,
         .kind = suspect->kind,
         .gap = contact.gap,
         .at = contact.at,
         .touched = measuredAs(
             false,
             message("close_call.suspect", "the print here looks like one, but the map does not count it")),
         .sheet = sheet});
  }
  for (const PathEvent& event : observation.events) {
    JudgedEvent judged{
        .id = event.id, .kind = event.kind, .at = event.at, .to = event.to, .gap = event.gap, .sheet = sheet};
    if (!goesOnFromJetPack(map, observation, event))
      judged.happened = measuredAs(event.happened, event.doubt);
    if (const Feature* wall = findFeature(map, event.feature_id); wall != nullptr && wall->guessed)
      judged.happened.doubt = guessedByMap();
    if (event.kind == EventKind::kLift) judged.coin_to_coin = measureCoinToCoin(map, observation, event);
    verdict.events.push_back(std::move(judged));
  }
  if (const auto loose_end = measureLooseEnd(map, observation, sheet)) verdict.events.push_back(*loose_end);
  return {};
}

bool hasEvent(const Verdict& verdict, std::string_view id, Sheet sheet) {
  return std::ranges::any_of(
      verdict.events, [&](const JudgedEvent& event) { return event.id == id && event.sheet == sheet; });
}

bool addsEvent(const Verdict& verdict, const Ruling& ruling) {
  return isAboutEvent(ruling.question) && ruling.question != Question::kCoinToCoin &&
         (ruling.id.empty() || (isAddedEvent(ruling.id) && !hasEvent(verdict, ruling.id, ruling.sheet)));
}

JudgedEvent addedEvent(const PlayedSheet& played, const Verdict& verdict, const Ruling& ruling) {
  JudgedEvent added{.id = ruling.id.empty() ? nextAddedId(verdict, ruling.question, ruling.sheet) : ruling.id,
                    .at = ruling.at,
                    .to = ruling.to,
                    .sheet = ruling.sheet};
  if (ruling.question == Question::kWallPass) added.kind = EventKind::kWallPass;
  if (ruling.question == Question::kLift) added.kind = EventKind::kLift;
  if (added.kind == EventKind::kLift && ruling.at && ruling.to) {
    added.coin_to_coin =
        measureCoinToCoin(*played.map, *played.observation, {.at = *ruling.at, .to = *ruling.to});
  }
  return added;
}

Result<Finding*> findingAsked(Verdict& verdict, const Ruling& ruling, const BoardMap& map) {
  if (ruling.question == Question::kExited || ruling.question == Question::kEndedOnCoin) {
    if (ruling.sheet == Sheet::kAsteroid) {
      return failure("bad_ruling.asteroid_exit", "That is asked only of the Room. Rule on the Room's path.");
    }
    return ruling.question == Question::kExited ? &verdict.exited : &verdict.ended_on_coin;
  }
  if (!isAboutEvent(ruling.question)) {
    for (JudgedContact& contact : verdict.contacts) {
      if (contact.id != ruling.id || contact.sheet != ruling.sheet) continue;
      if (ruling.question == Question::kContact) return &contact.touched;
      // A later photo may have moved the touch away from the card's edge. The ruling stands.
      if (!contact.under_card) contact.under_card.emplace();
      return &*contact.under_card;
    }
    return failure(
        "bad_ruling.feature",
        "A ruling is about \"{0}\", which is no coin, laser or prize of {1}. Use an id from the verdict.",
        ruling.id, map.id);
  }
  for (JudgedEvent& event : verdict.events) {
    if (event.id != ruling.id || event.sheet != ruling.sheet || isLooseEnd(event)) continue;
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

bool isOnSheet(const std::optional<PointMm>& place, SizeMm size) {
  return !place || (place->x >= 0 && place->x <= size.width && place->y >= 0 && place->y <= size.height);
}

Result<void> applyRuling(const PlayedSheets& sheets, const Ruling& ruling, Verdict& verdict) {
  const auto index = static_cast<size_t>(ruling.sheet);
  if (index >= sheets.size()) {
    return failure("bad_ruling.no_asteroid", "A ruling is about the Asteroid, but there is no photo of one.");
  }
  const BoardMap& map = *sheets[index].map;
  if (!isOnSheet(ruling.at, map.size) || !isOnSheet(ruling.to, map.size)) {
    return failure("bad_ruling.place",
                   "That place is off the sheet, which is {0} x {1} mm. Measure from its top left corner.",
                   map.size.width, map.size.height);
  }
  for (JudgedEvent& event : verdict.events) {
    if (ruling.question != Question::kExited || !isLooseEnd(event) || event.sheet != ruling.sheet) continue;
    event.happened = opposite({ruling.answer, !event.happened.measured, event.happened.doubt, ruling});
    if (ruling.sheet == Sheet::kAsteroid) return {};
  }
  const bool adds = addsEvent(verdict, ruling);
  if (adds) verdict.events.push_back(addedEvent(sheets[index], verdict, ruling));
  const Result<Finding*> finding =
      adds ? &verdict.events.back().happened : findingAsked(verdict, ruling, map);
  if (!finding) return failure(finding.error());
  (*finding)->answer = ruling.answer;
  (*finding)->ruling = ruling;
  return {};
}

}  // namespace

Question questionAbout(EventKind kind) {
  if (isOverlap(kind)) return Question::kOverlap;
  return kind == EventKind::kLift ? Question::kLift : Question::kWallPass;
}

bool isAboutEvent(Question question) {
  return question != Question::kContact && question != Question::kExited &&
         question != Question::kEndedOnCoin && question != Question::kUnderCard;
}

double cardEdgeDoubtMm(const JudgedContact& laser) {
  constexpr double kLeastMm = 0.3;
  return std::max(kLeastMm, laser.gap.uncertainty_mm);
}

bool isAddedEvent(std::string_view id) { return id.starts_with("added-"); }

std::string nextAddedId(const Verdict& verdict, Question question, Sheet sheet) {
  std::string stem = "added-overlap-";
  if (question == Question::kWallPass) stem = "added-wall-pass-";
  if (question == Question::kLift) stem = "added-lift-";
  int number = 1;
  while (hasEvent(verdict, stem + std::to_string(number), sheet)) ++number;
  return stem + std::to_string(number);
}

Result<Verdict> findFacts(const PlayedSheets& sheets, const Rulings& rulings) {
  const PlayedSheet& room = sheets.front();
  Verdict verdict{.map_id = room.map->id, .asteroid_alone = isAsteroid(*room.map)};
  if (sheets.size() > 1) verdict.asteroid = {.map_id = sheets[1].map->id, .name = sheets[1].map->name};
  for (size_t i = 0; i < sheets.size(); ++i) {
    if (auto done = measureSheet(sheets[i], static_cast<Sheet>(i), rulings, verdict); !done)
      return failure(done.error());
  }
  verdict.exited = measureExited(*room.map, *room.observation);
  verdict.ended_on_coin = measureEndedOnCoin(*room.map, *room.observation);
  for (const Ruling& ruling : rulings.given) {
    if (auto done = applyRuling(sheets, ruling, verdict); !done) return failure(done.error());
  }
  std::ranges::stable_sort(verdict.events, {}, &JudgedEvent::sheet);
  return verdict;
}

}  // namespace sleuth::complices
