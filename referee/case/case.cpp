#include "referee/case/case.h"

#include <opencv2/imgproc.hpp>

#include "referee/referee.h"
#include "scoring/complices/workload.h"

namespace sleuth {

Result<Decision> rescored(Decision decision, const BoardMap& room, const BoardMap* asteroid) {
  std::optional<complices::PlayedSheet> second;
  if (decision.asteroid && asteroid != nullptr) second = {asteroid, &*decision.asteroid};
  const Result<void> sound =
      complices::checkScorable({&room, &decision.observation}, decision.cards, decision.rulings, second);
  if (!sound) return failure(sound.error());
  decision.program = SLEUTH_VERSION;
  decision.verdict = complices::score(room, decision.observation, decision.cards, decision.rulings, second);
  return decision;
}

Result<Photo> photoOf(const Codec& codec, const CasePhoto& photo) {
  Result<Photo> decoded = codec.decodeLazily(*photo.picture, 0);
  // Another release may shrink a large photo otherwise than the one that measured the warp.
  if (decoded && !photo.size_px.empty() && decoded->bgr.size() != photo.size_px) {
    if (decoded->finer) *decoded = {decoded->finer()};
    cv::resize(decoded->bgr, decoded->bgr, photo.size_px, 0, 0, cv::INTER_AREA);
  }
  return decoded;
}

std::vector<PictureBytes> picturesOf(const Case& source) {
  std::vector<PictureBytes> pictures;
  for (const CaseSheet* sheet : {&source.room, source.asteroid ? &*source.asteroid : nullptr}) {
    if (sheet == nullptr) break;
    pictures.push_back(sheet->blank);
    for (const CasePhoto& photo : sheet->photos) pictures.push_back(photo.picture);
    for (const CaseFrame& frame : sheet->frames) pictures.push_back(frame.picture);
  }
  return pictures;
}

bool isSameWork(const Case& one, const Case& other) {
  const auto same_bytes = [](const PictureBytes& a, const PictureBytes& b) { return a == b || *a == *b; };
  return one.corrections == other.corrections &&
         std::ranges::equal(picturesOf(one), picturesOf(other), same_bytes);
}

bool showSamePath(const Case& one, const Case& other) {
  // A glare or a hand may hide this much of a line in one photo. Two tries at a Room differ by far more.
  constexpr double kMostApartShare = 0.15;
  const std::vector<Stroke>& first = one.current.observation.strokes;
  const std::vector<Stroke>& second = other.current.observation.strokes;
  return one.room.map.id == other.room.map.id &&
         lengthApartMm(first, second) <
             kMostApartShare * (lengthApartMm(first, {}) + lengthApartMm(second, {}));
}

}  // namespace sleuth
