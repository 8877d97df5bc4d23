#pragma once

#include "platform/games/saved_game.h"
#include "referee/maquis/game.h"
#include "referee/rogues/game.h"

namespace sleuth {

namespace maquis {
using Game = SavedGame<Rules>;
}
namespace rogues {
using Game = SavedGame<Rules>;
}

}  // namespace sleuth
