#include "cli/map/map_call.h"

#include <fmt/format.h>

#include <map>
#include <sstream>

#include "cli/commands.h"
#include "cli/console.h"
#include "mapping/propose/additions.h"
#include "mapping/propose/propose.h"
#include "mapping/review/check_map.h"
#include "platform/store/files.h"
#include "platform/store/map_shelf.h"
#include "scoring/complices/kinds.h"

namespace sleuth::cli {
namespace {

Command mapCommand() {
  Command command{.name = "map",
                  .summary = "Make a map of your own sheet from a photo, and look after your maps",
                  .details = R"(For example:
  sleuth map new blank.jpg --size 297x210 --name "Manor, Room 1" --id box-1
  sleuth map show box-1
  sleuth map add box-1 footprints 32,174 264,36
  sleuth map check box-1)",
                  .subcommands = {mapNewCommand()}};
  for (const std::vector<Command>& group : {mapViewCommands(), mapEditCommands(), mapLibraryCommands()})
    command.subcommands.insert(command.subcommands.end(), group.begin(), group.end());
  return command;
}

const Listing kListing(40, mapCommand);

}  // namespace

Argument mapNameArgument(std::string& target) { return required({"MAP", &target, "A map's id or its file"}); }

Argument turnArgument(std::string& target) {
  return {"--turn",
          &target,
          "Turn the sheet clockwise, to have it the right way up",
          "DEGREES",
          {"0", "90", "180", "270"}};
}

Result<MapFile> openMap(const std::string& name) {
  const std::filesystem::path file = pathFromUtf8(name);
  if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) return loadMap(file);
  for (const MapShelf& shelf : {MapShelf(), MapShelf(bundledMapsFolder())}) {
    if (std::optional<MapFile> found = shelf.find(name)) return *found;
  }
  return failure("unreadable_file.no_such_map",
                 R"("{0}" is neither a file nor the id of a map. 'sleuth map list' shows the ids.)", name);
}

Result<std::vector<double>> parseNumbers(const std::string& text, size_t count, std::string_view example) {
  std::string spaced = text;
  std::ranges::replace_if(
      spaced, [](char letter) { return std::string_view(",;xX").find(letter) != std::string_view::npos; },
      ' ');
  std::istringstream words(spaced);
  words.imbue(std::locale::classic());
  std::vector<double> numbers(count);
  for (double& number : numbers) words >> number;
  if (std::string rest; words && !(words >> rest)) return numbers;
  return failure("bad_call.numbers", R"("{0}" is not understood. Write it like {1}.)", text, example);
}

Result<PointMm> parsePlace(const std::string& text, SizeMm sheet) {
  return parseNumbers(text, 2, "60,42.5").and_then([&](const std::vector<double>& at) -> Result<PointMm> {
    if (at[0] >= 0 && at[1] >= 0 && at[0] <= sheet.width && at[1] <= sheet.height)
      return PointMm{at[0], at[1]};
    return failure(
        "bad_call.off_sheet",
        "{0} is off the sheet, which is {1} x {2} mm. Places are millimetres from its top left corner.", text,
        sheet.width, sheet.height);
  });
}

Result<SizeMm> parseSize(const std::string& text, int least_mm, int most_mm) {
  return parseNumbers(text, 2, "297x210").and_then([&](const std::vector<double>& sides) -> Result<SizeMm> {
    if (std::ranges::min(sides) >= least_mm && std::ranges::max(sides) <= most_mm)
      return SizeMm{sides[0], sides[1]};
    return failure("bad_call.size", "--size is in millimetres, from {0} to {1} a side, but is {2}.", least_mm,
                   most_mm, text);
  });
}

Result<SheetOutline> outlineOf(const Photo& photo, const std::string& corners, std::optional<SizeMm> size) {
  if (corners.empty()) return findSheetOutline(photo, size);
  if (corners == "whole") return wholePicture(photo);
  return parseNumbers(corners, 8, "210,180,2300,160,2380,1700,150,1720")
      .and_then([&](const std::vector<double>& at) {
        return outlineThrough(photo, {{{at[0], at[1]}, {at[2], at[3]}, {at[4], at[5]}, {at[6], at[7]}}});
      });
}

Result<MapFile> saveNewMap(const BlankCall& call, const BoardMap& map, const cv::Mat3b& blank) {
  if (call.out.empty()) return MapShelf().add(map, encodeBlank(blank), ifTakenOf(call.replace));
  return saveMapAs(map, encodeBlank(blank), pathFromUtf8(call.out), ifTakenOf(call.replace));
}

Result<Feature> featureAt(const cv::Mat3b& blank, SizeMm size, const std::string& kind, PointMm place) {
  if (std::optional<Feature> printed = featurePrintedAt(blank, size, kind, place)) return *printed;
  if (kind == complices::kinds::kLaser) {
    return failure("bad_call.no_laser",
                   "No laser is seen at {0},{1}. Check the place, or give its points with 'map add --width'.",
                   place.x, place.y);
  }
  return failure("bad_call.no_icon",
                 "Nothing with an outline is seen at {0},{1}. Check the place, or give the shape with 'map "
                 "add --radius' or '--polygon'.",
                 place.x, place.y);
}

void addAndTell(BoardMap& map, Feature feature) {
  const Addition addition = addOnce(map, std::move(feature));
  for (const std::string& id : addition.deleted_walls)
    say(message("map.was_icon", "Deleted {0}, which was the icon's own black print.", id));
  say(addition.is_new ? message("map.added", "Added {0}", describe(map.features.back()))
                      : message("map.has_it", "The map has {0} there already.", addition.id));
}

std::string describe(const Feature& feature) {
  const PointMm at = anchorOf(feature.shape);
  const BoxMm box = boundsOf(feature.shape);
  Message size = message("map.extent", "{0} x {1} mm", box.max.x - box.min.x, box.max.y - box.min.y);
  if (const auto* circle = std::get_if<Circle>(&feature.shape))
    size = message("map.radius", "radius {0} mm", circle->radius_mm);
  if (const auto* line = std::get_if<Line>(&feature.shape))
    size = message("map.length", "{0} mm long, {1} wide", lengthMm(line->points), line->width_mm);
  const std::string kind = feature.color.empty() ? feature.kind : feature.color + " " + feature.kind;
  return textOf(message("map.feature", "{0}: {1} at {2},{3}, {4}", feature.id, kind, at.x, at.y, size));
}

std::string countsOf(const BoardMap& map) {
  std::map<std::string, int> counts;
  for (const Feature& feature : map.features) ++counts[feature.kind];
  std::string text;
  for (const auto& [kind, count] : counts)
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", kind, count);
  return text.empty() ? textOf(message("map.no_features", "no features")) : text;
}

bool printProblems(const BoardMap& map) {
  bool sound = true;
  for (const MapProblem& problem : checkMap(map)) {
    const bool is_error = problem.severity == MapProblem::Severity::kError;
    sound = sound && !is_error;
    const Message what =
        problem.at ? message("map.problem_at", "at {0},{1}: {2}", problem.at->x, problem.at->y, problem.what)
                   : problem.what;
    say(is_error ? message("map.error", "To mend: {0}", what)
                 : message("map.warning", "To look at: {0}", what));
  }
  return sound;
}

}  // namespace sleuth::cli
