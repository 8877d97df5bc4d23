#include "referee/case/reading.h"

#include "boardmap/names.h"
#include "referee/case/case_frames.h"
#include "referee/case/played_sheet.h"
#include "referee/case/sheet_ink.h"
#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

using complices::isAsteroid;
using complices::leadsToAsteroid;
using complices::Sheet;

std::vector<Sighting> those(std::vector<Sighting> sheets, const WantedMaps& wanted) {
  std::erase_if(sheets, [&](const Sighting& sheet) { return !wanted(sheet.known->map); });
  return sheets;
}

bool isRoom(const BoardMap& map) { return map.game == "complices" && !isAsteroid(map); }

// The played Room, or failing that any sheet. A further photo of a Room may well show its neighbours too.
Result<Sighting> mainSheetAmong(const std::vector<Sighting>& all, const Exhibit& exhibit,
                                const Reading& reading) {
  const WantedMaps is_read = [&](const BoardMap& map) {
    return reading.room && reading.room->known->map.id == map.id;
  };
  for (const WantedMaps& wanted : {is_read, WantedMaps(isRoom), WantedMaps(isAsteroid)}) {
    if (const std::vector<Sighting> sheets = those(all, wanted); !sheets.empty())
      return playedAmong(sheets, reading.marker, exhibit.picked_room);
  }
  return all.front();
}

// The sheet that the exhibit is of, then its partner if that is in the photo too.
Result<std::vector<Sighting>> sightingsIn(const Referee& referee, const Exhibit& exhibit, bool with_partner,
                                          const Reading& reading) {
  if (exhibit.shows_asteroid && !exhibit.sighting && referee.library() && !referee.knowsAny(isAsteroid)) {
    return failure(
        "unknown_sheet.no_asteroids",
        "None of these maps is an Asteroid. Use a folder of maps that has both the Room and its Asteroid.");
  }
  const Result<std::vector<Sighting>> all =
      exhibit.sighting ? std::vector{*exhibit.sighting}
                       : referee.locateAll(exhibit.photo, exhibit.shows_asteroid ? isAsteroid : WantedMaps());
  Result<Sighting> first =
      all.and_then([&](const auto& sheets) { return mainSheetAmong(sheets, exhibit, reading); });
  if (!first) return failure(exhibit.shows_asteroid ? aboutAsteroid(first.error()) : first.error());
  std::vector sightings{std::move(*first)};
  const BoardMap& map = sightings.front().known->map;
  if (exhibit.shows_asteroid || !(isAsteroid(map) || (with_partner && leadsToAsteroid(map))))
    return sightings;
  const WantedMaps partner = isAsteroid(map) ? leadsToAsteroid : isAsteroid;
  if (!referee.knowsAny(partner)) return sightings;
  const std::vector<Sighting> partners = those(*all, partner);
  Result<Sighting> second = partners.empty() ? referee.locateBeside(exhibit.photo, sightings.front(), partner)
                                             : playedAmong(partners, reading.marker);
  if (!second && !partners.empty()) return failure(aboutAsteroid(second.error()));
  if (second) sightings.push_back(std::move(*second));
  return sightings;
}

Result<void> takeIn(const Sighting& sighting, const CasePhoto& photo, const std::string& marker,
                    std::optional<SheetReading>& sheet) {
  if (sheet && sheet->known->map.id != sighting.known->map.id) {
    return failure("different_path.other_sheet",
                   "One photo shows {0} and another {1}. Score one Room at a time.",
                   sheetTitle(sheet->known->map.name), sheetTitle(sighting.known->map.name));
  }
  if (sheet && sheet->photos.size() >= kMostPhotosOfASheet) {
    return failure("bad_choice.many_photos", "At most {0} photos of a sheet can be read together.",
                   kMostPhotosOfASheet);
  }
  if (!sheet) sheet = {sighting.known, sighting.view.flat};
  return addInk(sighting.view, marker, {photo.picture, sighting.view.warp, photo.size_px}, sheet->photos,
                sheet->ink);
}

Result<void> findSheets(const Referee& referee, std::vector<Exhibit>& exhibits, bool asteroid_named,
                        const Codec* keeper, Reading& reading) {
  for (Exhibit& exhibit : exhibits) {
    const Result<std::vector<Sighting>> sightings = sightingsIn(referee, exhibit, !asteroid_named, reading);
    if (!sightings) return failure(sightings.error());
    const bool wants_asteroid = exhibit.shows_asteroid || !asteroid_named || sightings->size() == 1;
    std::vector<CasePhoto> photos;
    for (const Sighting& sighting : *sightings) {
      photos.push_back(
          {.picture = keeper != nullptr ? pictureOf(*keeper, exhibit, sighting.view.warp) : nullptr,
           .size_px = exhibit.photo.bgr.size()});
    }
    const auto films = std::exchange(exhibit, {}).films;
    for (size_t i = 0; i < photos.size(); ++i) {
      const Sighting& sighting = (*sightings)[i];
      const bool asteroid = isAsteroid(sighting.known->map);
      if (asteroid && !wants_asteroid) continue;
      Result<void> taken =
          takeIn(sighting, photos[i], reading.marker, asteroid ? reading.asteroid : reading.room);
      if (!taken) return taken;
      if (const auto film = films.find(sighting.known->map.id); film != films.end()) {
        (asteroid ? reading.asteroid : reading.room)->ink.times = film->second;
      } else if (!films.empty() && !asteroid) {
        return failure("unknown_sheet.not_watched",
                       "{0} came into view only after it was played. Score a photo of it instead.",
                       sheetTitle(sighting.known->map.name));
      }
    }
  }
  return {};
}

bool mayHaveFlown(const BoardMap& room, const Observation& observation) {
  return std::ranges::any_of(observation.contacts, [&](const Contact& contact) {
    return (contact.gap.value_mm <= 0 || contact.doubt) &&
           findFeature(room, contact.feature_id)->kind == complices::kinds::kJetPack;
  });
}

Result<void> observeAsteroid(bool named, Reading& reading) {
  const BoardMap& room = reading.room->known->map;
  if (!leadsToAsteroid(room)) {
    return failure("unknown_sheet.no_jet_pack",
                   "{0} has no Jet pack, so no Asteroid goes with it. Score it alone.", room.name);
  }
  Result<Observation> seen = observeRoom(reading.asteroid->ink, reading.asteroid->known->map);
  if (seen) {
    reading.decision.asteroid = std::move(*seen);
  } else if (!named &&
             (reasonOf(seen.error()) == "no_path" || !mayHaveFlown(room, reading.decision.observation))) {
    // An Asteroid lies beside the Room whether or not it is used.
    reading.asteroid.reset();
  } else {
    reading.refused_sheet = Sheet::kAsteroid;
    return failure(aboutAsteroid(seen.error()));
  }
  return {};
}

Result<void> read(const Referee& referee, std::vector<Exhibit>& exhibits, const Codec* keeper,
                  Reading& reading) {
  const bool named = std::ranges::any_of(exhibits, &Exhibit::shows_asteroid);
  if (Result<void> found = findSheets(referee, exhibits, named, keeper, reading); !found) return found;
  if (!reading.room && !named) std::swap(reading.room, reading.asteroid);
  if (!reading.room) {
    return failure("unknown_sheet.no_room",
                   "No photo shows a Room. An Asteroid is scored together with its Room.");
  }
  Result<Observation> seen = observeRoom(reading.room->ink, reading.room->known->map);
  if (!seen) return failure(seen.error());
  reading.decision.observation = std::move(*seen);
  if (reading.asteroid) {
    if (Result<void> observed = observeAsteroid(named, reading); !observed) return observed;
  }
  Result<Decision> decision = rescored(std::move(reading.decision), reading.room->known->map,
                                       reading.asteroid ? &reading.asteroid->known->map : nullptr);
  if (!decision) return failure(decision.error());
  reading.decision = std::move(*decision);
  for (const auto& [sheet, which] :
       {std::pair(&reading.room, Sheet::kRoom), {&reading.asteroid, Sheet::kAsteroid}}) {
    if (keeper != nullptr && *sheet && (*sheet)->ink.times)
      (*sheet)->frames = framesOf(*keeper, *(*sheet)->ink.times, reading.decision, which);
  }
  return {};
}

}  // namespace

Message aboutAsteroid(const Message& why) {
  Message wrapped = message("reading.asteroid", "The Asteroid: {0}", why);
  return {reasonOf(why) + ".of_asteroid", "{0}", {std::move(wrapped)}};
}

PictureBytes wholePictureOf(const Codec& codec, const Exhibit& exhibit) {
  constexpr int kQuality = 98;
  return exhibit.picture ? exhibit.picture
                         : std::make_shared<const std::string>(codec.jpeg(exhibit.photo.bgr, kQuality));
}

PictureBytes pictureOf(const Codec& codec, const Exhibit& exhibit, const SheetWarp& warp) {
  constexpr int kStepsASide = 16;  // Enough to follow a curl.
  const double right = warp.size().width + kKeptMarginMm;
  const double bottom = warp.size().height + kKeptMarginMm;
  const Polyline corners{
      {-kKeptMarginMm, -kKeptMarginMm}, {right, -kKeptMarginMm}, {right, bottom}, {-kKeptMarginMm, bottom}};
  std::vector<PointPx> outline;
  for (size_t side = 0; side < corners.size(); ++side) {
    const PointMm along = corners[(side + 1) % corners.size()] - corners[side];
    for (int step = 0; step < kStepsASide; ++step)
      outline.push_back(warp.photoFromSheet(corners[side] + along * (1.0 * step / kStepsASide)));
  }
  const std::string_view bytes = exhibit.picture ? *exhibit.picture : std::string_view();
  return std::make_shared<const std::string>(codec.cutOut(bytes, exhibit.photo, outline));
}

Reading readRoom(const Referee& referee, std::vector<Exhibit> exhibits, const Terms& terms,
                 const Codec* keeper) {
  Reading reading{.marker = terms.marker,
                  .decision = {.cards = terms.cards, .rulings = {.choices = terms.choices}}};
  try {
    if (const Result<void> done = read(referee, exhibits, keeper, reading); !done)
      reading.refusal = done.error();
  } catch (const std::exception& error) {
    reading.refusal =
        message("internal_error", "Sleuth failed on this photo ({0}). Try another photo.", error.what());
  }
  if (reading.refusal) reading.decision = {};
  return reading;
}

}  // namespace sleuth
