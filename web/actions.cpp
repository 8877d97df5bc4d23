#include <fmt/core.h>

#include "boardmap/json_reader.h"
#include "mapping/review/map_picture.h"
#include "referee/case/case_actions.h"
#include "scoring/maquis/town.h"
#include "web/view.h"

// What the page asks for on the strength of a view: its actions and its pictures.
namespace sleuth::phone {
namespace {

struct Action {
  std::string verb;
  std::uint64_t seen = 0;
  std::string name;
  std::string note;
  bool on = false;
  PointMm share;                     // Of the picture's width and height.
  std::optional<maquis::Pawn> pawn;  // These two are empty to withdraw a ruling.
  std::optional<int> day;
};

tl::unexpected<Message> unknownAction() {
  return failure("bad_call.action", "Sleuth does not know what the page asked for. Load the page again.");
}

Action actionIn(const JsonValue& root) {
  Action action{root.at("do").text(), static_cast<std::uint64_t>(root.at("seen").integer())};
  if (const auto name = root.find("name")) action.name = name->text();
  if (const auto note = root.find("note")) action.note = note->text();
  const std::optional<JsonValue> value = root.find("value");
  if (!value) return action;
  if (action.verb == "day") {
    action.day = value->integer();
    if (*action.day < 0 || *action.day > maquis::town().last_day_space)
      throw JsonFault(unknownAction().value());
  } else if (action.verb == "footprints") {
    action.share = {std::clamp(value->point().x, 0.0, 1.0), std::clamp(value->point().y, 0.0, 1.0)};
  } else if (action.verb == "pawn") {
    const auto index = std::ranges::find(kPawnNames, value->text()) - kPawnNames.begin();
    if (index == std::ssize(kPawnNames)) throw JsonFault(unknownAction().value());
    action.pawn = static_cast<maquis::Pawn>(index);
  } else {
    action.on = value->boolean();
  }
  return action;
}

Result<complices::Cards> withCard(complices::Cards cards, const std::string& name, bool on) {
  if (name == "late") {
    cards.late = on;
  } else if (name == "rolled") {
    cards.rolled_coins = on ? 1 : 0;
  } else if (const auto police = complices::policeCardNamed(name)) {
    cards.police = on ? std::optional(*police) : std::nullopt;
  } else if (const auto treasure = complices::treasureCardNamed(name)) {
    cards.treasures.erase(*treasure);
    if (on) cards.treasures.insert(*treasure);
  } else {
    return unknownAction();
  }
  return cards;
}

Result<Case> changed(const Case& before, const Action& action) {
  if (action.verb == "card") {
    return withCard(before.current.cards, action.name, action.on)
        .and_then([&](const complices::Cards& cards) { return setCards(before, cards); });
  }
  if (action.verb == "rule" || action.verb == "withdraw") {
    const Result<complices::Matter> matter = matterNamed(before.current.verdict, action.name);
    if (!matter) return failure(matter.error());
    const complices::Ruling ruling = rulingOn(*matter, action.on, action.note);
    return action.verb == "rule" ? rule(before, ruling) : withdraw(before, ruling);
  }
  complices::Choices choices = before.current.rulings.choices;
  if (action.verb == "start") {
    choices.started_at = action.name;
  } else if (action.verb == "asteroid_start") {
    choices.asteroid_started_at = action.name;
  } else if (const auto price = complices::foulChoiceNamed(action.name); price && action.verb == "fouls") {
    choices.fouls = *price;
  } else {
    return unknownAction();
  }
  return setChoices(before, choices);
}

Result<void> ruleOnBoard(Table& table, const Action& action) {
  const std::shared_ptr<const ReadBoard> board = table.state().board;
  if (!board) return stale();
  maquis::BoardRulings rulings = board->options.rulings;
  if (action.verb == "day") {
    rulings.day = action.day;
  } else if (const auto place = maquis::placeWithId(action.name); place && !isMissionCard(*place)) {
    rulings.pawns.erase(*place);
    if (action.pawn) rulings.pawns[*place] = *action.pawn;
  } else {
    return unknownAction();
  }
  return table.ruleOnBoard(rulings, action.seen);
}

tl::unexpected<Message> noPicture() { return failure("not_found.picture", "There is no such picture."); }

// One layer of a matter's crops, with the two ends of a path one over the other.
Result<cv::Mat3b> cropOf(Gallery& gallery, const Case& source, const complices::Matter& matter,
                         size_t layer) {
  const Result<std::vector<Crop>> crops = gallery.crops(source, matter);
  if (!crops) return failure(crops.error());
  cv::Mat3b column;
  for (const Crop& crop : *crops)
    column.push_back(std::array{crop.photo, crop.blank, crop.measured}.at(layer));
  if (column.empty()) return noPicture();
  return column;
}

Result<cv::Mat3b> roomPicture(Gallery& gallery, const Case& source, std::string_view name) {
  if (name == "sheet/0") return gallery.markedSheet(source, complices::Sheet::kRoom);
  if (name == "sheet/1" && source.asteroid) return gallery.markedSheet(source, complices::Sheet::kAsteroid);
  for (const complices::Matter& matter : mattersOf(source.current.verdict)) {
    for (size_t layer = 0; layer < cropTitles().size(); ++layer) {
      if (name == fmt::format("crop/{}/{}", layer, hexOf(matter.name)))
        return cropOf(gallery, source, matter, layer);
    }
  }
  return noPicture();
}

}  // namespace

Result<void> act(Table& table, std::string_view action_json) {
  const Result<Action> action = readJson(action_json, "action", actionIn);
  if (!action) return unknownAction();
  const std::string& verb = action->verb;
  if (verb == "pawn" || verb == "day") return ruleOnBoard(table, *action);
  if (verb == "keep") return table.keepBlank(action->name, action->seen);
  if (verb == "accept") return table.giveToGame(action->seen);
  const TableState state = table.state();
  if (verb == "footprints" && state.blank) {
    const SizeMm size = state.blank->map.size;
    return table.markFootprints({action->share.x * size.width, action->share.y * size.height}, action->seen);
  }
  if (action->seen != state.room.revision || (verb == "card" && state.situation.cards_fixed)) return stale();
  if (verb == "undo" || verb == "redo") {
    if (!(verb == "undo" ? table.session().undo() : table.session().redo())) return stale();
    return {};
  }
  return table.session().change([&](const Case& before) { return changed(before, *action); }, action->seen);
}

Result<cv::Mat3b> pictureNamed(Table& table, std::string_view name) {
  constexpr std::string_view kPlace = "place/";
  const TableState state = table.state();
  for (size_t i = 0; i < kLegend.size(); ++i) {
    if (name == fmt::format("sign/{}", i)) return legendSign(kLegend.at(i));
  }
  if (name == "blank" && state.blank) return drawMapPicture(state.blank->blank, state.blank->map);
  if (name == "footprints" && state.blank) return drawFootprints(*state.blank);
  if (name == "board" && state.board) return markedBoard(state.board->report);
  if (name.starts_with(kPlace) && state.board) {
    cv::Mat3b crop = boardCrop(state.board->report.photo, std::string(name.substr(kPlace.size())));
    if (!crop.empty()) return crop;
  }
  if (!state.room.current) return noPicture();
  return roomPicture(table.gallery(), *state.room.current, name);
}

}  // namespace sleuth::phone
