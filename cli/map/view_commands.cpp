#include <fmt/format.h>

#include <memory>

#include "cli/console.h"
#include "cli/map/map_call.h"
#include "mapping/review/map_picture.h"
#include "platform/store/files.h"
#include "platform/store/map_shelf.h"
#include "platform/store/own_picture.h"
#include "scoring/complices/game/level.h"

namespace sleuth::cli {
namespace {

void printMaps(MapShelf::Contents contents) {
  std::ranges::stable_sort(contents.maps, {},
                           [](const MapFile& each) { return complices::rankOf(each.map); });
  size_t id_width = 0;
  for (const MapFile& map_file : contents.maps) id_width = std::max(id_width, map_file.map.id.size());
  for (const MapFile& map_file : contents.maps) {
    const BoardMap& map = map_file.map;
    printLine(fmt::format("  {:{}}  {} ({}, {} x {} mm)", map.id, id_width, map.name, map.game,
                          map.size.width, map.size.height));
  }
  if (contents.maps.empty()) say(message("map.none", "none"), 2);
  for (const Message& fault : contents.faults) printError(fault);
}

ExitCode runList() {
  const MapShelf own;
  MapShelf::Contents bundled = MapShelf(bundledMapsFolder()).contents();
  const MapShelf::Contents mine = own.contents();
  std::erase_if(bundled.maps, [&](const MapFile& replaced) {
    return std::ranges::any_of(mine.maps,
                               [&](const MapFile& map_file) { return map_file.map.id == replaced.map.id; });
  });
  say(message("map.bundled_heading", "Bundled with Sleuth:"));
  printMaps(bundled);
  say(message("map.own_heading", "Your library, in {0}:", utf8Of(own.folder())));
  printMaps(mine);
  return ExitCode::kDone;
}

struct ShowCall {
  std::string map;
  std::string overlay;
};

Result<void> runShow(const ShowCall& call) {
  const Result<MapFile> map_file = openMap(call.map);
  if (!map_file) return failure(map_file.error());
  const Result<cv::Mat3b> blank = loadBlank(*map_file);
  if (!blank) return failure(blank.error());
  const BoardMap& map = map_file->map;
  const std::string overlay = call.overlay.empty() ? slugOf(map.id) + "-map-overlay.png" : call.overlay;
  return checkPictureOutput(pathFromUtf8(overlay), {map_file->file, map_file->image_file})
      .and_then([&] { return savePicture(pathFromUtf8(overlay), drawMapPicture(*blank, map)); })
      .map([&] {
        printLine(fmt::format("{} ({}): {}", map.name, utf8Of(map_file->file), countsOf(map)));
        for (const Feature& feature : map.features) printLine("  " + describe(feature));
        printProblems(map);
        say(message("map.overlay_saved", "Open {0} to see them on the sheet.", overlay));
      });
}

ExitCode runCheck(const std::vector<std::string>& names) {
  ExitCode worst = ExitCode::kDone;
  for (const std::string& name : names) {
    const Result<MapFile> map_file = openMap(name);
    const Result<cv::Mat3b> blank = map_file.and_then(loadBlank);
    if (!blank) {
      worst = exitCodeOf(failure(blank.error()));
      continue;
    }
    printLine(map_file->map.id + ": " + countsOf(map_file->map));
    if (printProblems(map_file->map)) {
      say(message("map.sound", "Nothing needs mending."));
    } else {
      worst = std::max(worst, ExitCode::kCannotJudge);
    }
  }
  return worst;
}

}  // namespace

std::vector<Command> mapViewCommands() {
  const auto show = std::make_shared<ShowCall>();
  const auto checked = std::make_shared<std::vector<std::string>>();
  return {
      {.name = "list", .summary = "List the maps whose sheets are recognised", .run = runList},
      {.name = "show",
       .summary = "List a map's features, and draw them with a millimetre grid",
       .arguments = {mapNameArgument(show->map),
                     {"--overlay", &show->overlay, "The picture to write (default: ID-map-overlay.png)",
                      "OUT.png"}},
       .run = [show] { return exitCodeOf(runShow(*show)); }},
      {.name = "check",
       .summary = "Check that a map can be played",
       .details = R"(A Room needs two Footprints and an Asteroid two Jet packs. Every prize must be
within reach, and nothing may be off the sheet or mapped twice. A Maquis board
needs the town's locations, roads and day track.

Exit code: 0 sound, 1 something must be mended, 2 a wrong call or a bad file.)",
       .arguments = {required({"MAP", checked.get(), "Maps' ids or files"})},
       .run = [checked] { return runCheck(*checked); }},
  };
}

}  // namespace sleuth::cli
