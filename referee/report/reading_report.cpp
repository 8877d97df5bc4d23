#include "referee/report/reading_report.h"

#include "referee/report/overlay.h"
#include "referee/report/result_json.h"
#include "referee/report/tally_text.h"

namespace sleuth {

std::string readingText(const Reading& reading) {
  if (reading.refusal) return textOf(*reading.refusal);
  return tallyText(reading.room->known->map, reading.decision.observation, reading.decision.verdict);
}

std::string readingJson(const Reading& reading, const std::string& photo_name, int page) {
  if (reading.refusal) return refusalJson(*reading.refusal, photo_name, page);
  const Decision& decision = reading.decision;
  return verdictJson(decision.observation, decision.verdict, photo_name, decision.asteroid, page);
}

cv::Mat3b readingOverlay(const Reading& reading) {
  const auto& sheet = reading.refused_sheet == complices::Sheet::kRoom ? reading.room : reading.asteroid;
  if (!sheet) return {};
  const BoardMap& map = sheet->known->map;
  if (reading.refusal) return drawRefusal(sheet->flat, sheet->ink.mask, map, *reading.refusal);
  const Decision& decision = reading.decision;
  std::optional<SheetPicture> asteroid;
  if (reading.asteroid)
    asteroid = {reading.asteroid->flat, &reading.asteroid->known->map, &*decision.asteroid};
  return drawOverlay(sheet->flat, map, decision.observation, decision.verdict, asteroid);
}

}  // namespace sleuth
