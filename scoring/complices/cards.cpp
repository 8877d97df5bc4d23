#include "scoring/complices/cards.h"

#include <string>

namespace sleuth::complices {
namespace {

template <typename Card, size_t Count>
Result<Card> cardNamed(std::string_view name, const std::array<Card, Count>& deck,
                       std::string_view deck_name) {
  std::string names;
  for (const Card card : deck) {
    if (nameOf(card) == name) return card;
    if (!names.empty()) names += ", ";
    names += nameOf(card);
  }
  return failure("unknown_card", "\"{0}\" is no {1} card. Choose one of: {2}.", name, deck_name, names);
}

}  // namespace

std::string_view nameOf(PoliceCard card) {
  return std::array{"shh", "dangerous-laser", "sharp-sleuth"}.at(static_cast<size_t>(card));
}

std::string_view nameOf(TreasureCard card) {
  return std::array{"spiked-gloves", "skeleton-key", "spring-shoes", "cloud-box"}.at(
      static_cast<size_t>(card));
}

Result<PoliceCard> policeCardNamed(std::string_view name) { return cardNamed(name, kPoliceCards, "Police"); }

Result<TreasureCard> treasureCardNamed(std::string_view name) {
  return cardNamed(name, kTreasureCards, "Treasure");
}

Message titleOf(PoliceCard card) {
  const std::array titles{message("card.shh", "Shh!"), message("card.dangerous_laser", "Dangerous Laser"),
                          message("card.sharp_sleuth", "Sharp Sleuth")};
  return titles.at(static_cast<size_t>(card));
}

Message titleOf(TreasureCard card) {
  const std::array titles{
      message("card.spiked_gloves", "Spiked Gloves"), message("card.skeleton_key", "Skeleton Key"),
      message("card.spring_shoes", "Spring Shoes"), message("card.cloud_box", "Cloud Box")};
  return titles.at(static_cast<size_t>(card));
}

}  // namespace sleuth::complices
