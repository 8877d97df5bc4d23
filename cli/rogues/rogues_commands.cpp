#include "cli/commands.h"
#include "cli/game/game_face.h"
#include "cli/rogues/rogues_text.h"
#include "scoring/rogues/names.h"

namespace sleuth::cli {
namespace {

using rogues::Dice;
using rogues::State;
using rogues::Step;

constexpr GameFace<rogues::Rules> kFace{"sleuth rogues", showRogues};

// What the commands' arguments fill in. Each uses a few.
struct Call : GameCall {
  std::vector<std::string> names;
  std::string name;
  std::string riches;
  std::string traps;
  std::string rogue;
  std::string defender;
  std::string rogue_dice;
  std::string defender_dice;
  std::string seed;
  bool extra_roll = false;
  bool hidden = false;
  rogues::Setup setup;
};

using SharedCall = std::shared_ptr<Call>;

Result<int> numberOr(int otherwise, const std::string& text, std::string_view name, int least, int most) {
  return text.empty() ? otherwise : wholeNumber(text, name, least, most);
}

Result<Dice> typedDice(const std::string& text) { return text.empty() ? Dice() : rogues::readDice(text); }

// Makes one value of two, or gives the first failure.
template <typename Made, typename Value>
Result<Made> fromBoth(const Result<Value>& rogue, const Result<Value>& defender) {
  if (!rogue || !defender) return failure(rogue ? defender.error() : rogue.error());
  return Made{*rogue, *defender};
}

Argument seedArgument(Call& call) { return {"--seed", &call.seed, "The same seed rolls the same dice", "N"}; }

ExitCode runFate(const Call& call) {
  const Result<int> seed = seedFrom(call.seed);
  if (!seed) return refuse(call, seed.error());
  const auto dice_of = [&](const std::string& typed, const std::string& count, const std::string& side) {
    if (!typed.empty()) return rogues::readDice(typed);
    return numberOr(rogues::kDiceEach, count, "--" + side + "-dice", 1, rogues::kMaxDice).map([&](int dice) {
      return rogues::rollDice(dice, *seed, side);
    });
  };
  const auto roll = fromBoth<rogues::Roll>(dice_of(call.rogue, call.rogue_dice, "rogue"),
                                           dice_of(call.defender, call.defender_dice, "defender"));
  if (!roll) return refuse(call, roll.error());
  // A forgotten flag must not be settled with dice that nobody threw.
  if (const bool rogue_given = !(call.rogue + call.rogue_dice).empty();
      rogue_given == (call.defender + call.defender_dice).empty()) {
    return refuse(call, message("wrong_call.one_side",
                                "One side is missing. Add {0} DICE, or {0}-dice N to have them rolled.",
                                rogue_given ? "--defender" : "--rogue"));
  }
  printFate(rogues::settleFate(roll->rogue, roll->defender), call.json);
  return ExitCode::kDone;
}

Command fateCommand(const SharedCall& call) {
  return {.name = "fate",
          .summary = "Settle a Fate roll from typed dice, or roll it, and explain each tie-break",
          .details =
              "With no dice named, two are rolled for each side.\n\nExamples:\n"
              "  sleuth rogues fate --rogue 6,4,2,1 --defender 6,3,3\n"
              "  sleuth rogues fate --rogue-dice 4 --defender-dice 3",
          .arguments = {{"--rogue", &call->rogue, "The dice that the Rogue threw", "DICE"},
                        {"--defender", &call->defender, "The dice that the Defender threw", "DICE"},
                        {.name = "--rogue-dice",
                         .target = &call->rogue_dice,
                         .help = "Roll this many for the Rogue",
                         .value_name = "N",
                         .excludes = "--rogue"},
                        {.name = "--defender-dice",
                         .target = &call->defender_dice,
                         .help = "Roll this many for the Defender",
                         .value_name = "N",
                         .excludes = "--defender"},
                        seedArgument(*call),
                        jsonArgument(call->json)},
          .run = [call] { return runFate(*call); }};
}

Command oddsCommand(const SharedCall& call) {
  return {.name = "odds",
          .summary = "Give the exact chance for a split of the dice",
          .details = "Example:\n  sleuth rogues odds 3 2",
          .arguments = {required({"ROGUE", &call->rogue, "How many dice the Rogue rolls"}),
                        required({"DEFENDER", &call->defender, "How many the Defender rolls"}),
                        jsonArgument(call->json)},
          .run = [call] {
            const auto pools =
                fromBoth<rogues::Pools>(wholeNumber(call->rogue, "ROGUE", 1, rogues::kMaxDice),
                                        wholeNumber(call->defender, "DEFENDER", 1, rogues::kMaxDice));
            if (!pools) return refuse(*call, pools.error());
            printOdds(*pools, call->json);
            return ExitCode::kDone;
          }};
}

Command newCommand(const SharedCall& call) {
  rogues::Setup& setup = call->setup;
  return {.name = "new",
          .summary = "Start a game",
          .details = "Example:\n  sleuth rogues new Ada Bo Cy --onlooker Di --short",
          .arguments = withGameArguments(
              {required({"PLAYER", &setup.players, "The first Rogue, then each player to the left"}),
               {"--onlooker", &setup.onlookers, "An Observer without a Lair; may be repeated", "NAME"},
               {"--short", &setup.short_game, "Two Traps a Lair instead of three"},
               {"--press-on", &setup.press_on, "A Rogue who beats a face-up Trap may go on in the same turn"},
               {"--hidden-early", &setup.hidden_early, "The Hidden Trap need not come last"},
               seedArgument(*call)},
              *call),
          .run = [call] {
            return kFace.begin(*call, seedFrom(call->seed).map([&](int seed) {
              call->setup.seed = seed;
              return call->setup;
            }));
          }};
}

Result<Step> lairStep(const Call& call, const State& state) {
  if (call.traps.empty() && state.stage == rogues::Stage::kLairs && rogues::hasOwnTrapCount(call.name)) {
    return failure("wrong_call.own_traps",
                   "{0} has a Trap set-up of its own. Read its card, and add --traps N.", call.name);
  }
  return numberOr(usualTraps(state.setup), call.traps, "--traps", 1, rogues::kMaxTraps).map([&](int traps) {
    return Step(rogues::KeepLair{call.name, call.riches, traps,
                                 call.extra_roll || rogues::needsExtraRoll(call.name)});
  });
}

Result<Step> giveStep(const Call& call, const State& /*state*/) {
  // Too many dice are for the rules to refuse.
  return fromBoth<std::pair<int, int>>(numberOr(0, call.rogue, "--rogue", 0, rogues::kMaxDice),
                                       numberOr(0, call.defender, "--defender", 0, rogues::kMaxDice))
      .map([&](std::pair<int, int> dice) {
        return Step(rogues::Give{call.name, dice.first, dice.second});
      });
}

Result<Step> rollStep(const Call& call, const State& /*state*/) {
  return fromBoth<rogues::Roll>(typedDice(call.rogue), typedDice(call.defender));
}

template <typename Named>
Result<Step> namedStep(const Call& call, const State& /*state*/) {
  return Named{call.name};
}

std::vector<Command> stepCommands(const SharedCall& call) {
  const auto command = [&](const char* name, const char* summary, std::vector<Argument> arguments,
                           Result<Step> (*make)(const Call&, const State&)) {
    return Command{.name = name,
                   .summary = summary,
                   .details = "Exit code: 0 done, 1 against the rules, 2 a wrong call or a bad file.",
                   .arguments = withGameArguments(std::move(arguments), *call),
                   .run = [call, make] {
                     return kFace.step(*call, [&](const State& state) { return make(*call, state); });
                   }};
  };
  const auto name = [&](const char* label, const char* help) { return required({label, &call->name, help}); };
  return {
      command("lair", "Keep a Lair, for the player who is asked",
              {{"NAME", &call->name, "The Lair's name"},
               {"--riches", &call->riches, "The Riches on it", "NAME"},
               {"--traps", &call->traps, "How many Traps it takes, with the Hidden Trap", "N"},
               {"--extra-roll", &call->extra_roll,
                "Its Riches need one more roll, as is known of the Tenements\nand the Wrestling Gym"}},
              lairStep),
      command("traps", "Lay the drafted Traps, for the player who is asked",
              {{"NAME", &call->names, "The face-up Traps in order, if you want them named"}},
              [](const Call& typed, const State&) { return Result<Step>(rogues::LayTraps{typed.names}); }),
      command("next", "Go on from a pick of the draft or a stage of the turn", {},
              [](const Call&, const State&) { return Result<Step>(rogues::Next{}); }),
      command("attack", "Face the next Trap in a player's Lair",
              {name("PLAYER", "The Lair's owner"),
               {"--hidden", &call->hidden, "Pass the face-up Traps by, where the game allows it"}},
              [](const Call& typed, const State&) {
                return Result<Step>(rogues::Attack{typed.name, typed.hidden});
              }),
      command("reveal", "Name the Hidden Trap that is attacked", {name("NAME", "The Trap's name")},
              namedStep<rogues::Reveal>),
      command("give", "Set the dice that an Observer gives away",
              {name("OBSERVER", "Who gives. With neither flag, they take their dice back"),
               {"--rogue", &call->rogue, "Dice for the Rogue", "N"},
               {"--defender", &call->defender, "Dice for the Defender", "N"}},
              giveStep),
      command(
          "roll", "Make the game's Fate roll",
          {{"--rogue", &call->rogue, "The Rogue's dice, such as 6,4,2 (default: Sleuth rolls them)", "DICE"},
           {"--defender", &call->defender, "The Defender's dice, likewise", "DICE"}},
          rollStep),
      command("join", "Let an onlooker join the Observers", {name("NAME", "The onlooker")},
              namedStep<rogues::Join>),
      command("leave", "Let an onlooker leave", {name("NAME", "The onlooker")}, namedStep<rogues::Leave>)};
}

Command roguesCommand() {
  const auto call = std::make_shared<Call>();
  std::vector<Command> commands{fateCommand(call), oddsCommand(call), newCommand(call)};
  for (Command& command : stepCommands(call)) commands.push_back(std::move(command));
  return {.name = "rogues",
          .summary = "Referee Rogues to Riches: a Fate roll, its odds, or a whole game",
          .details = "Start with:  sleuth rogues new Ada Bo Cy\nEach command has its own --help.",
          .subcommands = kFace.withCommonCommands(std::move(commands))};
}

const Listing kListing(80, roguesCommand);

}  // namespace
}  // namespace sleuth::cli
