#include "referee/case/case.h"

#include <opencv2/imgproc.hpp>

#include "platform/pictures/decode.h"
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

Result<Photo> photoOf(const CasePhoto& photo) {
  Result<Photo> decoded = decodePhoto(*photo.picture);
  // Another release may shrink a large photo otherwise than the one that measured the warp.
  if (decoded && !photo.size_px.empty() && decoded->bgr.size() != photo.size_px) {
    cv::resize(decoded->bgr, decoded->bgr, photo.size_px, 0, 0, cv::INTER_AREA);
  }
  return decoded;
}

Result<cv::Mat3b> blankOf(const CaseSheet& sheet) {
  return decodePhoto(*sheet.blank).map([](const Photo& blank) { return blank.bgr; });
}

}  // namespace sleuth
