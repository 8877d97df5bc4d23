#include "scoring/complices/game/game_rules.h"
#include "boardmap/plain_text.h"

#include <nlohmann/json.hpp>

namespace sleuth::complices {
namespace {

using Json = nlohmann::json;

constexpr int kMaxPoints = 100'000;
constexpr size_t kMaxReadings = 12;  // Three prices of a foul, and two directions on each of two sheets.

std::string lineOf(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

// `lookup` gives an optional or a Result.
template <typename Lookup>
auto named(const JsonValue& json, Lookup lookup) {
  const auto found = lookup(json.keyword());
  if (!found) json.reject(message("game.a_known_name", "a name that this Sleuth knows"));
  return *found;
}

bool flagAt(const JsonValue& json, std::string_view key) { return json.find(key) && json.at(key).boolean(); }

std::string textAt(const JsonValue& json, std::string_view key) {
  return json.find(key) ? json.at(key).text() : "";
}

std::vector<std::string> textsAt(const JsonValue& json, std::string_view key) {
  std::vector<std::string> texts;
  if (!json.find(key)) return texts;
  for (const JsonValue& item : json.at(key).items()) texts.push_back(item.text());
  return texts;
}

int numberIn(const JsonValue& json, int least) {
  const int number = json.integer();
  if (number < least || number > kMaxPoints)
    json.reject(message("game.a_range", "from {0} to {1}", least, kMaxPoints));
  return number;
}

// Leaves out what the readers assume, so that a Manor Room says nothing of Relics.
Json withoutDefaults(Json object) {
  for (auto entry = object.begin(); entry != object.end();) {
    const bool assumed =
        *entry == false || (entry->is_string() && entry->get<std::string>().empty()) || entry->empty();
    entry = assumed ? object.erase(entry) : std::next(entry);
  }
  return object;
}

Json toJson(const CountReading& reading) {
  return withoutDefaults(
      {{"fouls", nameOf(reading.fouls)},
       {"start", reading.start},
       {"asteroid_start", reading.asteroid_start},
       {"balance", reading.balance.counted},
       {"lowest", reading.balance.lowest},
       {"highest", reading.balance.highest},
       {"treasure", reading.treasure},
       {"jet_pack", reading.jet_pack},
       {"slot_machines", reading.slot_machines == 0 ? Json() : Json(reading.slot_machines)},
       {"relics", reading.relics}});
}

CountReading readReading(const JsonValue& json) {
  const auto points = [&](std::string_view key) { return numberIn(json.at(key), -kMaxPoints); };
  return {.fouls = named(json.at("fouls"), foulChoiceNamed),
          .start = textAt(json, "start"),
          .asteroid_start = textAt(json, "asteroid_start"),
          .balance = {points("balance"), points("lowest"), points("highest")},
          .treasure = flagAt(json, "treasure"),
          .jet_pack = flagAt(json, "jet_pack"),
          .slot_machines = json.find("slot_machines") ? numberIn(json.at("slot_machines"), 0) : 0,
          .relics = textsAt(json, "relics")};
}

RoomCount readCount(const JsonValue& json) {
  RoomCount count{.level = named(json.at("level"), levelNamed),
                  .by_hand = flagAt(json, "by_hand"),
                  .map_id = textAt(json, "map"),
                  .name = onOneLine(textAt(json, "name")),
                  .asteroid_id = textAt(json, "asteroid"),
                  .case_file = textAt(json, "case"),
                  .relics = textsAt(json, "relics"),
                  .order_in_doubt = flagAt(json, "order_in_doubt")};
  if (count.case_file.find_first_of("/\\:") != std::string::npos || count.case_file == "..") {
    json.at("case").reject(message("game.a_plain_name", "the name of a file in the game's own folder"));
  }
  const std::vector<JsonValue> readings = json.at("readings").items();
  if (readings.size() > kMaxReadings)
    json.at("readings").reject(message("game.few_readings", "at most {0} readings", kMaxReadings));
  for (const JsonValue& item : readings) count.readings.push_back(readReading(item));
  return count;
}

Json toJson(const RoomCounted& event) {
  const RoomCount& count = event.count;
  Json readings = Json::array();
  for (const CountReading& reading : count.readings) readings.push_back(toJson(reading));
  return withoutDefaults({{"event", "count"},
                          {"level", nameOf(count.level)},
                          {"by_hand", count.by_hand},
                          {"map", count.map_id},
                          {"name", count.name},
                          {"asteroid", count.asteroid_id},
                          {"case", count.case_file},
                          {"relics", count.relics},
                          {"order_in_doubt", count.order_in_doubt},
                          {"readings", readings}});
}

Json toJson(const RoomRecounted& event) {
  Json json = toJson(RoomCounted{event.count});
  json.update({{"event", "recount"}, {"room", event.room + 1}});
  return json;
}

Json toJson(const PoliceDrawn& event) { return {{"event", "police"}, {"card", nameOf(event.card)}}; }
Json toJson(const DieRolled& event) {
  return withoutDefaults({{"event", "roll"}, {"face", event.face ? nameOf(*event.face) : ""}});
}
Json toJson(const RelicShown& event) { return withoutDefaults({{"event", "relic"}, {"relic", event.relic}}); }
Json toJson(const FoulsPriced& event) { return {{"event", "fouls"}, {"choice", nameOf(event.choice)}}; }
Json toJson(const StartNamed& event) { return {{"event", "start"}, {"start", event.start}}; }
Json toJson(const Answered& event) { return {{"event", "answer"}, {"yes", event.yes}}; }
Json toJson(TreasureSold /*event*/) { return {{"event", "sell"}}; }
Json toJson(const TreasureKept& event) {
  return withoutDefaults({{"event", "keep"}, {"card", event.card ? nameOf(*event.card) : ""}});
}

}  // namespace

std::string Rules::writeSetup(const Setup& setup) {
  return lineOf({{"level", nameOf(setup.level)},
                 {"daring", setup.daring},
                 {"players", setup.players},
                 {"seed", setup.seed ? Json(*setup.seed) : Json()},
                 {"fouls", nameOf(setup.fouls)},
                 {"close_calls", nameOf(setup.close_calls)},
                 {"box", *parseJson(boxToJson(setup.box))}});
}

GameSetup Rules::readSetup(const JsonValue& json) {
  const std::vector<std::string> players = textsAt(json, "players");
  if (players.size() != 2) json.at("players").reject(message("game.two_players", "two names"));
  return {.level = named(json.at("level"), levelNamed),
          .daring = flagAt(json, "daring"),
          .players = {onOneLine(players[0]), onOneLine(players[1])},
          .seed = json.find("seed") ? std::optional(json.at("seed").integer()) : std::nullopt,
          .fouls = named(json.at("fouls"), foulChoiceNamed),
          .close_calls = named(json.at("close_calls"), closeCallChoiceNamed),
          .box = readBox(json.at("box"))};
}

std::string Rules::writeEvent(const Event& event) {
  return lineOf(std::visit([](const auto& step) { return toJson(step); }, event));
}

GameEvent Rules::readEvent(const JsonValue& json) {
  const std::string kind = json.at("event").keyword();
  if (kind == "police") return PoliceDrawn{named(json.at("card"), policeCardNamed)};
  if (kind == "roll")
    return json.find("face") ? DieRolled{named(json.at("face"), dieFaceNamed)} : DieRolled{};
  if (kind == "relic") return RelicShown{textAt(json, "relic")};
  if (kind == "count") return RoomCounted{readCount(json)};
  if (kind == "recount")
    return RoomRecounted{static_cast<size_t>(numberIn(json.at("room"), 1) - 1), readCount(json)};
  if (kind == "fouls") return FoulsPriced{named(json.at("choice"), foulChoiceNamed)};
  if (kind == "start") return StartNamed{json.at("start").keyword()};
  if (kind == "answer") return Answered{json.at("yes").boolean()};
  if (kind == "sell") return TreasureSold{};
  if (kind != "keep") json.at("event").reject(message("game.a_known_name", "a name that this Sleuth knows"));
  return json.find("card") ? TreasureKept{named(json.at("card"), treasureCardNamed)} : TreasureKept{};
}

}  // namespace sleuth::complices
