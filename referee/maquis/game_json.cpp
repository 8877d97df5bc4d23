#include "referee/maquis/game_json.h"
#include "referee/report/json_line.h"
#include "scoring/maquis/shots.h"

namespace sleuth::maquis {
namespace {

Json placesJson(const std::vector<Place>& places) {
  return arrayOf(places, [](Place place) { return idOf(place); });
}

Json goodsJson(const Goods& goods) {
  Json json = Json::object();
  for (const Resource resource : kResources) json[std::string(idOf(resource))] = goods[resource];
  return json;
}

Json missionJson(const State& state, size_t slot) {
  const Progress& progress = state.missions[slot];
  return {{"id", progress.mission->id},
          {"place", idOf(cardOf(slot))},
          {"done", progress.done},
          {"marked", squaresMarked(progress)},
          {"squares", squaresOf(*progress.mission)},
          {"worker_stays", progress.worker_stays},
          {"progress", textOf(describeProgress(state, slot))}};
}

Json offerJson(const Offer& offer) {
  Json json{{"move", typedFormOf(offer.move)}, {"words", textOf(offer.words)}};
  if (offer.warning) json["warning"] = textOf(*offer.warning);
  return json;
}

Json wayJson(const WayHome& way) {
  return {{"worker", idOf(way.worker)},
          {"route", placesJson(way.route)},
          {"blockers", placesJson(way.blockers)},
          {"opening_shots", placesJson(way.opening_shots)}};
}

void addBoard(const State& state, Json& json) {
  const Position position = positionOf(state);
  for (const char* key : {"pawns", "fields", "rooms"}) json[key] = Json::object();
  for (const Place place : kPlaces) {
    const std::string id(idOf(place));
    if (position.pawns[place] != Pawn::kNone) json["pawns"][id] = idOf(position.pawns[place]);
    if (!isEmpty(state.dropped[place])) json["fields"][id] = goodsJson(state.dropped[place]);
    if (state.built[place] != nullptr) json["rooms"][id] = state.built[place]->id;
  }
  json["closed_roads"] = arrayOf(position.closed_roads, [](Road road) {
    return placesJson({road.from, road.to});
  });
  json["ways_home"] = arrayOf(waysHome(state), wayJson);
}

Json workerJson(const WorkerOdds& worker) {
  return {{"place", idOf(worker.place)}, {"safe", worker.safe},   {"cut_off", worker.cut_off},
          {"arrested", worker.arrested}, {"taken", worker.taken}, {"one_shot", worker.one_shot}};
}

}  // namespace

std::string gameToJson(const LoggedGame<Rules>& game, const std::string& file) {
  constexpr Table<Turn, const char*, 6> kTurns{
      {"place_worker", "patrol_card", "actions", "way_home", "meeting_card", "over"}};
  constexpr Table<Ending, const char*, 4> kEndings{{"won", "no_workers", "no_morale", "out_of_time"}};
  const State& state = game.state();
  const char* const result = state.ending == Ending::kWon ? "won" : "lost";
  Json json{
      {"status", state.ending ? result : "playing"},
      {"file", file},
      {"mode", state.mode->id},
      {"seed", state.seed ? Json(*state.seed) : Json()},
      {"turn", kTurns[state.turn]},
      {"ending", state.ending ? Json(kEndings[*state.ending]) : Json()},
      {"day", state.day},
      {"second_pass", state.second_pass},
      {"morale", state.morale},
      {"soldiers", state.soldiers},
      {"workers",
       {{"in_play", workersInPlay(state)},
        {"at_home", state.at_home},
        {"recruits", state.recruits},
        {"arrested", state.arrested}}},
      {"patrols", {{"today", state.patrols_today}, {"drawn", state.patrols_drawn}}},
      {"deck", state.deck},
      {"top_card", state.top_card ? Json(*state.top_card) : Json()},
      {"stock", goodsJson(state.stock)},
      {"supply", goodsJson(supplyOf(state))},
      {"missions", Json::array({missionJson(state, 0), missionJson(state, 1)})},
  };
  addBoard(state, json);
  json["news"] = textsJson(state.news);
  json["prompt"] = textOf(promptOf(state));
  json["moves"] = arrayOf(legalMoves(state), offerJson);
  return lineOf(json);
}

std::string storyToJson(const LoggedGame<Rules>& game) {
  return lineOf({{"story", textsJson(storyOf(game))}});
}

std::string oddsToJson(const Odds& odds, const std::vector<Odds>& choices) {
  const auto choice_json = [](const Odds& choice) {
    Json json = workerJson(choice.workers.back());
    json["all_safe"] = choice.all_safe;
    return json;
  };
  return lineOf({{"workers", arrayOf(odds.workers, workerJson)},
                 {"all_safe", odds.all_safe},
                 {"deals", odds.deals},
                 {"next", arrayOf(choices, choice_json)}});
}

}  // namespace sleuth::maquis
