#include <memory>

#include "cli/console.h"
#include "cli/map/map_call.h"
#include "mapping/draft.h"
#include "mapping/propose/propose.h"
#include "platform/library.h"
#include "platform/store/files.h"
#include "platform/store/map_shelf.h"
#include "platform/store/photo_file.h"
#include "referee/referee.h"
#include "scoring/complices/kinds.h"

namespace sleuth::cli {
namespace {

struct NewCall : BlankCall {
  std::string id;
  std::string coin;
  std::vector<std::string> footprints;
};

Result<std::optional<SizeMm>> sizeOf(const NewCall& call) {
  if (call.size.empty()) return std::nullopt;
  return parseSize(call.size, kLeastSheetMm, kMostSheetMm);
}

// Decided first, so that a name that is taken costs no wait.
Result<BoardMap> namedMap(const NewCall& call) {
  const std::string stem = utf8Of(pathFromUtf8(call.out.empty() ? call.photo : call.out).stem());
  BoardMap map{.game = "complices", .id = call.id, .name = call.name};
  if (map.name.empty()) map.name = call.id.empty() ? stem : call.id;
  if (!call.out.empty()) {
    if (map.id.empty()) map.id = slugOf(stem);
    return checkMapOutput(pathFromUtf8(call.out), ifTakenOf(call.replace)).map([&] { return map; });
  }
  if (map.id.empty()) {
    const bool replaces_own = call.replace && MapShelf().find(slugOf(map.name));
    map.id = replaces_own ? slugOf(map.name) : MapShelf().freshMapId(map.name);
  } else if (!call.replace && openMap(map.id)) {
    return failure("bad_call.id_taken",
                   R"(There is a map "{0}" already. Choose another --id, or add --replace.)", map.id);
  }
  return map;
}

Result<void> findFeatures(const NewCall& call, Draft& draft, BoardMap& map) {
  const cv::Mat3b blank = draft.blank;
  const auto icon_at = [&](const std::string& text, std::string_view kind) {
    return parsePlace(text, map.size).and_then([&](PointMm place) {
      return featureAt(blank, map.size, std::string(kind), place);
    });
  };
  ProposeOptions options;
  if (!call.coin.empty()) {
    const Result<Feature> coin = icon_at(call.coin, complices::kinds::kCoin);
    if (!coin) return failure(coin.error());
    options.coin_at = anchorOf(coin->shape);
  }
  draft = withRoomProposed(std::move(draft), options);
  map.features = draft.map.features;
  map.suspects = draft.map.suspects;
  map.size_assumed = call.size.empty();
  if (!call.footprints.empty())
    std::erase_if(map.features,
                  [](const Feature& feature) { return feature.kind == complices::kinds::kFootprints; });
  for (const std::string& place : call.footprints) {
    const Result<Feature> footprints = icon_at(place, complices::kinds::kFootprints);
    if (!footprints) return failure(footprints.error());
    addAndTell(map, *footprints);
  }
  return {};
}

// Two maps of one sheet cannot be told apart in a photo.
void warnIfKnown(const Photo& photo, const std::string& id) {
  const Result<Sighting> known = refereeFor().locate(photo);
  if (!known || known->known->map.id == id) return;
  printError(message(
      "map.known_sheet",
      R"(This looks like the sheet of the map "{0}". If it is, keep only one of the two: see 'sleuth map remove'.)",
      known->known->map.id));
}

void tellResult(const NewCall& call, const MapFile& saved) {
  const BoardMap& map = saved.map;
  say(message("map.made", R"(Made the map "{0}", {1} x {2} mm: {3}.)", map.id, map.size.width,
              map.size.height, countsOf(map)));
  if (call.size.empty()) {
    say(message(
        "map.assumed_size",
        "The size is assumed: the longer side as that of A4, and the other from the photo. Tolerances are in "
        "millimetres, so measure the sheet and give --size if it is much larger or smaller."));
  }
  printProblems(map);
  say(call.out.empty()
          ? message("map.in_library", "It is in your library ({0}), and its sheet is recognised from now on.",
                    utf8Of(saved.file))
          : message("map.not_in_library",
                    "It is saved as {0}, for use with --map. To have its sheet recognised "
                    "without that: sleuth map import \"{0}\"",
                    call.out));
  say(message("map.next_step", "Compare it with the sheet before you play: sleuth map show \"{0}\"",
              call.out.empty() ? map.id : call.out));
}

Result<void> runNew(const NewCall& call) {
  const Result<std::optional<SizeMm>> size = sizeOf(call);
  if (!size) return failure(size.error());
  Result<BoardMap> map = namedMap(call);
  if (!map) return failure(map.error());
  const Result<Photo> photo = loadPhoto(pathFromUtf8(call.photo));
  if (!photo) return failure(photo.error());
  Result<SheetOutline> outline = outlineOf(*photo, call.corners, *size);
  if (!outline) return failure(outline.error());

  if (*size) outline = turnedToFit(*photo, *outline, **size);
  map->size = size->value_or(assumedSize(*photo, *outline));
  outline = turnedClockwise(*outline, quarterTurnsOf(call.turn));
  if (quarterTurnsOf(call.turn) % 2 == 1) std::swap(map->size.width, map->size.height);
  Draft draft = draftBlank(*photo, {.outline = *outline, .size = map->size}).value();
  for (const Message& warning : draft.warnings) printError(warning);
  if (const Result<void> found = findFeatures(call, draft, *map); !found) return found;
  if (draft.fault) printError(*draft.fault);
  if (call.out.empty()) warnIfKnown(*photo, map->id);
  return saveNewMap(call, *map, draft.blank).map([&](const MapFile& saved) { tellResult(call, saved); });
}

}  // namespace

Command mapNewCommand() {
  const auto call = std::make_shared<NewCall>();
  return {
      .name = "new",
      .summary = "Make a map from a photo or scan of a blank sheet",
      .details = R"(Finds and flattens the sheet, and proposes its coins, lasers, walls and objects,
and its Footprints and Treasure where they are plain. Places (X,Y) are millimetres
from the top left corner of the flattened sheet, as 'sleuth map show' draws it.

Exit code: 0 made, 1 no sheet was found, 2 a wrong call or a bad file.)",
      .arguments = {required({"BLANK_PHOTO", &call->photo, "The whole sheet, wiped clean"}),
                    {"--size", &call->size,
                     "The sheet in millimetres, whichever way round the photo is\n(default: 297 long, in the "
                     "photo's proportions)",
                     "WxH"},
                    {"--out", &call->out, "Save it here, with its image beside it (default: your library)",
                     "ROOM.json"},
                    {"--name", &call->name, "Its name for people", "TEXT"},
                    {"--id", &call->id, "Its name in commands and results", "ID"},
                    {"--corners", &call->corners,
                     "The sheet's four corners in the photo's pixels, from its top\nleft, or \"whole\" for a "
                     "picture of nothing but the sheet",
                     "X,Y,..."},
                    turnArgument(call->turn),
                    {"--coin", &call->coin, "One coin, as the example from which to find the rest", "X,Y"},
                    {"--footprints", &call->footprints, "Where Footprints are; give it twice", "X,Y"},
                    {"--replace", &call->replace, "Replace a map of the same id or file"}},
      .run = [call] { return exitCodeOf(runNew(*call)); },
  };
}

}  // namespace sleuth::cli
