#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/message.h"

namespace sleuth {

inline constexpr std::array<std::string_view, 8> kComplicesKinds = {
    "coin", "laser", "wall", "footprints", "treasure", "slot_machine", "relic", "jet_pack"};

struct MapProblem {
  // An error would make scores wrong. A warning is unusual, but may be what the sheet shows.
  enum class Severity : std::uint8_t { kError, kWarning };

  Severity severity = Severity::kError;
  Message what;
  std::string feature_id;     // Empty for a problem of the whole map.
  std::optional<PointMm> at;  // Where to look.
};

// Errors first. For any game, that nothing is off the sheet; for Complices also that a Room has two
// Footprints or an Asteroid two Jet packs, that every prize can be reached, and that none is mapped twice.
// Quick enough to run after every edit.
std::vector<MapProblem> checkMap(const BoardMap& map);

}  // namespace sleuth
