#include <nlohmann/json.hpp>
#include <span>

#include "boardmap/map_json.h"
#include "referee/case/case_values.h"
#include "referee/table/journal.h"
#include "referee/table/parts.h"
#include "scoring/maquis/town.h"

// One step of the Table as JSON. Pictures and cases are files of their own.
namespace sleuth::table {
namespace {

using complices::Moment;
using Json = nlohmann::ordered_json;

constexpr std::string_view kStepFormat = "sleuth-table-step";
constexpr int kStepVersion = 1;

// In the order of their enumerations.
constexpr std::array<std::string_view, 8> kPhaseNames{"ready",   "looking", "glasses", "stealing",
                                                      "untimed", "time-up", "asking",  "counting"};
constexpr std::array<std::string_view, 5> kStageNames{"none", "awaits-photo", "corners", "map", "box"};
constexpr std::array<std::string_view, 3> kShelfNames{"library", "bundled", "elsewhere"};

void require(bool sound, const JsonValue& json) {
  if (!sound) json.reject(message("game.a_known_name", "a name that this Sleuth knows"));
}

template <typename Enum>
Enum named(const JsonValue& json, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, json.text());
  require(found != names.end(), json);
  return static_cast<Enum>(found - names.begin());
}

// These are too large for JsonValue::integer, and well within what a double holds exactly.
std::int64_t largeNumber(const JsonValue& json) {
  constexpr double kMost = 9e15;
  require(json.number() >= 0 && json.number() <= kMost, json);
  return static_cast<std::int64_t>(json.number());
}

Json fileOrNull(const auto& value, Journal& journal) { return value ? Json(journal.fileOf(value)) : Json(); }

PictureBytes pictureAt(const JsonValue& json, std::string_view key, Journal& journal) {
  return json.find(key) ? journal.pictureIn(json.at(key)) : nullptr;
}

BoardMap mapIn(const JsonValue& json) { return orThrow(parseMap(json.at("map").text(), "map")); }

Json toJson(const RoomState& state, Journal& journal) {
  const complices::Heist& heist = state.heist;
  Json cases;
  for (const LaidCase& laid : state.cases)
    cases.push_back({{"case", fileOrNull(laid.source, journal)}, {"number", laid.number}});
  return {{"game", state.game ? Json(logToJson(state.game->log())) : Json()},
          {"game_file", state.game_file},
          {"is_record", state.is_record},
          {"phase", kPhaseNames.at(static_cast<size_t>(heist.phase))},
          {"ends_at_ms", heist.ends_at.count()},
          {"paused_at_ms", heist.paused_at ? Json(heist.paused_at->count()) : Json()},
          {"late", heist.late},
          {"cases", cases},
          {"shown", state.shown},
          {"turned_cards", state.turned_cards}};
}

RoomState readRoomState(const JsonValue& root, Journal& journal) {
  RoomState state{.game_file = root.at("game_file").text(),
                  .is_record = root.at("is_record").boolean(),
                  .heist = {.phase = named<complices::Phase>(root.at("phase"), kPhaseNames),
                            .ends_at = Moment(largeNumber(root.at("ends_at_ms"))),
                            .late = root.at("late").boolean()},
                  .shown = static_cast<size_t>(root.at("shown").integer())};
  if (const auto paused = root.find("paused_at_ms")) state.heist.paused_at = Moment(largeNumber(*paused));
  if (const auto game = root.find("game"))
    state.game = orThrow(Game::replayed(orThrow(parseLog(game->text(), "game")), "game"));
  const std::vector<JsonValue> cases = root.at("cases").items();
  if (const std::optional<JsonValue> turned = root.find("turned_cards")) {
    for (const JsonValue& card : turned->items()) state.turned_cards.insert(card.text());
  }
  require(cases.size() == state.cases.size() && state.shown <= kAlone, root.at("shown"));
  require(state.game || (state.shown == kAlone && state.heist.phase == complices::Phase::kReady),
          root.at("phase"));
  for (size_t place = 0; place < cases.size(); ++place) {
    if (const auto name = cases[place].find("case"))
      state.cases[place] = {journal.caseIn(*name),
                            static_cast<std::uint64_t>(largeNumber(cases[place].at("number")))};
  }
  return state;
}

// What the players said is stored as the actions that say it.
Json toJson(const BoardState& state, Journal& journal) {
  if (!state.seen) return Json::object();
  Json said = Json::array();
  for (const auto& [place, pawn] : state.rulings.pawns)
    said.push_back({"pawn", idOf(place), kPawnNames.at(static_cast<size_t>(pawn))});
  if (state.rulings.day) said.push_back({"day", "", std::to_string(*state.rulings.day)});
  for (const maquis::Place place : state.circumstances.extra_safe_houses.list())
    said.push_back({"home", idOf(place), ""});
  for (const maquis::Road road : state.circumstances.closed_roads)
    said.push_back({"road", idOf(road.from), idOf(road.to)});
  for (const maquis::Place place : state.circumstances.workers_on_missions.list())
    said.push_back({"mission", idOf(place), ""});
  said.push_back({"compare", "", switched(state.compared)});
  return {{"map", mapToJson(state.seen->map)},
          {"flat", journal.fileOf(state.seen->flat)},
          {"observation", toStored(state.seen->observation)},
          {"number", state.number},
          {"said", said}};
}

BoardState readBoardState(const JsonValue& root, Journal& journal) {
  if (!root.find("map")) return {};
  SeenBoard seen{mapIn(root), journal.pictureIn(root.at("flat"))};
  readStored(root.at("observation"), seen.observation);
  BoardState state{std::make_shared<const SeenBoard>(std::move(seen)),
                   static_cast<std::uint64_t>(largeNumber(root.at("number")))};
  for (const JsonValue& said : root.at("said").items()) {
    const std::vector<JsonValue> words = said.items();
    require(words.size() == 3, said);
    const auto verb = named<Verb>(words[0], kVerbNames);
    state = orThrow(applied(
        state, {.verb = verb, .name = words[1].text(), .value = words[2].text(), .about = state.number}));
  }
  return state;
}

Json toJson(const SheetState& state, Journal& journal) {
  Json json{{"stage", kStageNames.at(static_cast<size_t>(state.stage))},
            {"number", state.number},
            {"of_board", state.of_board},
            {"played", fileOrNull(state.played, journal)},
            {"photo", fileOrNull(state.photo, journal)},
            {"known_name", state.known_name},
            {"known_file", state.known_file},
            {"map", state.blank ? Json(mapToJson(state.map)) : Json()},
            {"blank", fileOrNull(state.blank, journal)},
            {"warnings", toStored(state.warnings)}};
  if (state.stage == SheetStage::kBox)
    json.update({{"slot", state.slot}, {"tool", state.tool}, {"skipped", state.skipped}});
  if (state.fault) json["fault"] = toStored(std::vector{*state.fault});
  if (const std::optional<KeptMap>& kept = state.kept) {
    json["kept"] = {{"map", mapToJson(kept->map)},
                    {"blank", journal.fileOf(kept->blank)},
                    {"file", kept->file},
                    {"shelf", kShelfNames.at(static_cast<size_t>(kept->shelf))}};
  }
  return json;
}

SheetState readSheetState(const JsonValue& root, Journal& journal) {
  SheetState state{.stage = named<SheetStage>(root.at("stage"), kStageNames),
                   .number = static_cast<std::uint64_t>(largeNumber(root.at("number"))),
                   .of_board = root.at("of_board").boolean(),
                   .played = pictureAt(root, "played", journal),
                   .photo = pictureAt(root, "photo", journal),
                   .known_name = root.at("known_name").text(),
                   .known_file = root.at("known_file").text(),
                   .blank = pictureAt(root, "blank", journal)};
  require((state.stage != SheetStage::kCorners || state.photo) &&
              (state.stage != SheetStage::kMap || state.blank),
          root.at("stage"));
  if (state.blank) state.map = mapIn(root);
  readStored(root.at("warnings"), state.warnings);
  if (state.stage == SheetStage::kBox) {
    state.slot = root.at("slot").text();
    state.tool = root.at("tool").text();
    for (const JsonValue& icon : root.at("skipped").items()) state.skipped.push_back(icon.text());
  }
  if (const auto fault = root.find("fault")) {
    std::vector<Message> faults;
    readStored(*fault, faults);
    require(faults.size() == 1, *fault);
    state.fault = faults.front();
  }
  if (const auto kept = root.find("kept")) {
    state.kept = {mapIn(*kept), journal.pictureIn(kept->at("blank")), kept->at("file").text(),
                  named<KeptMap::Shelf>(kept->at("shelf"), kShelfNames)};
  }
  return state;
}

}  // namespace

std::string stepToJson(const PartState& state, Journal& journal) {
  Json root{{"format", kStepFormat}, {"version", kStepVersion}};
  root.update(std::visit([&](const auto& part) { return toJson(part, journal); }, state));
  return root.dump(-1, ' ', false, Json::error_handler_t::replace);
}

PartState readStep(Part part, const JsonValue& root, Journal& journal) {
  readHeader(root, kStepFormat, kStepVersion);
  if (part == Part::kRoom) return readRoomState(root, journal);
  if (part == Part::kBoard) return readBoardState(root, journal);
  return readSheetState(root, journal);
}

}  // namespace sleuth::table
