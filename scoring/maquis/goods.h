#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "boardmap/message.h"
#include "scoring/maquis/place.h"

namespace sleuth::maquis {

enum class Resource : std::uint8_t { kFood, kMedicine, kIntel, kMoney, kWeapon, kExplosives };

inline constexpr std::array kResources{Resource::kFood,  Resource::kMedicine, Resource::kIntel,
                                       Resource::kMoney, Resource::kWeapon,   Resource::kExplosives};

// A number of tokens of each resource.
using Goods = Table<Resource, int, kResources.size()>;

Goods tokens(int count, Resource resource);
Goods operator+(Goods a, const Goods& b);
Goods operator-(Goods a, const Goods& b);
// As much of `wanted` as `available` holds.
Goods limitedTo(Goods wanted, const Goods& available);
inline bool isEmpty(const Goods& goods) { return goods == Goods{}; }
inline bool covers(const Goods& held, const Goods& cost) { return limitedTo(cost, held) == cost; }

std::string_view idOf(Resource resource);
Message describe(const Goods& goods);  // "2 food and 1 weapon", or "nothing".

}  // namespace sleuth::maquis
