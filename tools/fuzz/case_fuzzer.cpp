// A case that is accepted must show as it is stored, and score again as it does after a correction.
#include "referee/case/case_json.h"
#include "referee/report/tally_text.h"
#include "scoring/complices/workload.h"
#include "tools/fuzz/require.h"

namespace sleuth {
namespace {

void tryCase(std::string_view text) {
  Result<Case> opened = parseCase(text, "case", [](const JsonValue& picture) {
    return std::make_shared<const std::string>(picture.text());
  });
  if (!opened) {
    require(!textOf(opened.error()).empty(), "a refusal says why");
    return;
  }
  require(!caseText(*opened).empty(), "a case can be shown");
  Decision& decision = opened->current;
  std::optional<complices::PlayedSheet> asteroid;
  if (decision.asteroid) asteroid = {&opened->asteroid.value().map, &*decision.asteroid};
  const complices::Cards all{
      .treasures = {complices::kTreasureCards.begin(), complices::kTreasureCards.end()}};
  for (const complices::Cards& cards : {decision.cards, all}) {
    if (!complices::checkScorable({&opened->room.map, &decision.observation}, cards, decision.rulings,
                                  asteroid))
      continue;
    decision.verdict =
        complices::score(opened->room.map, decision.observation, cards, decision.rulings, asteroid);
    const complices::Points total = decision.verdict.total;
    require(total.lowest <= total.counted && total.counted <= total.highest, "a total lies within its range");
    require(!caseText(*opened).empty(), "a corrected case can be shown");
  }
}

}  // namespace
}  // namespace sleuth

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  sleuth::tryCase({data, size});
  return 0;
}
