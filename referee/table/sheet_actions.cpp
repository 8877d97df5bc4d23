#include <opencv2/core.hpp>

#include "boardmap/map_edits.h"
#include "boardmap/map_json.h"
#include "boardmap/plain_text.h"
#include "referee/case/terms.h"
#include "referee/table/parts.h"

// Teaching a sheet and mending a map. The steps that look at a photo are in photos.cpp.
namespace sleuth::table {
namespace {

Result<void> teach(SheetState& state, const std::string& what, const Host& host, Desk& desk) {
  state = {.stage = SheetStage::kAwaitsPhoto, .number = host.fresh_number, .of_board = what == "board"};
  if (what != "refused") return {};
  if (!desk.attempt || desk.attempt->delivery.exhibit.photo.bgr.empty()) return unknownAction();
  state.played = wholePictureOf(*host.codec, desk.attempt->delivery.exhibit);
  desk.attempt.reset();
  return {};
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

Result<void> markFootprints(SheetState& state, const std::string& shares, const Host& host) {
  const Result<PointMm> share = placeFrom(shares);
  if (!share) return unknownAction();
  const PointMm place{std::clamp(share->x, 0.0, 1.0) * state.map.size.width,
                      std::clamp(share->y, 0.0, 1.0) * state.map.size.height};
  return pixelsOf(*host.codec, state.blank).map([&](const cv::Mat3b& blank) {
    state.map = withFootprintsAt(state.map, blank, place);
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
  if (state.asks_footprints && !hasBothEnds(state.map) && action.value.empty())
    return failure("bad_call.no_footprints", "Tap the two Footprints first.");
  KeptMap next{finishedMapOf(state), state.blank};
  next.map.id = state.kept ? state.kept->map.id : "";
  if (action.verb == Verb::kKeepAs) {
    next.file = action.name;
  } else if (state.kept && state.kept->shelf != KeptMap::Shelf::kBundled) {
    next.file = state.kept->file;
    const Result<KeptMap> stored = host.maps->read(next.file);
    if (stored && stored->map != state.kept->map && action.value != "replace")
      return failure("map_changed", "{0} has been changed since you opened it.", next.file);
  }
  return host.maps->keep(next).map([&](KeptMap kept) {
    kept.blank = state.blank;
    state.map = kept.map;
    state.asks_footprints = false;
    state.kept = std::move(kept);
  });
}

Result<void> changeMap(SheetState& state, const Action& action, const Host& host) {
  if (state.stage != SheetStage::kMap) return unknownAction();
  if (action.verb == Verb::kFootprints) return markFootprints(state, action.value, host);
  if (action.verb == Verb::kEdit) return edit(state, action.value);
  if (action.verb == Verb::kTurnSheet) return turn(state, host);
  return keep(state, action, host);
}

Result<void> change(SheetState& state, const Action& action, const Host& host, Desk& desk) {
  if (action.verb == Verb::kTeach) return teach(state, action.name, host, desk);
  if (action.verb == Verb::kOpenMap) return open(state, action.name, host);
  if (Result<void> meant = checkAbout(action, state.number); !meant) return meant;
  if (action.verb == Verb::kPropose) {
    if (!state.photo) return unknownAction();
    const Framing framing{.longer_side_mm = 1.0 * numberIn(action.value, kMostSheetMm).value_or(0)};
    desk.to_read = {.subject = Subject::kBlank, .file = state.photo, .framing = framing};
  } else if (action.verb == Verb::kStepBack && state.photo && !state.kept) {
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

// Not sooner, since a tap may go astray.
BoardMap finishedMapOf(const SheetState& sheet) {
  return sheet.asks_footprints ? withoutWallsOfFootprints(sheet.map) : sheet.map;
}

bool isUnsaved(const SheetState& sheet) {
  if (sheet.stage != SheetStage::kMap) return false;
  if (!sheet.kept || sheet.kept->blank != sheet.blank) return true;
  BoardMap map = sheet.map;
  map.id = sheet.kept->map.id;
  map.image = sheet.kept->map.image;
  return map != sheet.kept->map;
}

}  // namespace sleuth::table
