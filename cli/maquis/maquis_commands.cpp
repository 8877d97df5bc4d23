#include "cli/maquis/maquis_commands.h"

#include <memory>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/maquis/playing.h"
#include "cli/maquis/table_text.h"
#include "referee/maquis/game_json.h"
#include "scoring/maquis/words.h"

namespace sleuth::cli {
namespace {

using maquis::Game;
using maquis::Verb;
using Words = std::vector<std::string>;

struct NewCall : GameCall {
  std::string mode = "normal";
  Words missions;
  std::string stars;
  std::string seed;
  bool real_deck = false;
};

Result<maquis::Setup> setupFor(const NewCall& call) {
  const Result<int> seed = seedFrom(call.seed);
  if (!seed) return failure(seed.error());
  const Result<size_t> mode = maquis::pickId(call.mode, idsOf(maquis::modes()));
  if (!mode) return failure(mode.error());
  const auto stars = call.stars.empty() ? std::nullopt : std::optional(std::stoi(call.stars));
  const auto missions = maquis::dealMissions(*seed, call.missions, stars);
  if (!missions) return failure(missions.error());
  return maquis::Setup{std::string(maquis::modes()[*mode].id), *missions,
                       call.real_deck ? std::nullopt : std::optional(*seed)};
}

Command newCommand() {
  const auto call = std::make_shared<NewCall>();
  return {
      .name = "new",
      .summary = "Start a game",
      .details = "Example:\n  sleuth maquis new --mode easy --mission sabotage --stars 1",
      .arguments = withGameArguments(
          {{"--mode", &call->mode, "very_easy, easy, normal (the default), tricky, hard or very_hard",
            "MODE"},
           {"--mission", &call->missions,
            "Choose a mission; give it twice for both. The first lies above the Fence.\n"
            "'sleuth maquis missions' lists them",
            "NAME"},
           {"--stars", &call->stars, "Draw only missions of this difficulty", "N", {"0", "1", "2"}},
           {"--seed", &call->seed, "The same seed draws the same missions and patrol cards", "N"},
           {"--real-deck", &call->real_deck, "You draw the patrol cards from a real deck, and enter each"}},
          *call),
      .run = [call] { return kMaquisFace.begin(*call, setupFor(*call)); }};
}

struct WordsCall : GameCall {
  Words words;
};

struct VerbHelp {
  const char* summary;
  const char* argument;  // Null for a move of one word.
  const char* argument_help;
};

constexpr const char* kPlaceHelp = "A location, such as pont_du_nord or just nord, or a mission's name";
constexpr const char* kCardHelp = "The card's number, or its first two locations in order";
constexpr maquis::Table<Verb, VerbHelp, maquis::kVerbCount> kVerbHelp{{{
    {"Place a worker", "PLACE", kPlaceHelp},
    {"Enter the patrol card drawn from a real deck", "CARD", kCardHelp},
    {"Enter the real deck's top card, seen by Infiltration", "CARD", kCardHelp},
    {"Take a worker's action, and send it home", "PLACE_AND_ACTION",
     "The worker's location, then the action where it has a choice:\nradio_a airdrop food field_w"},
    {"Send a worker home without acting", "PLACE", kPlaceHelp},
    {"Shoot a Milice", "PLACE", kPlaceHelp},
    {"Let a worker who is cut off be arrested, without a shot", nullptr, nullptr},
    {"End the day; workers who have not acted do nothing", nullptr, nullptr},
}}};

Command moveCommand(Verb verb) {
  const auto call = std::make_shared<WordsCall>();
  const VerbHelp& help = kVerbHelp[verb];
  std::vector<Argument> arguments;
  if (help.argument != nullptr) {
    arguments.push_back(required({help.argument, &call->words, help.argument_help}));
  }
  return {.name = std::string(idOf(verb)),
          .summary = help.summary,
          .details = "Exit code: 0 done, 1 against the rules, 2 a wrong call or a bad file.",
          .arguments = withGameArguments(arguments, *call),
          .run = [call, verb] {
            return kMaquisFace.change(*call, [&](Game& game) { return makeMove(game, verb, call->words); });
          }};
}

Command oddsCommand() {
  const auto call = std::make_shared<WordsCall>();
  return {.name = "odds",
          .summary = "Show each worker's exact chance of arrest today, for a planned placement",
          .details =
              "Nothing is placed. While workers are left over, each place for the next is listed.\n\n"
              "Example:\n  sleuth maquis odds leveque doctor radio_a",
          .arguments = withGameArguments(
              {{"PLACE", &call->words, "Where the next workers would go, in order"}}, *call),
          .run = [call] {
            return kMaquisFace.open(
                *call, [&](const Game& game) { return printOdds(game, call->words, call->json); });
          }};
}

Command storyCommand() {
  const auto call = std::make_shared<GameCall>();
  return {.name = "story",
          .summary = "Tell all that has happened in the game",
          .arguments = withGameArguments({}, *call),
          .run = [call] {
            return kMaquisFace.open(*call, [&](const Game& game) -> Result<void> {
              if (call->json) {
                printLine(storyToJson(game));
              } else {
                for (const Message& news : storyOf(game)) say(news);
              }
              return {};
            });
          }};
}

Command missionsCommand() {
  return {.name = "missions", .summary = "List the 14 missions", .run = [] {
            for (const maquis::Mission& mission : maquis::missions()) {
              say(message("cli.maquis.mission_entry", "{0}: {1}, stars {2}", mission.id, mission.name,
                          mission.stars));
              sayWrapped(mission.goal, 4);
            }
            return ExitCode::kDone;
          }};
}

Command maquisCommand() {
  std::vector<Command> commands{newCommand(), maquisPlayCommand()};
  for (size_t i = 0; i < maquis::kVerbCount; ++i) commands.push_back(moveCommand(static_cast<Verb>(i)));
  commands.push_back(oddsCommand());
  commands = kMaquisFace.withCommonCommands(std::move(commands));
  commands.insert(commands.end(),
                  {storyCommand(), missionsCommand(), maquisReadCommand(), maquisBoardCommand()});
  return {.name = "maquis",
          .summary = "Play Maquis, weigh a placement's odds, or read the board from a photo",
          .details = "Start with:  sleuth maquis new\nEach command has its own --help.",
          .subcommands = std::move(commands)};
}

const Listing kListing(70, maquisCommand);

}  // namespace
}  // namespace sleuth::cli
