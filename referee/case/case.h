#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/message.h"
#include "boardmap/observation.h"
#include "referee/codec.h"
#include "scoring/complices/cards.h"
#include "scoring/complices/rulings.h"
#include "scoring/complices/verdict.h"
#include "vision/locate/sheet_warp.h"

namespace sleuth {

struct CasePhoto {
  PictureBytes picture;
  SheetWarp warp;  // Into the Photo that photoOf gives.
  cv::Size size_px;
  std::vector<HiddenRegion> hidden;  // What this photo does not show of the sheet.
};

// A square of one frame of a film, seen square on.
struct CaseFrame {
  static constexpr double kSideMm = 48;

  PictureBytes picture;
  PointMm center;
  double seconds = 0;
};

inline constexpr size_t kMostFramesOfASheet = 16;
inline constexpr size_t kMostPhotosOfASheet = 8;
// A case is passed on, so it shows no more than this of what lay round a sheet.
inline constexpr double kKeptMarginMm = 8;

// One printed sheet as it was, and the photos of it.
struct CaseSheet {
  BoardMap map;
  PictureBytes blank;
  std::string marker;             // The colour that was asked for; empty where it was found from the photo.
  std::vector<CasePhoto> photos;  // Never empty.
  std::vector<CaseFrame> frames;  // Of the moments that may be disputed, if it was filmed.
};

// A verdict, with all that it was made from. It is stored, and never worked out again on opening.
struct Decision {
  std::string program;  // The release that scored it: "0.1.0".
  Observation observation;
  complices::Cards cards;
  complices::Rulings rulings;
  complices::Verdict verdict;
  std::optional<Observation> asteroid;
  friend bool operator==(const Decision&, const Decision&) = default;
};

// One change to a case.
struct Correction {
  Message what;      // "Ruled that laser-1 was not touched"
  std::string note;  // A person's own words, or empty.
  int total = 0;     // After it.
  friend bool operator==(const Correction&, const Correction&) = default;
};

// The evidence for one score, and all that was decided about it. case_actions.h makes and changes one.
struct Case {
  CaseSheet room;
  Decision given;                       // As it was first given. Nothing changes it.
  Decision current;                     // The same as `given` until there is a correction.
  std::vector<Correction> corrections;  // Oldest first. Withdrawn rulings stay on record here.
  std::optional<CaseSheet> asteroid;    // There if and only if `current` has one.
};

// The Asteroid must be there if it is asked for.
inline const CaseSheet& sheetOf(const Case& source, complices::Sheet sheet) {
  return sheet == complices::Sheet::kRoom ? source.room : source.asteroid.value();
}
inline const Observation& observationOf(const Decision& decision, complices::Sheet sheet) {
  return sheet == complices::Sheet::kRoom ? decision.observation : decision.asteroid.value();
}

// Scores the decision anew with this release. Fails as checkRulings does. `asteroid` is null if it has none.
Result<Decision> rescored(Decision decision, const BoardMap& room, const BoardMap* asteroid);

Result<Photo> photoOf(const Codec& codec, const CasePhoto& photo);  // Refuses with unreadable_file.

std::vector<PictureBytes> picturesOf(const Case& source);  // The blanks and the photos.
// The same photos and the same corrections, though one may have been stored and read again.
bool isSameWork(const Case& one, const Case& other);
// Both are of one line on one Room, or near enough for two photos.
bool showSamePath(const Case& one, const Case& other);

}  // namespace sleuth
