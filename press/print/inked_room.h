#pragma once

#include "press/rooms/room.h"

namespace sleuth::print {

// As rooms::paintRoom, with the lasers in the given inks, and in far fewer bytes of a PDF.
void paintInkedRoom(QPainter& painter, const rooms::Room& room, rooms::Rgb red_ink, rooms::Rgb blue_ink);

}  // namespace sleuth::print
