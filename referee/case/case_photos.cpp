#include <opencv2/core.hpp>

#include "boardmap/names.h"
#include "referee/case/case_actions.h"
#include "referee/case/corrections.h"
#include "referee/case/sheet_ink.h"
#include "scoring/complices/kinds.h"

// The actions of case_actions.h that look at photos.
namespace sleuth {
namespace {

using complices::Sheet;

Result<CaseSheet> keep(const KnownMap& known, const std::string& marker, std::vector<CasePhoto> photos) {
  return known.read_blank().map([&](std::string blank) {
    return CaseSheet{known.map, std::make_shared<const std::string>(std::move(blank)), marker,
                     std::move(photos)};
  });
}

// Finds only this sheet, by the blank that the case holds.
Result<SheetFinder> finderFor(const Codec& codec, const CaseSheet& sheet) {
  return pixelsOf(codec, sheet.blank).map([&](const cv::Mat3b& blank) {
    return SheetFinder({{std::make_shared<const Fingerprint>(fingerprintOf(blank, sheet.map.size)),
                         [blank] { return Result<cv::Mat3b>(blank); }}});
  });
}

// A sheet that had to be placed by hand is placed again at the same corners.
Result<SheetView> findAgain(const Codec& codec, const SheetFinder& finder, const CasePhoto& stored) {
  const Result<Photo> photo = photoOf(codec, stored);
  if (!photo) return failure(photo.error());
  if (Result<SheetView> view = finder.find(*photo)) return view;
  const SheetWarp& warp = stored.warp;
  const auto [width, height] = warp.size();
  return finder.place(*photo, 0,
                      {warp.photoFromSheet({0, 0}), warp.photoFromSheet({width, 0}),
                       warp.photoFromSheet({width, height}), warp.photoFromSheet({0, height})});
}

// Reads the sheet's photos again with a new one, which joins them.
Result<Observation> observeWith(const Codec& codec, const SheetFinder& finder, const SheetView& new_view,
                                CasePhoto new_photo, CaseSheet& sheet) {
  Ink ink;
  std::vector<CasePhoto> photos;
  for (const CasePhoto& photo : sheet.photos) {
    const Result<void> added = findAgain(codec, finder, photo).and_then([&](const SheetView& view) {
      return addInk(view, sheet.marker, photo, photos, ink);
    });
    if (!added) return failure(added.error());
  }
  const Result<void> added = addInk(new_view, sheet.marker, std::move(new_photo), photos, ink);
  if (!added) return failure(added.error());
  sheet.photos = std::move(photos);
  return observeRoom(ink, sheet.map);
}

// By the sheet's pixels, since that is all that a case keeps of a file.
bool isSamePhoto(const Codec& codec, const CasePhoto& stored, const Photo& photo) {
  if (stored.size_px != photo.bgr.size()) return false;
  const Result<Photo> kept = photoOf(codec, stored);
  const SheetGrid grid(stored.warp.size(), cv::Size(512, 512));
  return kept && cv::norm(stored.warp.flatten(*kept, grid), stored.warp.flatten(photo, grid)) == 0;
}

// Gives the lines for the record.
Result<std::vector<Message>> addView(const Codec& codec, const SheetFinder& finder, const SheetView& view,
                                     const Exhibit& exhibit, Sheet which, Case& changed) {
  CaseSheet& sheet = which == Sheet::kRoom ? changed.room : *changed.asteroid;
  if (isFilmed(observationOf(changed.current, which))) {
    return failure(
        "bad_ruling.filmed",
        "This Room was watched, and a photo would lose its times and its whistle. Rule on what is left.");
  }
  if (sheet.photos.size() >= kMostPhotosOfASheet) {
    return failure("bad_ruling.many_photos",
                   "A case holds at most {0} photos of a sheet. Rule on what is left.", kMostPhotosOfASheet);
  }
  if (std::ranges::any_of(sheet.photos,
                          [&](const CasePhoto& photo) { return isSamePhoto(codec, photo, exhibit.photo); }))
    return failure("same_photo", "The case has this photo already. Take another, from a different side.");
  Result<Observation> seen =
      observeWith(codec, finder, view,
                  {pictureOf(codec, exhibit, view.warp), view.warp, exhibit.photo.bgr.size()}, sheet);
  if (!seen) return failure(seen.error());
  Observation& observation = which == Sheet::kRoom ? changed.current.observation : *changed.current.asteroid;
  std::vector<Message> lines = carryRulings(observation, *seen, which, changed.current.rulings.given);
  lines.insert(lines.begin(), message("case.photo", "Added photo {0} of {1}, and measured again",
                                      sheet.photos.size(), sheetTitle(sheet.map.name)));
  observation = std::move(*seen);
  return lines;
}

}  // namespace

Result<Case> caseOf(const Reading& reading) {
  if (reading.refusal) return failure(*reading.refusal);
  Result<CaseSheet> room = keep(*reading.room->known, reading.marker, reading.room->photos);
  if (!room) return failure(room.error());
  Case opened{.room = std::move(*room), .given = reading.decision, .current = reading.decision};
  opened.room.frames = reading.room->frames;
  if (!reading.asteroid) return opened;
  Result<CaseSheet> asteroid = keep(*reading.asteroid->known, reading.marker, reading.asteroid->photos);
  if (!asteroid) return failure(asteroid.error());
  opened.asteroid = std::move(*asteroid);
  opened.asteroid->frames = reading.asteroid->frames;
  return opened;
}

Result<Case> openCase(const Codec& codec, const Referee& referee, std::vector<Exhibit> exhibits,
                      const Terms& terms) {
  return caseOf(readRoom(referee, std::move(exhibits), terms, &codec));
}

Result<Case> addPhoto(const Codec& codec, const Case& before, const Exhibit& exhibit) {
  Case after = before;
  std::vector<Message> lines;
  std::optional<Message> not_found;
  for (const Sheet which : {Sheet::kRoom, Sheet::kAsteroid}) {
    if (which == Sheet::kAsteroid ? !before.asteroid : exhibit.shows_asteroid) continue;
    const CaseSheet& sheet = sheetOf(before, which);
    const Result<SheetFinder> finder = finderFor(codec, sheet);
    if (!finder) return failure(finder.error());
    const bool sighted = exhibit.sighting && exhibit.sighting->known->map == sheet.map;
    const Result<SheetView> view = sighted ? exhibit.sighting->view : finder->find(exhibit.photo);
    if (!view) {
      if (!not_found && reasonOf(view.error()) != "unknown_sheet") not_found = view.error();
      continue;
    }
    const Result<std::vector<Message>> added = addView(codec, *finder, *view, exhibit, which, after);
    if (!added) return failure(added.error());
    lines.insert(lines.end(), added->begin(), added->end());
  }
  if (!lines.empty()) return corrected(std::move(after), lines);
  return failure(not_found.value_or(message(
      "unknown_sheet.not_the_case", "This photo does not show {0}. Photograph the same sheet again.",
      sheetTitle((exhibit.shows_asteroid && before.asteroid ? *before.asteroid : before.room).map.name))));
}

Result<Case> addAsteroid(const Codec& codec, const Case& before, const Referee& referee, Exhibit exhibit) {
  exhibit.shows_asteroid = true;
  if (before.asteroid) return addPhoto(codec, before, exhibit);
  if (!complices::leadsToAsteroid(before.room.map)) {
    return failure("unknown_sheet.no_jet_pack",
                   "{0} has no Jet pack, so no Asteroid goes with it. Score it alone.",
                   sheetTitle(before.room.map.name));
  }
  const Result<Sighting> sighting = exhibit.sighting && complices::isAsteroid(exhibit.sighting->known->map)
                                        ? *exhibit.sighting
                                        : referee.locate(exhibit.photo, complices::isAsteroid);
  if (!sighting) return failure(aboutAsteroid(sighting.error()));
  const KnownMap& known = *sighting->known;
  const std::string& marker = before.room.marker;
  const Ink ink = findInk(sighting->view, {.marker = markerColorNamed(marker)});
  Result<Observation> seen = observeRoom(ink, known.map);
  if (!seen) return failure(aboutAsteroid(seen.error()));
  Result<CaseSheet> sheet = keep(known, marker,
                                 {{pictureOf(codec, exhibit, sighting->view.warp), sighting->view.warp,
                                   exhibit.photo.bgr.size(), ink.hidden}});
  if (!sheet) return failure(sheet.error());
  Case after = before;
  after.asteroid = std::move(*sheet);
  after.current.asteroid = std::move(*seen);
  return corrected(std::move(after), {message("case.asteroid", "Added {0}", sheetTitle(known.map.name))});
}

}  // namespace sleuth
