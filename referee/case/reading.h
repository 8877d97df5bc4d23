#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "referee/case/case.h"
#include "referee/referee.h"

// From photos to a verdict. A Case is a Reading that is kept.
namespace sleuth {

// A photo that is put before the referee.
struct Exhibit {
  Photo photo;
  PictureBytes picture;               // Its file as it came, or null.
  std::optional<Sighting> sighting;   // A sheet that was already found in it, or placed by hand.
  bool shows_asteroid = false;        // Only an Asteroid is looked for in it, and must be there.
  std::optional<size_t> picked_room;  // Among those that a refusal of it as several_rooms named.
  std::map<std::string, std::shared_ptr<const InkTimes>>
      films;  // By map id, if the photo is the end of a film.
};

// All that a score needs and no photo shows.
struct Terms {
  complices::Cards cards;
  complices::Choices choices;
  std::string marker;  // "red", "black", ...; empty to find it from the photo.
};

struct SheetReading {
  std::shared_ptr<const KnownMap> known;
  cv::Mat3b flat;  // The first photo, seen square on.
  Ink ink;         // Of all the photos together.
  std::vector<CasePhoto> photos;
  std::vector<CaseFrame> frames;
};

// How far the reading came. The decision is empty if there is a refusal.
struct Reading {
  std::optional<SheetReading> room;  // There once a sheet was found.
  std::optional<SheetReading> asteroid;
  std::string marker;
  Decision decision;
  std::optional<Message> refusal;
  complices::Sheet refused_sheet = complices::Sheet::kRoom;
};

// Scores one Room from one or more photos of it. Beside a Room with a Jet pack, an Asteroid with a path on it
// is found and scored too. Each photo's pixels are let go as soon as its sheets are flattened. With a
// `keeper`, it keeps the pictures that a case needs.
Reading readRoom(const Referee& referee, std::vector<Exhibit> exhibits, const Terms& terms,
                 const Codec* keeper = nullptr);

// Says that a refusal is of the Asteroid, and keeps its reason.
Message aboutAsteroid(const Message& why);

// The picture that a case keeps of an exhibit: only this sheet and a margin, exactly as they were scored.
PictureBytes pictureOf(const Codec& codec, const Exhibit& exhibit, const SheetWarp& warp);
// All of the photo, for what must wait on the table.
PictureBytes wholePictureOf(const Codec& codec, const Exhibit& exhibit);

}  // namespace sleuth
