#include "scoring/complices/game/prompt.h"

#include <algorithm>

#include "scoring/complices/game/settle.h"
#include "scoring/complices/game/standing.h"
#include "scoring/complices/relics.h"

namespace sleuth::complices {
namespace {

using Options = std::vector<Option>;

// `label`, with the result that the room would then have.
Message withOutcome(const Message& label, const GameSetup& setup, const GameRoom& room) {
  const Settlement settlement = settle(setup, room);
  const auto* result = std::get_if<RoomResult>(&settlement);
  return result == nullptr ? label : message("game.option_gives", "{0}: {1}", label, describe(*result));
}

Options policeOptions(const GameState& state) {
  Options options;
  for (const PoliceCard card : unseenPolice(state)) {
    options.push_back({"police", std::string(nameOf(card)), titleOf(card), PoliceDrawn{card}});
  }
  return options;
}

Options rollOptions(const GameState& state) {
  if (state.setup.seed) return {{"roll", "", message("game.roll", "Roll the die"), DieRolled{}}};
  Options options;
  for (const DieFace face : {DieFace::kNothing, DieFace::kCoin, DieFace::kTreasure}) {
    options.push_back({"roll", std::string(nameOf(face)), titleOf(face), DieRolled{face}});
  }
  return options;
}

Options relicOptions(const GameState& state) {
  const GameRoom& room = roomInHand(state);
  if (room.relics.size() == kRelicCount) return {};
  if (state.setup.seed)
    return {{"relic", "", message("game.next_relic", "Turn up the next Relic"), RelicShown{}}};
  Options options;
  for (const std::string& relic : room.count ? room.count->relics : state.setup.box.relics) {
    if (std::ranges::count(room.relics, relic) == 0) {
      options.push_back({"relic", relic, relicTitleOf(relic), RelicShown{relic}});
    }
  }
  return options;
}

Prompt playPrompt(const GameState& state) {
  const size_t room = state.rooms.size() - 1;
  Prompt prompt{message("game.ask_play",
                        "Play Room {0} of 4: {1} draws in the red glasses, and {2} guides in the blue ones.",
                        room + 1, burglarOf(state.setup, room), guideOf(state.setup, room))};
  if (state.setup.level == Level::kCasino) prompt.options = rollOptions(state);
  if (state.setup.level == Level::kMuseum) prompt.options = relicOptions(state);
  return prompt;
}

Prompt foulPrompt(const GameState& state) {
  Prompt prompt{
      message("game.ask_fouls",
              "The path has a foul that no card excuses. Nothing is ticked until you choose its price.")};
  const std::array<std::pair<FoulChoice, Message>, 3> prices{
      {{FoulChoice::kForgive, message("game.forgive", "Forgive it")},
       {FoulChoice::kStop, message("game.stop", "Stop the path there")},
       {FoulChoice::kScoreNothing, message("game.score_nothing", "Score nothing")}}};
  for (const auto& [choice, label] : prices) {
    GameRoom room = roomInHand(state);
    room.fouls = choice;
    if (openReadings(room).empty()) continue;
    prompt.options.push_back(
        {"choose", std::string(nameOf(choice)), withOutcome(label, state.setup, room), FoulsPriced{choice}});
  }
  return prompt;
}

Prompt startPrompt(const GameState& state) {
  const bool on_asteroid = state.stage == Stage::kAsteroidStart;
  Prompt prompt{on_asteroid
                    ? message("game.ask_asteroid_start",
                              "The photo does not show which way the Asteroid's line was drawn, and here "
                              "it matters. With that sheet upright, where did it begin?")
                    : message("game.ask_start",
                              "The photo does not show which way the line was drawn, and here it matters. "
                              "With the sheet upright, where did it begin?")};
  for (const CountReading& reading : openReadings(roomInHand(state))) {
    const std::string& start = on_asteroid ? reading.asteroid_start : reading.start;
    if (std::ranges::count(prompt.options, start, &Option::word) > 0) continue;
    GameRoom room = roomInHand(state);
    (on_asteroid ? room.asteroid_start : room.start) = start;
    prompt.options.push_back(
        {"choose", start, withOutcome(startLabel(start), state.setup, room), StartNamed{start}});
  }
  return prompt;
}

Option answerOption(const GameState& state, bool yes, const Message& label) {
  GameRoom room = roomInHand(state);
  room.answer = yes;
  return {"choose", yes ? "yes" : "no", withOutcome(label, state.setup, room), Answered{yes}};
}

Prompt extraRollsPrompt(const GameState& state) {
  const GameRoom& room = roomInHand(state);
  return {message("game.ask_extra_rolls",
                  "There are more rolls ({0}) than slot machines touched ({1}). Do the extra rolls stand?",
                  room.rolls.size(), openReadings(room).front().slot_machines),
          {answerOption(state, false, message("game.drop_rolls", "No, drop them")),
           answerOption(state, true, message("game.keep_rolls", "Yes, they stand"))}};
}

Prompt relicsWonPrompt(const GameState& state) {
  return {relicsFitMap(roomInHand(state))
              ? message("game.ask_relics_order",
                        "The path touches every Relic, but seems not to follow the cards. It meets itself or "
                        "breaks, so its order may be misread. Did you validate all four?")
              : message("game.ask_relics_names",
                        "The cards do not name this map's four Relics, so their order cannot be checked. Did "
                        "you validate all four?"),
          {answerOption(state, true, message("game.yes", "Yes")),
           answerOption(state, false, message("game.no", "No"))}};
}

Prompt treasurePrompt(const GameState& state) {
  Prompt prompt{state.rooms.size() == kRoomsPerLevel && state.rooms.back().count
                    ? message("game.ask_last_treasure",
                              "You won the Treasure. No Room is left to use a card in, so sell it.")
                    : message("game.ask_treasure",
                              "You won the Treasure. Before you look at the card: sell it, or keep it?"),
                {{"sell", "", message("game.sell", "Sell it unseen, for {0} spaces", kSoldTreasureSpaces),
                  TreasureSold{}}}};
  if (state.setup.seed) {
    prompt.options.push_back(
        {"keep", "", message("game.keep", "Keep it, to use once in each later Room"), TreasureKept{}});
    return prompt;
  }
  for (const TreasureCard card : unseenTreasures(state)) {
    prompt.options.push_back({"keep", std::string(nameOf(card)),
                              message("game.keep_card", "Keep it: it is {0}", titleOf(card)),
                              TreasureKept{card}});
  }
  return prompt;
}

Prompt policeChangedPrompt(const GameState& state) {
  const size_t number = state.in_hand + 1;
  const std::optional<PoliceCard> card = roomInHand(state).police;
  const Option stay{"choose", "no", message("game.police_stays", "Leave Room {0} as it was", number),
                    Answered{false}};
  if (card) {
    return {
        message("game.ask_police_gone",
                "With that ruling the last ticked space before Room {0} was no red coin, so {1} should not "
                "have come.",
                number, titleOf(*card)),
        {stay,
         {"choose", "yes", message("game.police_goes", "Take {0} back", titleOf(*card)), Answered{true}}}};
  }
  return {
      message("game.ask_police_due",
              "With that ruling the last ticked space before Room {0} was a red coin, so the Police should "
              "have come.",
              number),
      {stay, {"choose", "yes", message("game.police_comes", "Give it a Police card"), Answered{true}}}};
}

Message outcomeOf(const GameState& state) {
  const std::vector<int>& stars = trackOf(state.setup).stars;
  if (starsOf(state) == 0) {
    return message("game.lost", "The game is lost: you reached space {0}, and the first star is on {1}.",
                   lootOf(state), stars.front());
  }
  return message("game.won", "The game is won, with a loot of {0} and {1} of {2} stars.", lootOf(state),
                 starsOf(state), stars.size());
}

Prompt stagePrompt(const GameState& state) {
  switch (state.stage) {
    case Stage::kPolice:
      return {message("game.ask_police",
                      "The last ticked space is a red coin. Turn up a Police card: which is it?"),
              policeOptions(state)};
    case Stage::kPlay:
      return playPrompt(state);
    case Stage::kFouls:
      return foulPrompt(state);
    case Stage::kStart:
    case Stage::kAsteroidStart:
      return startPrompt(state);
    case Stage::kRoll:
      return {message("game.ask_roll", "The path touches a slot machine, so the guide must roll."),
              rollOptions(state)};
    case Stage::kExtraRolls:
      return extraRollsPrompt(state);
    case Stage::kRelic:
      return {message("game.ask_relic", "The path touches every Relic. Which was Relic card {0} of 4?",
                      roomInHand(state).relics.size() + 1),
              relicOptions(state)};
    case Stage::kRelicsWon:
      return relicsWonPrompt(state);
    case Stage::kNoAsteroid:
      return {
          message("game.ask_asteroid",
                  "The path touches the Jet pack, but no Asteroid was scored. Did the guide leave it blank? "
                  "If not, score the Room again with it."),
          {answerOption(state, true, message("game.asteroid_blank", "Yes, it is blank"))}};
    case Stage::kTreasure:
      return treasurePrompt(state);
    case Stage::kPoliceChanged:
      return policeChangedPrompt(state);
    case Stage::kRecount:
      return {message("game.ask_recount", "Its Police card has changed. Count it again.")};
    case Stage::kOver:
      break;
  }
  return {outcomeOf(state)};
}

}  // namespace

Prompt promptOf(const GameState& state) {
  Prompt prompt = stagePrompt(state);
  const bool looks_back = state.in_hand + 1 < state.rooms.size() || state.stage == Stage::kRecount;
  if (looks_back && state.stage != Stage::kPoliceChanged)
    prompt.question =
        message("game.back_to_room", "Back to Room {0}. {1}", state.in_hand + 1, prompt.question);
  return prompt;
}

Message startLabel(const std::string& start) {
  if (start == "left") return message("game.start_left", "At its left end");
  if (start == "right") return message("game.start_right", "At its right end");
  if (start == "top") return message("game.start_top", "At its upper end");
  return message("game.start_bottom", "At its lower end");
}

Message summaryOf(const GameState& state) {
  const Message title = titleOf(Challenge{state.setup.level, state.setup.daring});
  const Message first = burglarOf(state.setup, 0);
  const Message second = guideOf(state.setup, 0);
  if (state.stage == Stage::kOver) {
    return message("game.summary_over", "{0}, {1} and {2}. {3}", title, first, second, outcomeOf(state));
  }
  return message("game.summary", "{0}, {1} and {2}. Room {3} of 4, with a loot of {4}.", title, first, second,
                 state.rooms.size(), lootOf(state));
}

Message describe(const RoomResult& result) {
  const int total = result.total.counted;
  const Message spaces =
      total == 1 ? message("game.one_space", "1 space") : message("game.spaces", "{0} spaces", total);
  return result.treasure ? message("game.spaces_and_treasure", "{0} and the Treasure", spaces) : spaces;
}

Message effectOf(PoliceCard card) {
  const std::array effects{message("card.shh_effect", "The burglar must stay silent."),
                           message("card.dangerous_laser_effect", "Each laser touched costs 3, not 1."),
                           message("card.sharp_sleuth_effect", "Lose 1 whenever the line runs into itself.")};
  return effects.at(static_cast<size_t>(card));
}

Message effectOf(TreasureCard card) {
  const std::array effects{
      message("card.spiked_gloves_effect", "Draw through a wall or a black-edged object, once."),
      message("card.skeleton_key_effect", "You are out if the line ends on any coin."),
      message("card.spring_shoes_effect", "Jump once: lift the marker on a coin, and land on a coin."),
      message("card.cloud_box_effect",
              "When you count, lay this card on the Room. Laser touches under it are free.")};
  return effects.at(static_cast<size_t>(card));
}

}  // namespace sleuth::complices
