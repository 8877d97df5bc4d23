#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string_view>
#include <vector>

#include "press/print/laser_inks.h"
#include "press/print/pdf.h"
#include "scoring/complices/game/box.h"
#include "scoring/complices/game/level.h"

// Everything that one Level of Complices needs, as pages for pdfOf.
namespace sleuth::print {

// In the order printed.
enum class Part : std::uint8_t { kSetup, kRules, kRooms, kHideout, kCards };
inline constexpr std::array<std::string_view, 5> kPartNames{"setup", "rules", "rooms", "hideout", "cards"};

struct KitOptions {
  complices::Level level = complices::Level::kManor;
  std::set<Part> only;  // Empty for all.
  std::uint32_t red_ink = kRedInks.front();
  std::uint32_t blue_ink = kBlueInks.front();
  complices::Box box;  // One that checkBox accepts.
  Translator language;
};

Result<std::vector<Page>> kitPages(const KitOptions& options);

}  // namespace sleuth::print
