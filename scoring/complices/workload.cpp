#include "scoring/complices/workload.h"

#include <algorithm>

#include "scoring/complices/findings.h"
#include "scoring/complices/kinds.h"

namespace sleuth::complices {
namespace {

constexpr int kMostOpenFouls = 100;
constexpr int kMostOpenJetPacks = 4;
constexpr int kMostLasersToCover = 64;
constexpr size_t kMostPointsToCover = 4000;

Result<void> checkDoubts(const Verdict& facts) {
  const auto fouls = std::ranges::count_if(facts.events, [](const JudgedEvent& event) {
    return !isOverlap(event.kind) && (isOpen(event.happened) || isOpen(event.coin_to_coin));
  });
  const auto jet_packs = std::ranges::count_if(facts.contacts, [](const JudgedContact& contact) {
    return contact.kind == kinds::kJetPack && contact.sheet == Sheet::kRoom && isOpen(contact.touched);
  });
  if (fouls <= kMostOpenFouls && (!facts.asteroid || jet_packs <= kMostOpenJetPacks)) return {};
  return failure("tangled.doubts",
                 "More than {0} fouls or {1} Jet packs are in doubt. Take a sharper photo, or count by hand.",
                 kMostOpenFouls, kMostOpenJetPacks);
}

Result<void> checkCloudBoxSearch(const PlayedSheets& sheets, const Verdict& facts) {
  int lasers = 0;
  size_t points = 0;
  for (const JudgedContact& laser : facts.contacts) {
    if (laser.kind != kinds::kLaser || !(laser.touched.answer || isOpen(laser.touched))) continue;
    ++lasers;
    const std::vector<Contact>& contacts = sheets.at(static_cast<size_t>(laser.sheet)).observation->contacts;
    for (const Touch& touch : std::ranges::find(contacts, laser.id, &Contact::feature_id)->touches)
      points += touch.area.size();
  }
  if (lasers <= kMostLasersToCover && points <= kMostPointsToCover) return {};
  return failure(
      "tangled.cloud_box",
      "The path touches too many lasers to search for the Cloud Box's best place. Say where it lies.");
}

}  // namespace

Result<void> checkScorable(const PlayedSheet& room, const Cards& cards, const Rulings& rulings,
                           const std::optional<PlayedSheet>& asteroid) {
  PlayedSheets sheets{room};
  if (asteroid) sheets.push_back(*asteroid);
  const bool searches = cards.treasures.contains(TreasureCard::kCloudBox) && !rulings.choices.cloud_box;
  return checkRulings(*room.map, *room.observation, rulings, asteroid)
      .and_then([&] { return findFacts(sheets, rulings); })
      .and_then([&](const Verdict& facts) {
        return checkDoubts(facts).and_then(
            [&] { return searches ? checkCloudBoxSearch(sheets, facts) : Result<void>(); });
      });
}

}  // namespace sleuth::complices
