#pragma once

#include "scoring/complices/game/game.h"
#include "tests/capture/table_film.h"
#include "tests/simulator/film.h"

namespace sleuth {

inline constexpr int kMuseumSeed = 7;

inline simulator::Film filmOf(const std::string& id, const simulator::PlayOptions& play,
                              const simulator::FilmOptions& options) {
  return {blankRoom(id), {.play = play, .camera = webcam()}, options};
}

// A burglar who takes the Relics of the first Room as that seed turns them up, and waits on each for the next
// card.
inline simulator::Film museumHeist(double lead_in_s) {
  complices::GameState game =
      complices::startGame({.level = complices::Level::kMuseum, .seed = kMuseumSeed}).value();
  simulator::PlayOptions play{.pen = {.width_mm = 2.2}, .grazes = 0};
  simulator::FilmOptions options{.lead_in_s = lead_in_s, .mm_per_second = 55, .lead_out_s = 8};
  for (int card = 0; card < complices::kRelicCount; ++card) {
    game = stepGame(game, complices::RelicShown{}).value();
    play.targets.push_back("relic-" + game.rooms.back().relics.back());
    options.waits_at.push_back(anchorOf(findFeature(blankRoom("museum-1").map, play.targets.back())->shape));
  }
  return filmOf("museum-1", play, options);
}

}  // namespace sleuth
