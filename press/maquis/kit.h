#pragma once

#include <vector>

#include "press/print/pdf.h"

namespace sleuth::maquis::art {

// The board; the small board, tiles, tokens and paper pawns; the patrol cards; the mission cards.
std::vector<print::Page> kitPages();

// The parts of it.
void paintPiecesPage(QPainter& painter);
std::vector<print::Page> cardPages();

}  // namespace sleuth::maquis::art
