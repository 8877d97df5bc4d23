#pragma once

#include "cli/game/complices_view.h"
#include "cli/game/game_face.h"

// The parts of `sleuth game`.
namespace sleuth::cli {

inline constexpr GameFace<complices::Rules> kComplicesFace{"sleuth game", showComplices};

Command gameScoreCommand();
Command gameCountCommand();
Command gameBoxCommand();

}  // namespace sleuth::cli
