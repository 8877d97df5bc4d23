#include "referee/table/forms.h"

#include "referee/table/parts.h"
#include "scoring/complices/game/standing.h"

namespace sleuth::table {
namespace {

using namespace complices;

constexpr int kMostOfAKind = 999;

// For each field its number, or 0 for one of free text.
Result<std::map<std::string, int>> numbersIn(const std::vector<std::string>& typed, const Form& form) {
  if (typed.size() != form.fields.size()) return unknownAction();
  std::map<std::string, int> numbers;
  for (size_t i = 0; i < typed.size(); ++i) {
    const Field& field = form.fields[i];
    if (!field.is_count && field.options.empty()) continue;
    const std::optional<int> number =
        numberIn(typed[i], field.is_count ? kMostOfAKind : static_cast<int>(field.options.size()) - 1);
    if (!number)
      return failure("bad_call.measure", R"("{0}" will not do for this: {1}.)", typed[i], field.title);
    numbers[field.id] = *number;
  }
  return numbers;
}

}  // namespace

// The options of the last two are in the order of FoulChoice and CloseCallChoice.
Form setupForm() {
  Field level{"level", message("play.level", "Level"), "0"};
  for (const Level each : kLevels) level.options.push_back(titleOf(each));
  return {{.id = "setup",
           .choices = {{"begin",
                        message("play.start_game", "Start the game"),
                        {Verb::kBegin, std::string(kFromForm)},
                        Choice::Kind::kMain}}},
          {{"burglar", message("play.first_burglar", "Who draws first?")},
           {"guide", message("play.first_guide", "Who guides first?")},
           level,
           {"daring",
            message("play.hideout", "The Hideout"),
            "0",
            {message("box.normal", "Normal"), message("play.daring", "Daring Mode")}},
           {"cards",
            message("play.cards", "Cards and die"),
            "0",
            {message("play.cards_drawn", "Sleuth draws and rolls"),
             message("play.cards_real", "We use our own")}},
           {"fouls",
            message("play.fouls", "Through a wall, or marker lifted"),
            "0",
            {message("play.fouls_ask", "Ask each time"), message("game.forgive", "Forgive it"),
             message("game.stop", "Stop the path there"), message("game.score_nothing", "Score nothing")}},
           {"close_calls",
            message("play.close_calls", "Close calls"),
            "0",
            {message("play.close_measured", "As measured"), message("play.close_for", "In our favour"),
             message("play.close_against", "Against us")}}}};
}

Result<GameSetup> setupFrom(const std::string& lines, const GameStore& games) {
  const std::vector<std::string> typed = linesOf(lines);
  return numbersIn(typed, setupForm()).map([&](const std::map<std::string, int>& picked) {
    return games.renewed({.level = static_cast<Level>(picked.at("level")),
                          .daring = picked.at("daring") == 1,
                          .players = {typed[0], typed[1]},
                          .seed = picked.at("cards") == 0 ? std::optional(1) : std::nullopt,
                          .fouls = static_cast<FoulChoice>(picked.at("fouls")),
                          .close_calls = static_cast<CloseCallChoice>(picked.at("close_calls"))});
  });
}

Form handCountForm(const GameState& game, bool late, std::uint64_t about) {
  const Action tick{.verb = Verb::kStep, .name = std::string(kFromForm), .about = about};
  Form form{{"by_hand",
             message("play.by_hand", "Count by hand"),
             {message("play.hand_how",
                      "Sleuth applies the Police card and the last roll. Count an "
                      "Asteroid's lasers, but none under the Cloud Box.")},
             {{"tick", message("play.tick", "Tick the Hideout"), tick, Choice::Kind::kMain}}},
            {{"coins", message("play.hand_coins", "Coins touched"), "0", {}, true},
             {"lasers", message("play.hand_lasers", "Lasers touched"), "0", {}, true}}};
  if (roomInHand(game).police == PoliceCard::kSharpSleuth)
    form.fields.push_back({"overlaps", message("play.hand_overlaps", "Overlaps"), "0", {}, true});
  form.fields.push_back({"late",
                         message("play.hand_time", "The hourglass"),
                         late ? "1" : "0",
                         {message("play.in_time", "Out in time"), message("play.late", "Too late")}});
  if (game.setup.level != Level::kCasino) {
    form.fields.push_back(
        {"treasure",
         message("play.hand_treasure", "The Treasure"),
         "0",
         {message("play.no_treasure", "No Treasure"), message("play.treasure_won", "Treasure won")}});
  }
  return form;
}

Result<RoomCount> handCountFrom(const std::string& lines, const GameState& game) {
  return numbersIn(linesOf(lines), handCountForm(game, false, 0)).map([&](std::map<std::string, int> typed) {
    return countByHand(
        {{}, typed["coins"], typed["lasers"], typed["overlaps"], typed["late"] == 0, typed["treasure"] == 1},
        game.setup.level, cardsOf(game));
  });
}

}  // namespace sleuth::table
