#include "referee/maquis/board_reading.h"

#include "referee/maquis/piece_meaning.h"
#include "scoring/maquis/shots.h"
#include "scoring/maquis/words.h"

namespace sleuth::maquis {
namespace {

Message hiddenTown(HiddenBy cause) {
  if (cause == HiddenBy::kFrame)
    return message("cut_off.town", "Most of the town is outside this photo. Photograph the whole board.");
  if (cause == HiddenBy::kGlare)
    return message("burnt_out.town", "Glare hides most of the town. Move the lamp or the camera.");
  return message("covered.town", "Something covers most of the town. Take the photo again without it.");
}

Message guessedPlace() {
  return message("maquis.doubt.guessed", "the map only guesses where this is on your board");
}

Message whatIs(Pawn pawn) {
  const Table<Pawn, Message, 4> words{{
      message("maquis.read.nobody", "nobody"),
      message("maquis.read.a_worker", "a worker"),
      message("maquis.read.a_milice", "a Milice"),
      message("maquis.read.a_soldier", "a soldier"),
  }};
  return words[pawn];
}

}  // namespace

Circumstances circumstancesOf(const State& state) {
  const Position position = positionOf(state);
  return {position.extra_safe_houses, position.closed_roads,
          placesWith(position.pawns, Pawn::kWorker) & PlaceSet{Place::kMissionA, Place::kMissionB}};
}

Result<BoardReading> readBoard(const BoardMap& map, const PieceObservation& observation,
                               const Circumstances& circumstances, const BoardRulings& rulings,
                               const std::optional<State>& game) {
  BoardReading reading{.assumed = circumstances, .rulings = rulings};
  if (!map.links.empty()) {
    const Result<std::vector<Road>> roads = roadsOf(map.links);
    if (!roads) return failure(roads.error());
    reading.position.roads = *roads;
  }
  const PieceMeaning meaning(map, observation);
  std::vector<HiddenBy> hidden;
  for (const Location& location : town().locations) {
    const Feature* feature = findFeature(map, location.id);
    if (feature == nullptr) {
      return failure("unreadable_file.maquis_location",
                     R"(The map {0} has no location "{1}". Add it in the map editor.)", map.name,
                     location.id);
    }
    if (location.place == Place::kSafeHouse) continue;
    const PawnSeen seen = meaning.pawnAt(location.place, feature->shape);
    const auto ruling = rulings.pawns.find(location.place);
    const bool ruled = ruling != rulings.pawns.end();
    reading.position.pawns[location.place] = ruled ? ruling->second : seen.pawn;
    if (reading.position.pawns[location.place] == seen.pawn) reading.feet[location.place] = seen.foot;
    if (ruled) continue;
    if (seen.doubt || feature->guessed)
      reading.close_calls.push_back({location.place, seen.doubt.value_or(guessedPlace())});
    if (seen.hidden_by) hidden.push_back(*seen.hidden_by);
  }
  if (2 * hidden.size() > town().locations.size()) return failure(hiddenTown(hidden[hidden.size() / 2]));

  DaySeen day = meaning.day();
  if (std::ranges::any_of(featuresOfKind(map, "space"), &Feature::guessed)) day.doubt = guessedPlace();
  reading.day = rulings.day ? rulings.day : day.day;
  if (day.doubt && !rulings.day) reading.close_calls.push_back({std::nullopt, *day.doubt});

  for (const Place card : circumstances.workers_on_missions.list())
    reading.position.pawns[card] = Pawn::kWorker;
  reading.position.extra_safe_houses = circumstances.extra_safe_houses;
  reading.position.closed_roads = circumstances.closed_roads;
  reading.ways = waysHome(reading.position, game);
  return reading;
}

std::vector<Difference> differencesFrom(const State& state, const BoardReading& reading) {
  std::vector<Difference> differences;
  const auto add = [&](std::optional<Place> place, Message what) {
    const bool doubted = std::ranges::count(reading.close_calls, place, &BoardCloseCall::place) > 0;
    differences.push_back({place, std::move(what), doubted});
  };
  for (const Location& location : town().locations) {
    const Pawn seen = reading.position.pawns[location.place];
    const Pawn kept = state.pawns[location.place];
    // Workers at home may stand in either Safe House.
    if (seen == kept || isHome(state, location.place)) continue;
    add(location.place, message("maquis.read.other_pawn", "{0}: the photo shows {1}, and the game has {2}",
                                location.name, whatIs(seen), whatIs(kept)));
  }
  if (reading.day && *reading.day != state.day) {
    add(std::nullopt, message("maquis.read.other_day", "The photo shows {0}, and the game is on {1}",
                              nameOfDay(*reading.day), nameOfDay(state.day)));
  }
  return differences;
}

}  // namespace sleuth::maquis
