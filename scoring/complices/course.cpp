#include "scoring/complices/course.h"

#include <algorithm>

#include "scoring/complices/cloud_box.h"
#include "scoring/complices/prices.h"
#include "scoring/complices/stroke_ends.h"
#include "scoring/complices/tally.h"

namespace sleuth::complices {
namespace {

// When the Room's Jet pack is first touched.
Stretch takeOff(const Verdict& verdict, const Timeline& timeline, const Ask& ask) {
  Stretch first{kNeverMm, kNeverMm};
  for (size_t i = 0; verdict.asteroid && i < verdict.contacts.size(); ++i) {
    const JudgedContact& contact = verdict.contacts[i];
    const Stretch visit = timeline.visits[i].front().stretch;
    if (contact.kind == kinds::kJetPack && contact.sheet == Sheet::kRoom && visit.from_mm < first.from_mm &&
        ask(contact.touched)) {
      first = visit;
    }
  }
  return first;
}

bool beginsBefore(Stretch stretch, double moment_mm) {
  // Both sides of a lift are equally far along the path.
  return stretch.from_mm < moment_mm || stretch.until_mm <= moment_mm;
}

// False if the path ends at this foul.
bool passFoul(const Verdict& verdict, size_t index, const Ask& ask, Walk& walked) {
  const JudgedEvent& foul = verdict.events[index];
  if (!ask(foul.happened)) return true;
  const bool lift = foul.kind == EventKind::kLift;
  const TreasureCard card = lift ? TreasureCard::kSpringShoes : TreasureCard::kSpikedGloves;
  const bool spent = std::ranges::any_of(walked.excused, [&](const auto& use) { return use.second == card; });
  if (verdict.cards.treasures.contains(card) && !spent && (!lift || ask(foul.coin_to_coin))) {
    walked.excused.emplace_back(index, card);
    return true;
  }
  walked.has_foul = true;
  walked.course.forfeited = verdict.choices.fouls == FoulChoice::kScoreNothing;
  if (verdict.choices.fouls != FoulChoice::kStop) return !walked.course.forfeited;
  walked.course.stops.at(static_cast<size_t>(foul.sheet)) = static_cast<int>(index);
  return false;
}

// Where the path lies on each laser of a sheet that counts.
struct TouchedLasers {
  std::vector<JudgedContact*> contacts;
  std::vector<Patch> patches;
};

TouchedLasers touchedLasers(Verdict& verdict, Sheet sheet, const Timeline& timeline, const Course& course) {
  TouchedLasers lasers;
  for (size_t i = 0; i < verdict.contacts.size(); ++i) {
    JudgedContact& contact = verdict.contacts[i];
    if (contact.kind != kinds::kLaser || contact.sheet != sheet || !contact.counts) continue;
    lasers.contacts.push_back(&contact);
    Patch& patch = lasers.patches.emplace_back();
    for (const Visit& visit : timeline.visits[i]) {
      if (isBeforeStop(visit.stretch, sheet, course, timeline))
        patch.insert(patch.end(), visit.area.begin(), visit.area.end());
    }
  }
  return lasers;
}

bool isForgiven(const JudgedContact& laser, double spare_mm) {
  const std::optional<Finding>& asked = laser.under_card;
  return asked && (asked->ruling || std::abs(spare_mm) <= cardEdgeDoubtMm(laser)) ? asked->answer
                                                                                  : spare_mm >= 0;
}

void layCloudBox(Verdict& verdict, const Timeline& timeline, const Course& course, bool with_room_to_spare) {
  const SizeMm card = verdict.choices.card_size;
  std::optional<CardPlace> place = verdict.choices.cloud_box;
  if (!place) {
    Placing best;
    for (const Sheet sheet : {Sheet::kRoom, Sheet::kAsteroid}) {
      const std::vector<Patch> patches = touchedLasers(verdict, sheet, timeline, course).patches;
      Placing placing =
          with_room_to_spare ? placeWithRoomToSpare(patches, card) : placeOverMost(patches, card);
      placing.place.sheet = sheet;
      if (std::pair(placing.covered, placing.spare_mm) > std::pair(best.covered, best.spare_mm))
        best = placing;
    }
    if (best.covered == 0) return;
    place = best.place;
  }
  verdict.cloud_box = {*place, outlineOf(*place, card)};
  const TouchedLasers lasers = touchedLasers(verdict, place->sheet, timeline, course);
  for (size_t i = 0; i < lasers.contacts.size(); ++i) {
    lasers.contacts[i]->forgiven = isForgiven(*lasers.contacts[i], spareMm(*place, card, lasers.patches[i]));
    if (lasers.contacts[i]->forgiven) verdict.cards_used.insert(TreasureCard::kCloudBox);
  }
}

void markWhatCounts(Verdict& verdict, const Timeline& timeline, const Course& course) {
  const auto mark = [&](auto& item, bool answer, Stretch stretch) {
    item.after_stop = answer && !isBeforeStop(stretch, item.sheet, course, timeline);
    item.counts = answer && !item.after_stop && (item.sheet == Sheet::kRoom || course.reaches_asteroid);
  };
  for (size_t i = 0; i < verdict.contacts.size(); ++i) {
    JudgedContact& contact = verdict.contacts[i];
    mark(contact, contact.touched.answer, timeline.visits[i].front().stretch);
    if (contact.counts && contact.kind == kinds::kTreasure) verdict.treasure_touched = !course.forfeited;
  }
  for (size_t i = 0; i < verdict.events.size(); ++i) {
    const double from_mm = timeline.spans[i].stretch.from_mm;
    // An overlap that was added with no place is not let off by a stop.
    const bool placeless = !verdict.events[i].at && isOverlap(verdict.events[i].kind);
    mark(verdict.events[i], verdict.events[i].happened.answer,
         placeless ? Stretch{-kNeverMm, -kNeverMm} : Stretch{from_mm, from_mm});
  }
}

}  // namespace

Walk walk(const Verdict& verdict, const Timeline& timeline, const Ask& ask) {
  const Stretch take_off = takeOff(verdict, timeline, ask);
  Walk walked;
  const auto fly_before = [&](double moment_mm) {
    if (walked.course.reaches_asteroid || take_off.from_mm == kNeverMm || !beginsBefore(take_off, moment_mm))
      return;
    walked.course.reaches_asteroid = true;
    for (const size_t foul : timeline.fouls) {
      if (verdict.events[foul].sheet == Sheet::kAsteroid && !passFoul(verdict, foul, ask, walked)) return;
    }
  };
  for (const size_t foul : timeline.fouls) {
    if (verdict.events[foul].sheet != Sheet::kRoom) continue;
    fly_before(timeline.spans[foul].stretch.from_mm);
    if (walked.course.forfeited || !passFoul(verdict, foul, ask, walked)) break;
  }
  if (walked.course.forfeited) walked.course.reaches_asteroid = take_off.from_mm != kNeverMm;
  if (!walked.course.forfeited && walked.course.stops[0] < 0) fly_before(kNeverMm);
  return walked;
}

bool isBeforeStop(Stretch stretch, Sheet sheet, const Course& course, const Timeline& timeline) {
  const int stop = course.stops.at(static_cast<size_t>(sheet));
  return stop < 0 || beginsBefore(stretch, timeline.spans[stop].stretch.from_mm);
}

void count(Verdict& verdict, const Timeline& timeline, const Course& course, bool with_room_to_spare) {
  verdict.forfeited = course.forfeited;
  if (verdict.asteroid) verdict.asteroid->reached = course.reaches_asteroid;
  markWhatCounts(verdict, timeline, course);

  const int stop = course.stops[0];
  const bool exited = verdict.asteroid_alone || (stop < 0 && verdict.exited.answer);
  verdict.out = isOut(exited, stop < 0 ? verdict.ended_on_coin.answer : timeline.spans[stop].starts_on_coin,
                      verdict.cards);
  if (verdict.out && !exited) verdict.cards_used.insert(TreasureCard::kSkeletonKey);
  if (verdict.cards.treasures.contains(TreasureCard::kCloudBox))
    layCloudBox(verdict, timeline, course, with_room_to_spare);

  verdict.tally = tallyOf(verdict, stop >= 0);
  verdict.balance.counted = 0;
  for (const TallyLine& line : verdict.tally) verdict.balance.counted += line.points.value_or(0);
}

}  // namespace sleuth::complices
