#include "scoring/maquis/goods.h"

#include <algorithm>

#include "scoring/maquis/words.h"

namespace sleuth::maquis {
namespace {

Message describeTokens(int count, Resource resource) {
  switch (resource) {
    case Resource::kFood:
      return message("maquis.goods.food", "{0} food", count);
    case Resource::kMedicine:
      return message("maquis.goods.medicine", "{0} medicine", count);
    case Resource::kIntel:
      return message("maquis.goods.intel", "{0} intel", count);
    case Resource::kMoney:
      return message("maquis.goods.money", "{0} money", count);
    case Resource::kWeapon:
      return count == 1 ? message("maquis.goods.weapon", "1 weapon")
                        : message("maquis.goods.weapons", "{0} weapons", count);
    case Resource::kExplosives:
      break;
  }
  return message("maquis.goods.explosives", "{0} explosives", count);
}

}  // namespace

Goods tokens(int count, Resource resource) {
  Goods goods;
  goods[resource] = count;
  return goods;
}

Goods operator+(Goods a, const Goods& b) {
  for (const Resource resource : kResources) a[resource] += b[resource];
  return a;
}

Goods operator-(Goods a, const Goods& b) {
  for (const Resource resource : kResources) a[resource] -= b[resource];
  return a;
}

Goods limitedTo(Goods wanted, const Goods& available) {
  for (const Resource resource : kResources)
    wanted[resource] = std::min(wanted[resource], available[resource]);
  return wanted;
}

std::string_view idOf(Resource resource) {
  constexpr Table<Resource, std::string_view, kResources.size()> kIds{
      {"food", "medicine", "intel", "money", "weapon", "explosives"}};
  return kIds[resource];
}

Message describe(const Goods& goods) {
  std::vector<Message> parts;
  for (const Resource resource : kResources) {
    if (goods[resource] != 0) parts.push_back(describeTokens(goods[resource], resource));
  }
  return allOf(parts);
}

}  // namespace sleuth::maquis
