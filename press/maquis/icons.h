#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "boardmap/geometry.h"
#include "press/rooms/canvas.h"
#include "scoring/maquis/components.h"

// The small pictures of the Maquis board and cards.
namespace sleuth::maquis::art {

using rooms::Canvas;
using rooms::kNoFill;
using rooms::Rgb;

inline constexpr Rgb kInk = 0x33291F;
// No ground that a pawn stands on is white or grey, so that a worker differs from it in tint.
inline constexpr Rgb kParchment = 0xF0D9A0;
inline constexpr Rgb kChalk = 0xFFF6DE;
inline constexpr Rgb kBrick = 0xB5543A;
inline constexpr Rgb kSlate = 0x55688A;
inline constexpr Rgb kPine = 0x3F6B45;
inline constexpr Rgb kAmber = 0xF29A2E;
inline constexpr Rgb kWood = 0x96683C;
inline constexpr Rgb kWater = 0x74AEBE;

inline QPointF pointOf(PointMm point) { return {point.x, point.y}; }
inline QString wordsOf(const Message& words) { return QString::fromStdString(textOf(words)); }

// `name` is a resource's id, "morale", "worker", "airdrop", "crate", "room", "shield" or "to".
void paintIcon(Canvas& canvas, std::string_view name, QPointF center, double radius_mm);

// A centred row of icons and short texts, such as "money to weapon" or "3 food".
void paintFormula(Canvas& canvas, const std::string& formula, QPointF center, double icon_radius_mm);

std::string formulaOf(const Goods& goods);
std::string formulaOf(const std::vector<Trade>& trades);

// A location's picture, about 13 mm wide and 11 mm tall.
void paintEmblem(Canvas& canvas, Place place, QPointF center);

}  // namespace sleuth::maquis::art
