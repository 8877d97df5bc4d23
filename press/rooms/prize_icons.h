#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "press/rooms/theme.h"

// The icons of the later Levels, for the Rooms, the cards and the screen. None needs a font.
namespace sleuth::rooms {

// A Museum Room's map has these with the ids "relic-vase" and so on.
inline constexpr std::array<std::string_view, 4> kRelicNames = {"vase", "mask", "crown", "scarab"};

// Takes a name or an id: "vase" or "relic-vase".
std::optional<Prop> relicIcon(std::string_view name);
Prop slotMachineIcon();
Prop jetPackIcon();

// Paints an icon as large as fits in `box`, centred and in its own proportions.
void paintIcon(Canvas& canvas, const Prop& icon, const QRectF& box);

}  // namespace sleuth::rooms
