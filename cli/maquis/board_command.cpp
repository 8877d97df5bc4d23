#include <memory>

#include "cli/console.h"
#include "cli/map/map_call.h"
#include "cli/maquis/maquis_commands.h"
#include "mapping/draft.h"
#include "mapping/review/check_map.h"
#include "platform/store/files.h"
#include "platform/store/map_shelf.h"
#include "platform/store/photo_file.h"
#include "scoring/maquis/town.h"
#include "scoring/maquis/words.h"

namespace sleuth::cli {
namespace {

Result<SizeMm> sizeOf(const BlankCall& call) {
  constexpr int kLeastMm = 120;
  constexpr int kMostMm = 800;
  if (call.size.empty())
    return SizeMm{kAssumedLongSideMm, std::round(kAssumedLongSideMm / maquis::town().width_over_height)};
  return parseSize(call.size, kLeastMm, kMostMm).map([](SizeMm size) {
    return SizeMm{std::max(size.width, size.height), std::min(size.width, size.height)};
  });
}

void tellResult(const BlankCall& call, const MapFile& saved) {
  std::vector<Message> guessed;
  for (const maquis::Location& location : maquis::town().locations) {
    if (findFeature(saved.map, location.id)->guessed) guessed.push_back(location.name);
  }
  say(message("maquis.board.made", R"(Made the map "{0}" with the town's roads, and saved it as {1}.)",
              saved.map.id, utf8Of(saved.file)));
  say(guessed.empty()
          ? message("maquis.board.all_found", "Every location was found in the print.")
          : message("maquis.board.guessed", "Not found in the print, so put where they usually are: {0}.",
                    maquis::allOf(guessed)));
  if (2 * guessed.size() > maquis::town().locations.size() && call.turn.empty())
    say(message("maquis.board.which_way",
                "If the map shows the board upside down, make it again with --turn 0 or --turn "
                "180, and --replace."));
  for (const MapProblem& problem : checkMap(saved.map)) printError(problem.what);
  say(message("maquis.board.next",
              R"(Compare it with the board, and adjust it in the map editor: sleuth map show "{0}")",
              call.out.empty() ? saved.map.id : call.out));
}

Result<void> runBoard(const BlankCall& call) {
  const Result<SizeMm> size = sizeOf(call);
  if (!size) return failure(size.error());
  const Result<Photo> photo = loadPhoto(pathFromUtf8(call.photo));
  if (!photo) return failure(photo.error());
  const Result<SheetOutline> found = outlineOf(*photo, call.corners, *size);
  if (!found) return failure(found.error());
  const SheetOutline outline = turnedClockwise(turnedToFit(*photo, *found, *size), quarterTurnsOf(call.turn));
  Draft draft =
      draftBoard(*photo, {.outline = outline, .size = *size, .may_turn = call.turn.empty()}).value();
  for (const Message& warning : draft.warnings) printError(warning);
  if (draft.fault) printError(*draft.fault);
  BoardMap& map = draft.map;
  map.name = call.name;
  if (!call.out.empty()) {
    map.id = slugOf(utf8Of(pathFromUtf8(call.out).stem()));
  } else {
    map.id = MapShelf().find(slugOf(map.name)) ? slugOf(map.name) : MapShelf().freshMapId(map.name);
  }
  return saveNewMap(call, map, draft.blank).map([&](const MapFile& saved) { tellResult(call, saved); });
}

}  // namespace

Command maquisBoardCommand() {
  const auto call = std::make_shared<BlankCall>(BlankCall{.name = "My Maquis board"});
  return {
      .name = "board",
      .summary = "Add your own board from a photo of it empty",
      .details = R"(Flattens the board, and lays the town's locations, roads and day track over it.
From then on 'sleuth maquis read' recognises it.

Exit code: 0 made, 1 no board was found, 2 a wrong call or a bad file.)",
      .arguments = {required({"BLANK_PHOTO", &call->photo, "The whole board, with nothing on it"}),
                    {"--size", &call->size, "The board in millimetres (default: 297x208)", "WxH"},
                    {"--out", &call->out, "Save it here, with its image beside it (default: your library)",
                     "BOARD.json"},
                    {"--name", &call->name, "Its name for people", "TEXT"},
                    {"--corners", &call->corners,
                     "The board's four corners in the photo's pixels, from its top\nleft, or \"whole\" for a "
                     "picture of nothing but the board",
                     "X,Y,..."},
                    {"--turn",
                     &call->turn,
                     "Which way up it is (default: found from the locations)",
                     "DEGREES",
                     {"0", "180"}},
                    {"--replace", &call->replace, "Replace a map of the same name or file"}},
      .run = [call] { return exitCodeOf(runBoard(*call)); }};
}

}  // namespace sleuth::cli
