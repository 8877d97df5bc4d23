#include <opencv2/core.hpp>

#include "boardmap/map_edits.h"
#include "boardmap/map_json.h"
#include "boardmap/plain_text.h"
#include "referee/table/box.h"
#include "referee/table/parts.h"

// Teaching a sheet and mending a map. The steps that look at a photo are in photos.cpp.
namespace sleuth::table {
namespace {

Result<void> teach(SheetState& state, const std::string& what, const Host& host, Desk& desk) {
  state = {.stage = SheetStage::kAwaitsPhoto, .number = host.fresh_number, .of_board = what == "board"};
  return what == "refused" ? keepRefusedPhoto(state, host, desk) : Result<void>();
}

Result<void> open(SheetState& state, const std::string& file, const Host& host) {
  return host.maps->read(file).map([&](const KeptMap& kept) {
    state = {.stage = SheetStage::kMap,
             .number = host.fresh_number,
             .of_board = kept.map.game == "maquis",
             .played = state.played,
             .map = kept.map,
             .blank = kept.blank,
             .kept = kept};
  });
}

Result<void> turn(SheetState& state, const Host& host) {
  return pixelsOf(*host.codec, state.blank).map([&](const cv::Mat3b& blank) {
    cv::Mat3b turned;
    cv::rotate(blank, turned, cv::ROTATE_90_CLOCKWISE);
    state.blank = std::make_shared<const std::string>(host.codec->jpeg(turned, kBlankQuality));
    state.map = turnedClockwise(state.map, 1);
  });
}

// Through the format, so that no edit can make a map that would not open again.
Result<void> edit(SheetState& state, const std::string& text) {
  return parseMap(text, state.map.name).map([&](BoardMap map) { state.map = std::move(map); });
}

Result<void> keep(SheetState& state, const Action& action, const Host& host) {
  if (action.verb == Verb::kKeep && !action.name.empty()) {
    if (Result<void> plain = checkOneLine(action.name); !plain) return plain;
    BoardMap named = state.map;
    named.name = action.name;
    if (Result<void> sound = edit(state, mapToJson(named)); !sound) return sound;
  }
  state.map.id = state.kept ? state.kept->map.id : "";
  const bool elsewhere = action.verb == Verb::kKeepAs;
  if (elsewhere) state.kept = {.file = action.name};
  return keepSheet(state, *host.maps, elsewhere || action.value == "replace");
}

Result<void> changeMap(SheetState& state, const Action& action, const Host& host) {
  if (state.stage != SheetStage::kMap) return unknownAction();
  if (action.verb == Verb::kEdit) return edit(state, action.value);
  if (action.verb == Verb::kTurnSheet) return turn(state, host);
  return keep(state, action, host);
}

Result<void> change(SheetState& state, const Action& action, const Host& host, Desk& desk) {
  if (action.verb == Verb::kTeach) return teach(state, action.name, host, desk);
  if (action.verb == Verb::kOpenMap) return open(state, action.name, host);
  if (action.verb >= Verb::kBox && action.verb <= Verb::kRemoveSheet)
    return changeBox(state, action, host, desk);
  if (Result<void> meant = checkAbout(action, state.number); !meant) return meant;
  if (action.verb == Verb::kStepBack && state.photo && !state.kept) {
    state.stage = state.stage == SheetStage::kMap ? SheetStage::kCorners : SheetStage::kAwaitsPhoto;
  } else if (action.verb == Verb::kStepBack || action.verb == Verb::kCloseSheet) {
    // The played sheet is scored whether or not its Room has a map by now.
    if (state.played) desk.to_read = {.file = state.played};
    state = {};
  } else {
    return changeMap(state, action, host);
  }
  return {};
}

}  // namespace

Result<SheetState> applied(SheetState state, const Action& action, const Host& host, Desk& desk) {
  return change(state, action, host, desk).map([&] { return std::move(state); });
}

Result<void> keepRefusedPhoto(SheetState& state, const Host& host, Desk& desk) {
  if (!desk.attempt || desk.attempt->delivery.exhibit.photo.bgr.empty()) return unknownAction();
  state.played = wholePictureOf(*host.codec, desk.attempt->delivery.exhibit);
  desk.attempt.reset();
  return {};
}

Result<void> keepSheet(SheetState& sheet, const MapStore& maps, bool replace) {
  KeptMap next{sheet.map, sheet.blank};
  if (sheet.kept && sheet.kept->shelf != KeptMap::Shelf::kBundled) {
    next.file = sheet.kept->file;
    const Result<KeptMap> stored = maps.read(next.file);
    if (stored && stored->map != sheet.kept->map && !replace)
      return failure("map_changed", "{0} has been changed since you opened it.", next.file);
  }
  return maps.keep(next).map([&](KeptMap kept) {
    kept.blank = sheet.blank;
    sheet.map = kept.map;
    sheet.kept = std::move(kept);
  });
}

bool isUnsaved(const SheetState& sheet) {
  if (sheet.stage < SheetStage::kMap || !sheet.blank) return false;
  if (!sheet.kept || sheet.kept->blank != sheet.blank) return true;
  BoardMap map = sheet.map;
  map.id = sheet.kept->map.id;
  map.image = sheet.kept->map.image;
  return map != sheet.kept->map;
}

}  // namespace sleuth::table
