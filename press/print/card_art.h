#pragma once

#include "press/rooms/canvas.h"
#include "scoring/complices/cards.h"
#include "scoring/complices/game/box.h"

// The pictures of the cards and the die, for paper and the screen. None needs a font.
namespace sleuth::print {

// Each fills the largest square in the middle of `box`.
void paintEmblem(rooms::Canvas& canvas, complices::PoliceCard card, const QRectF& box);
void paintEmblem(rooms::Canvas& canvas, complices::TreasureCard card, const QRectF& box);
void paintEmblem(rooms::Canvas& canvas, complices::DieFace face, const QRectF& box);

}  // namespace sleuth::print
