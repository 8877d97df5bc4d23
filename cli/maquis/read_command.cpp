#include <memory>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/game/game_call.h"
#include "cli/maquis/maquis_commands.h"
#include "platform/games/games.h"
#include "platform/library.h"
#include "platform/store/files.h"
#include "platform/store/own_picture.h"
#include "platform/store/photo_file.h"
#include "referee/maquis/board_photo.h"
#include "referee/report/result_json.h"
#include "scoring/maquis/words.h"

namespace sleuth::cli {
namespace {

using maquis::Place;

struct ReadCall {
  std::string photo;
  std::string map;
  std::string maps;
  std::string game;
  bool no_game = false;
  std::string safe_house;
  std::vector<std::string> closed;
  std::vector<std::string> on_mission;
  std::vector<std::string> rulings;
  std::string overlay;
  bool json = false;
};

Result<std::pair<std::string, std::string>> splitAt(char separator, const std::string& text,
                                                    std::string_view example) {
  const size_t at = text.find(separator);
  if (at == std::string::npos)
    return failure("wrong_call.pair", R"("{0}" needs two parts, as in {1}.)", text, example);
  return std::pair(text.substr(0, at), text.substr(at + 1));
}

Result<maquis::Road> roadNamed(const std::string& text) {
  const auto ends = splitAt(',', text, "--closed fence,rue_baradat");
  if (!ends) return failure(ends.error());
  const Result<Place> from = maquis::placeNamed(ends->first);
  const Result<Place> to = maquis::placeNamed(ends->second);
  if (!from || !to) return failure(from ? to.error() : from.error());
  const maquis::Road road{*from, *to};
  if (!maquis::among(maquis::town().roads, road))
    return failure("wrong_call.no_road", "No road of the town joins {0} and {1}.", nameOf(*from),
                   nameOf(*to));
  return road;
}

Result<maquis::Circumstances> circumstancesIn(const ReadCall& call) {
  maquis::Circumstances circumstances;
  if (!call.safe_house.empty()) {
    const Result<Place> room = maquis::placeNamed(call.safe_house);
    if (!room) return failure(room.error());
    if (!maquis::kSpareRooms.has(*room)) {
      return failure("wrong_call.no_spare_room",
                     "{0} is no Spare Room. --safe-house takes spare_room_w, spare_room_ne or spare_room_se.",
                     nameOf(*room));
    }
    circumstances.extra_safe_houses.add(*room);
  }
  for (const std::string& text : call.closed) {
    const Result<maquis::Road> road = roadNamed(text);
    if (!road) return failure(road.error());
    circumstances.closed_roads.push_back(*road);
  }
  for (const std::string& card : call.on_mission)
    circumstances.workers_on_missions.add(maquis::asId(card) == "a" ? Place::kMissionA : Place::kMissionB);
  return circumstances;
}

Result<void> addRuling(const std::string& text, maquis::BoardRulings& rulings) {
  using enum maquis::Pawn;
  const auto parts = splitAt('=', text, "--rule fence=worker or --rule day=3");
  if (!parts) return failure(parts.error());
  if (maquis::asId(parts->first) == "day") {
    return wholeNumber(parts->second, "day", 0, maquis::town().last_day_space).map([&](int day) {
      rulings.day = day;
    });
  }
  const Result<Place> place = maquis::placeNamed(parts->first);
  if (!place) return failure(place.error());
  if (isMissionCard(*place) || *place == Place::kSafeHouse) {
    return failure(
        "wrong_call.not_read",
        "{0} is not read from a photo, so it takes no ruling. For a worker on a card, use --on-mission.",
        nameOf(*place));
  }
  return maquis::pickId(parts->second, {"empty", "worker", "milice", "soldier"}).map([&](size_t index) {
    rulings.pawns[*place] = std::array{kNone, kWorker, kMilice, kSoldier}.at(index);
  });
}

// Empty if there is none. An older game that was left unfinished is not the one on the table.
std::filesystem::path gameFileFor(const ReadCall& call) {
  if (call.no_game || !call.game.empty()) return call.game;
  const std::vector<ShelvedGame> games = savedGames(maquis::Rules::kName);
  return games.empty() || games.front().finished || games.front().problem ? std::filesystem::path()
                                                                          : games.front().file;
}

Result<maquis::ReadOptions> optionsOf(const ReadCall& call, const std::filesystem::path& game_file) {
  const Result<maquis::Circumstances> circumstances = circumstancesIn(call);
  if (!circumstances) return failure(circumstances.error());
  maquis::ReadOptions options{.circumstances = *circumstances};
  for (const std::string& text : call.rulings) {
    if (const Result<void> added = addRuling(text, options.rulings); !added) return failure(added.error());
  }
  if (!game_file.empty()) {
    const Result<maquis::Game> game = maquis::Game::open(game_file);
    if (!game) return failure(game.error());
    options.game = game->state();
  }
  if (!call.overlay.empty()) {
    if (const Result<void> safe = checkPictureOutput(call.overlay, {call.photo, call.map}); !safe)
      return failure(safe.error());
  }
  return options;
}

void printHints(const ReadCall& call, const maquis::BoardReport& report,
                const std::filesystem::path& game_file) {
  printLine("");
  if (!game_file.empty())
    say(message("maquis.read.game_hint", "The game is {0}. To leave it out, add --no-game.",
                utf8Of(game_file)));
  if (!report.reading.close_calls.empty()) {
    const std::optional<Place> place = report.reading.close_calls.front().place;
    say(message("maquis.read.rule_hint", "To settle a close call, add such as --rule {0}",
                place ? std::string(idOf(*place)) + "=empty" : "day=3"));
  }
  say(call.overlay.empty()
          ? message("cli.overlay_hint", "For a picture of what I saw, add --overlay seen.png")
          : message("cli.overlay_saved", "A picture of what I saw: {0}", call.overlay));
}

ExitCode runRead(const ReadCall& call) {
  const auto refused = [&](const Message& why) {
    if (call.json) printLine(refusalJson(why, call.photo));
    return call.json && exitCodeFor(reasonOf(why)) == ExitCode::kCannotJudge ? ExitCode::kCannotJudge
                                                                             : fail(why);
  };
  const std::filesystem::path game_file = gameFileFor(call);
  const Result<maquis::ReadOptions> options = optionsOf(call, game_file);
  if (!options) {
    if (call.json) printLine(refusalJson(options.error(), call.photo));
    fail(options.error());
    return ExitCode::kBadCall;
  }
  const Referee referee = refereeFor(call.map.empty() ? call.maps : call.map);
  const Result<Photo> photo = loadPhoto(call.photo);
  if (!photo) return refused(photo.error());
  printWarningsOf(referee);
  const Result<maquis::BoardReport> report = maquis::readBoardPhoto(referee, *photo, *options);
  if (!report) return refused(report.error());
  printLine(call.json ? reportJson(*report, call.photo) : reportText(*report));
  if (!call.overlay.empty()) {
    if (const Result<void> saved = savePicture(call.overlay, drawBoardOverlay(*report)); !saved)
      return fail(saved.error());
  }
  if (!call.json) printHints(call, *report, game_file);
  return ExitCode::kDone;
}

}  // namespace

Command maquisReadCommand() {
  const auto call = std::make_shared<ReadCall>();
  return {
      .name = "read",
      .summary = "Read the board from a photo, and say which workers can get home",
      .details = R"(Photograph the whole board, any way up. A slight tilt helps to tell pawns from tokens.
A second Safe House, closed roads and workers on mission cards come from the game in
progress, if there is one, and from the flags. The photo never changes the game.

Examples:
  sleuth maquis read photo.jpg --overlay seen.png
  sleuth maquis read photo.jpg --no-game --safe-house spare_room_w --closed fence,baradat
  sleuth maquis read photo.jpg --rule doctor=empty --rule day=4

Exit code: 0 read, 1 the photo cannot be read as a board, 2 a wrong call or a bad file.)",
      .arguments =
          {required({"PHOTO", &call->photo, "A photo of the board"}),
           mapArgument(call->map),
           mapsArgument(call->maps),
           {"--game", &call->game,
            "The saved game to compare with\n(default: the last played, unless it is over)", "FILE"},
           {.name = "--no-game",
            .target = &call->no_game,
            .help = "Take nothing from a saved game",
            .excludes = "--game"},
           {"--safe-house", &call->safe_house, "The Spare Room that is a second Safe House", "ROOM"},
           {"--closed", &call->closed, "A closed road or fallen bridge; repeat it for each", "FROM,TO"},
           {"--on-mission",
            &call->on_mission,
            "A worker is on this card: a is above the Fence, b above Pont du Nord",
            "CARD",
            {"a", "b"}},
           {"--rule", &call->rulings,
            "Overrule the photo: LOCATION=worker, milice, soldier or empty,\nor day=N; repeat it for "
            "each",
            "RULING"},
           {"--overlay", &call->overlay, "Write a picture of what was seen", "OUT.png"},
           jsonArgument(call->json)},
      .run = [call] { return runRead(*call); },
  };
}

}  // namespace sleuth::cli
