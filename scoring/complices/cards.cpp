#include "scoring/complices/cards.h"

#include <stdexcept>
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
  switch (card) {
    case PoliceCard::kShh:
      return "shh";
    case PoliceCard::kDangerousLaser:
      return "dangerous-laser";
    case PoliceCard::kSharpSleuth:
      return "sharp-sleuth";
  }
  throw std::invalid_argument("not a Police card");
}

std::string_view nameOf(TreasureCard card) {
  switch (card) {
    case TreasureCard::kSpikedGloves:
      return "spiked-gloves";
    case TreasureCard::kSkeletonKey:
      return "skeleton-key";
    case TreasureCard::kSpringShoes:
      return "spring-shoes";
    case TreasureCard::kCloudBox:
      return "cloud-box";
  }
  throw std::invalid_argument("not a Treasure card");
}

Result<PoliceCard> policeCardNamed(std::string_view name) { return cardNamed(name, kPoliceCards, "Police"); }

Result<TreasureCard> treasureCardNamed(std::string_view name) {
  return cardNamed(name, kTreasureCards, "Treasure");
}

Message titleOf(PoliceCard card) {
  switch (card) {
    case PoliceCard::kShh:
      return message("card.shh", "Shh!");
    case PoliceCard::kDangerousLaser:
      return message("card.dangerous_laser", "Dangerous Laser");
    case PoliceCard::kSharpSleuth:
      return message("card.sharp_sleuth", "Sharp Sleuth");
  }
  throw std::invalid_argument("not a Police card");
}

Message titleOf(TreasureCard card) {
  switch (card) {
    case TreasureCard::kSpikedGloves:
      return message("card.spiked_gloves", "Spiked Gloves");
    case TreasureCard::kSkeletonKey:
      return message("card.skeleton_key", "Skeleton Key");
    case TreasureCard::kSpringShoes:
      return message("card.spring_shoes", "Spring Shoes");
    case TreasureCard::kCloudBox:
      return message("card.cloud_box", "Cloud Box");
  }
  throw std::invalid_argument("not a Treasure card");
}

}  // namespace sleuth::complices
