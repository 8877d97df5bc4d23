#include <memory>
#include <opencv2/core.hpp>

#include "boardmap/map_edits.h"
#include "cli/console.h"
#include "cli/map/map_call.h"
#include "mapping/propose/propose.h"
#include "mapping/review/check_map.h"
#include "platform/store/files.h"
#include "platform/store/map_shelf.h"
#include "scoring/complices/kinds.h"

namespace sleuth::cli {
namespace {

struct EditCall {
  std::string map;
  std::string kind;
  std::vector<std::string> places;
  std::vector<std::string> ids;
  std::string radius;
  std::string width;
  std::string color;
  std::string name;
  std::string turn;
  bool polygon = false;
  bool all = false;
};

Result<MapFile> openOwnMap(const std::string& name) {
  return openMap(name).and_then([](const MapFile& map_file) -> Result<MapFile> {
    if (map_file.file.parent_path() != bundledMapsFolder()) return map_file;
    return failure(
        "bad_call.bundled_map",
        "{0} is bundled with Sleuth. To change it, copy it to your library first: sleuth map import \"{1}\"",
        map_file.map.id, utf8Of(map_file.file));
  });
}

Result<void> saveAndCheck(const MapFile& map_file) {
  return saveMap(map_file).map([&] { printProblems(map_file.map); });
}

// The shapes that the call gives outright, with no look at the sheet.
Result<std::vector<Shape>> givenShapes(const EditCall& call, const Polyline& points) {
  if (call.polygon) {
    if (points.size() < 3) return failure("bad_call.polygon", "A polygon needs three places or more.");
    return std::vector<Shape>{Polygon{points}};
  }
  const std::string& text = call.radius.empty() ? call.width : call.radius;
  const auto length_mm = parseNumbers(text, 1, "2.5");
  if (!length_mm) return failure(length_mm.error());
  if (length_mm->front() <= 0)
    return failure("bad_call.length", "A radius or width must be above 0, but is {0}.", text);
  if (call.radius.empty()) {
    if (points.size() < 2) return failure("bad_call.line", "A line needs two places or more.");
    return std::vector<Shape>{Line{points, length_mm->front()}};
  }
  std::vector<Shape> circles;
  for (const PointMm point : points) circles.emplace_back(Circle{point, length_mm->front()});
  return circles;
}

Result<std::vector<Feature>> featuresToAdd(const EditCall& call, const cv::Mat3b& blank, SizeMm size) {
  Polyline points;
  for (const std::string& text : call.places) {
    const Result<PointMm> place = parsePlace(text, size);
    if (!place) return failure(place.error());
    points.push_back(*place);
  }
  const int ways = (call.polygon ? 1 : 0) + (call.radius.empty() ? 0 : 1) + (call.width.empty() ? 0 : 1);
  if (ways > 1) return failure("bad_call.two_shapes", "Give only one of --radius, --width and --polygon.");
  std::vector<Feature> features;
  if (ways == 1) {
    const Result<std::vector<Shape>> shapes = givenShapes(call, points);
    if (!shapes) return failure(shapes.error());
    for (const Shape& shape : *shapes) features.push_back({.kind = call.kind, .shape = shape});
    return features;
  }
  for (const PointMm point : points) {
    const Result<Feature> feature = featureAt(blank, size, call.kind, point);
    if (!feature) return failure(feature.error());
    features.push_back(*feature);
  }
  return features;
}

Result<void> runAdd(const EditCall& call, MapFile& map_file) {
  if (call.all && call.kind == complices::kinds::kLaser)
    return failure("bad_call.all_lasers", "--all is for icons. Give a place on each laser.");
  const Result<cv::Mat3b> blank = loadBlank(map_file);
  if (!blank) return failure(blank.error());
  Result<std::vector<Feature>> features = featuresToAdd(call, *blank, map_file.map.size);
  if (!features) return failure(features.error());
  for (Feature& feature : *features) {
    if (!call.color.empty()) feature.color = call.color;
    for (const Shape& shape :
         call.all ? findAllLike(*blank, map_file.map.size, feature.shape) : std::vector{feature.shape})
      addAndTell(map_file.map, {.kind = feature.kind, .shape = shape, .color = feature.color});
  }
  return saveAndCheck(map_file);
}

Result<void> requireFeatures(const BoardMap& map, const std::vector<std::string>& ids) {
  for (const std::string& id : ids) {
    if (findFeature(map, id) == nullptr)
      return failure("bad_call.no_such_feature", R"({0} has no "{1}". 'sleuth map show' lists its features.)",
                     map.id, id);
  }
  return {};
}

Result<void> runConfirm(const EditCall& call, MapFile& map_file) {
  return requireFeatures(map_file.map, call.ids).and_then([&] {
    for (const std::string& id : call.ids) confirmFeature(map_file.map, id);
    return saveAndCheck(map_file);
  });
}

Result<void> runDelete(const EditCall& call, MapFile& map_file) {
  return requireFeatures(map_file.map, call.ids).and_then([&] {
    for (const std::string& id : call.ids) {
      if (const Feature* feature = findFeature(map_file.map, id))
        say(message("map.deleted", "Deleted {0}", describe(*feature)));
      removeFeature(map_file.map, id);
    }
    return saveAndCheck(map_file);
  });
}

Result<void> runRetype(const EditCall& call, MapFile& map_file) {
  return requireFeatures(map_file.map, call.ids).and_then([&] {
    for (const std::string& id : call.ids) {
      if (const std::optional<std::string> now = retypeFeature(map_file.map, id, call.kind))
        say(message("map.retyped", "{0} is now {1}", id, describe(*findFeature(map_file.map, *now))));
    }
    return saveAndCheck(map_file);
  });
}

Result<void> runSet(const EditCall& call, MapFile& map_file) {
  if (call.name.empty() && call.turn.empty())
    return failure("bad_call.nothing_to_set", "Give --name or --turn.");
  if (!call.name.empty()) map_file.map.name = call.name;
  const int turns = quarterTurnsOf(call.turn);
  if (turns == 0) return saveMap(map_file);
  return loadBlank(map_file).and_then([&](const cv::Mat3b& blank) {
    cv::Mat3b turned;
    cv::rotate(blank, turned, cv::ROTATE_90_CLOCKWISE + turns - 1);
    return saveMapAs(turnedClockwise(map_file.map, turns), encodeBlank(turned), map_file.file,
                     IfTaken::kReplace)
        .map([](const MapFile&) {});
  });
}

}  // namespace

std::vector<Command> mapEditCommands() {
  const auto call = std::make_shared<EditCall>();
  const auto editing = [call](Result<void> (*edit)(const EditCall&, MapFile&)) {
    return [call, edit] {
      return exitCodeOf(openOwnMap(call->map).and_then([&](const MapFile& found) {
        // It is read again, since another program may have changed it before the lock was had.
        return whileLocked(folderOfMap(found.file), [&] {
          return loadMap(found.file).and_then([&](MapFile map_file) { return edit(*call, map_file); });
        });
      }));
    };
  };
  const Argument map = mapNameArgument(call->map);
  const Argument kind{.name = "KIND",
                      .target = &call->kind,
                      .help = "What it is",
                      .choices = {kComplicesKinds.begin(), kComplicesKinds.end()},
                      .required = true};
  const Argument ids = required({"FEATURE", &call->ids, "Ids, such as coin-3"});
  return {
      {.name = "add",
       .summary = "Add features by their places",
       .details = R"(The outline is taken from what is printed at each place, unless you give a shape.
Read places from the grid of 'sleuth map show'. For example:
  sleuth map add box-1 footprints 32,174 264,36
  sleuth map add box-1 slot_machine 150,60 --all
  sleuth map add box-1 laser 20,80 75,92 --width 2 --color red)",
       .arguments = {map,
                     kind,
                     required(
                         {"PLACE", &call->places, "X,Y in millimetres from the sheet's top left corner"}),
                     {"--all", &call->all, "Also add every icon that looks the same"},
                     {"--radius", &call->radius, "A circle about each place", "MM"},
                     {"--width", &call->width, "One line through the places", "MM"},
                     {"--polygon", &call->polygon, "One polygon with the places as corners"},
                     {"--color", &call->color, "Of a laser", "COLOR", {"red", "blue"}}},
       .run = editing(runAdd)},
      {.name = "delete",
       .summary = "Delete features from a map",
       .arguments = {map, ids},
       .run = editing(runDelete)},
      {.name = "confirm",
       .summary = "Say that guessed or suspected features are on the sheet",
       .arguments = {map, ids},
       .run = editing(runConfirm)},
      {.name = "retype",
       .summary = "Change the kind of features",
       .details = "For example:\n  sleuth map retype box-1 treasure wall-7",
       .arguments = {map, kind, ids},
       .run = editing(runRetype)},
      {.name = "set",
       .summary = "Rename a map, or turn it the right way up",
       .arguments = {map, {"--name", &call->name, "Its name for people", "TEXT"}, turnArgument(call->turn)},
       .run = editing(runSet)},
  };
}

}  // namespace sleuth::cli
