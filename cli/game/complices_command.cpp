#include <algorithm>

#include "cli/commands.h"
#include "cli/game/complices_commands.h"
#include "platform/games/owned_box.h"

namespace sleuth::cli {
namespace {

using namespace complices;

struct NewCall : GameCall {
  std::string level;
  bool daring = false;
  std::vector<std::string> players;
  std::string seed;
  bool real_cards = false;
  std::string fouls = "undecided";
  std::string close_calls = "measured";
};

Result<GameSetup> setupFor(const NewCall& call) {
  if (call.players.size() > 2)
    return failure("wrong_call.players", "Complices is for two. Give --player at most twice.");
  if (call.real_cards && !call.seed.empty())
    return failure("wrong_call.seed_and_cards", "Give either --seed or --real-cards.");
  const Result<Box> box = loadOwnedBox();
  if (!box) return failure(box.error());
  const Result<int> seed = seedFrom(call.seed);
  if (!seed) return failure(seed.error());
  const Challenge challenge =
      call.level.empty() ? complicesRecords().suggested : Challenge{levelNamed(call.level).value()};
  GameSetup setup{.level = challenge.level,
                  .daring = challenge.daring || call.daring,
                  .seed = call.real_cards ? std::nullopt : std::optional(*seed),
                  .fouls = foulChoiceNamed(call.fouls).value(),
                  .close_calls = closeCallChoiceNamed(call.close_calls).value(),
                  .box = *box};
  std::ranges::copy(call.players, setup.players.begin());
  return setup;
}

Command newCommand() {
  const auto call = std::make_shared<NewCall>();
  return {.name = "new",
          .summary = "Start a game",
          .arguments = withGameArguments(
              {{"--level", &call->level, "The Level (default: the one after your last win)", "LEVEL",
                namesOf(kLevels)},
               {"--daring", &call->daring, "Use the Hideout's other face"},
               {"--player", &call->players, "A player; give it twice, the first burglar first", "NAME"},
               {"--seed", &call->seed, "Fixes the cards and rolls (default: a new one)", "N"},
               {"--real-cards", &call->real_cards, "Use your own cards and die, and enter what comes up"},
               {"--fouls",
                &call->fouls,
                "The price of a foul (default: ask each time)",
                "CHOICE",
                {"forgive", "stop", "score-nothing"}},
               {"--close-calls",
                &call->close_calls,
                "Which way doubt goes (default: measured)",
                "CHOICE",
                {"measured", "for", "against"}}},
              *call),
          .run = [call] { return kComplicesFace.begin(*call, setupFor(*call)); }};
}

using MakeEvent = Result<GameEvent> (*)(const std::string& word, const GameState& state);

// A step that takes at most one word, which `argument` describes if it has a name.
Command stepCommand(std::string name, std::string summary, Argument argument, MakeEvent make) {
  struct Call : GameCall {
    std::string word;
  };
  const auto call = std::make_shared<Call>();
  argument.target = &call->word;
  std::vector<Argument> own;
  if (!argument.name.empty()) own.push_back(std::move(argument));
  return {.name = std::move(name),
          .summary = std::move(summary),
          .arguments = withGameArguments(std::move(own), *call),
          .run = [call, make] {
            return kComplicesFace.step(*call,
                                       [&](const GameState& state) { return make(call->word, state); });
          }};
}

Result<GameEvent> policeEvent(const std::string& word, const GameState& /*state*/) {
  return PoliceDrawn{policeCardNamed(word).value()};
}

Result<GameEvent> rollEvent(const std::string& word, const GameState& state) {
  if (word.empty()) return DieRolled{};
  if (const std::optional<DieFace> face = dieFaceNamed(word)) return DieRolled{face};
  const std::vector<DieFace>& die = state.setup.box.die;
  if (const Result<int> pips = wholeNumber(word, "FACE", 1, static_cast<int>(die.size())))
    return DieRolled{die[*pips - 1]};
  return failure("wrong_call.face",
                 R"("{0}" is no face. Type nothing, coin or treasure, or a number from 1 to {1}.)", word,
                 die.size());
}

Result<GameEvent> relicEvent(const std::string& word, const GameState& /*state*/) { return RelicShown{word}; }

Result<GameEvent> chosenEvent(const std::string& word, const GameState& state) {
  const Prompt prompt = promptOf(state);
  for (const Option& option : prompt.options) {
    if (option.word == word) return option.event;
  }
  return failure("against_rules.not_an_answer",
                 R"("{0}" is no answer now. {1} 'sleuth game show' lists what you can type.)", word,
                 prompt.question);
}

Result<GameEvent> sellEvent(const std::string& /*word*/, const GameState& /*state*/) {
  return TreasureSold{};
}

Result<GameEvent> keepEvent(const std::string& word, const GameState& /*state*/) {
  return word.empty() ? TreasureKept{} : TreasureKept{treasureCardNamed(word).value()};
}

Command recordsCommand() {
  const auto json = std::make_shared<bool>(false);
  return {.name = "records",
          .summary = "Show the best loot of each Level, and which to play next",
          .arguments = {jsonArgument(*json)},
          .run = [json] {
            showRecords(complicesRecords(), *json);
            return ExitCode::kDone;
          }};
}

Command gameCommand() {
  std::vector<Command> commands = kComplicesFace.withCommonCommands(
      {newCommand(), gameScoreCommand(), gameCountCommand(),
       stepCommand("police", "Enter the real Police card that you turned up",
                   {.name = "CARD", .help = "The card", .choices = namesOf(kPoliceCards), .required = true},
                   policeEvent),
       stepCommand("roll", "Roll the Casino's die, or enter a real roll",
                   {.name = "FACE", .help = "With a real die: nothing, coin, treasure, or its number"},
                   rollEvent),
       stepCommand("relic", "Turn up the Museum's next Relic card, or enter a real one",
                   {.name = "RELIC", .help = "With real cards: its name, such as vase"}, relicEvent),
       stepCommand(
           "choose", "Answer the game's question",
           {.name = "ANSWER",
            .help = "The answer",
            .choices = {"forgive", "stop", "score-nothing", "left", "right", "top", "bottom", "yes", "no"},
            .required = true},
           chosenEvent),
       stepCommand("sell", "Sell the Treasure unseen", {}, sellEvent),
       stepCommand("keep", "Keep the Treasure card",
                   {.name = "CARD",
                    .help = "With real cards: the one that you took",
                    .choices = namesOf(kTreasureCards)},
                   keepEvent)});
  commands.push_back(recordsCommand());
  commands.push_back(gameBoxCommand());
  return {.name = "game",
          .summary = "Play a whole game of Complices",
          .details = R"(Start with:  sleuth game new --player Ada --player Bo
Each step is saved, and says what to type next.

Exit code: 0 done, 1 the rules or the photo do not allow it, 2 a wrong call or a bad file.)",
          .subcommands = std::move(commands)};
}

const Listing kListing(30, gameCommand);

}  // namespace
}  // namespace sleuth::cli
