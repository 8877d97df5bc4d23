// A map that is accepted must save and read back the same, and a path across it must score.
#include "boardmap/map_json.h"
#include "referee/report/tally_text.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/workload.h"
#include "tools/fuzz/require.h"
#include "vision/measure/contacts.h"

namespace sleuth {
namespace {

Path diagonalOf(SizeMm size) {
  constexpr int kSteps = 40;
  Stroke stroke;
  for (int step = 0; step <= kSteps; ++step) {
    const PointMm at = PointMm{size.width, size.height} * (1.0 * step / kSteps);
    stroke.push_back({.at = at, .width_mm = 2, .uncertainty_mm = 0.3, .along_mm = lengthMm(at)});
  }
  return {.strokes = {stroke}};
}

void tryMap(std::string_view text) {
  const Result<BoardMap> map = parseMap(text, "map");
  if (!map) {
    require(!textOf(map.error()).empty(), "a refusal says why");
    return;
  }
  require(parseMap(mapToJson(*map), "map") == map, "a saved map reads back the same");
  const Path path = diagonalOf(map->size);
  Observation seen{.map_id = map->id, .strokes = path.strokes};
  for (const Feature& feature : map->features) {
    require(std::isfinite(lengthMm(anchorOf(feature.shape))), "a feature has a place for its label");
    if (feature.kind == complices::kinds::kWall) continue;
    seen.contacts.push_back(contactWith(feature, path));
    require(std::isfinite(seen.contacts.back().gap.value_mm), "a gap is a number");
  }
  const complices::Cards cards{
      .treasures = {complices::kTreasureCards.begin(), complices::kTreasureCards.end()}};
  if (!complices::checkScorable({&*map, &seen}, cards, {})) return;
  require(!tallyText(*map, seen, complices::score(*map, seen, cards)).empty(), "a verdict can be shown");
}

}  // namespace
}  // namespace sleuth

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  sleuth::tryMap({data, size});
  return 0;
}
