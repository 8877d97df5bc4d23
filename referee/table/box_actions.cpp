#include "boardmap/map_edits.h"
#include "boardmap/plain_text.h"
#include "mapping/review/check_map.h"
#include "referee/case/terms.h"
#include "referee/table/box.h"
#include "referee/table/parts.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/relics.h"

// The answers to the box's questions. The steps that look at a photo are in box_photos.cpp.
namespace sleuth::table {
namespace {

Result<void> show(SheetState& state, const Slot& slot, const Host& host) {
  return sheetIn(slot, state, host).map([&](SheetState shown) { state = std::move(shown); });
}

Result<void> open(SheetState& state, const Action& action, const Host& host, Desk& desk) {
  if (action.value == "refused") {
    if (Result<void> kept = keepRefusedPhoto(state, host, desk); !kept) return kept;
  }
  Slot slot = action.name.empty() ? nextSlotOf({}, *desk.owned) : slotOf(*desk.owned, action.name);
  if (action.value == "again") slot.kept = nullptr;
  return show(state, slot, host);
}

// The game's Relic cards take the name too.
Result<void> rename(WantedIcon& relic, const std::string& typed, const Host& host, Desk& desk) {
  if (Result<void> plain = checkOneLine(typed); !plain) return plain;
  Owned owned = *desk.owned;
  std::ranges::replace(owned.box.relics, complices::relicNameOf(relic.id), complices::relicNameOf(typed));
  relic.id = "relic-" + complices::relicNameOf(typed);
  return host.maps->keepBox(owned.box).map(
      [&] { desk.owned = std::make_shared<const Owned>(std::move(owned)); });
}

Result<void> tap(SheetState& state, const Action& action, const Host& host, Desk& desk) {
  const Result<PointMm> share = placeFrom(action.value);
  if (!share) return unknownAction();
  const PointMm place{std::clamp(share->x, 0.0, 1.0) * state.map.size.width,
                      std::clamp(share->y, 0.0, 1.0) * state.map.size.height};
  const auto nothing = [] {
    return failure("bad_call.nothing_there", "I find no such thing there. Tap its middle.");
  };
  if (action.name == "remove") return removeTapped(state.map, place) ? Result<void>() : nothing();
  const Slot slot = slotOf(*desk.owned, state.slot);
  if (slot.kind == Slot::Kind::kBoard) {
    const auto moved = std::ranges::find(state.map.features, action.name, &Feature::id);
    if (moved == state.map.features.end()) return unknownAction();
    moved->shape = rounded(placed(moved->shape, 0, place - anchorOf(moved->shape)));
    moved->guessed = false;
    return {};
  }
  WantedIcon icon{action.name};
  if (action.name.starts_with("relic-"))
    icon = {.kind = std::string(complices::kinds::kRelic), .id = action.name};
  for (const WantedIcon& wanted : iconsWantedOn(state.map, slot, *desk.owned)) {
    if (nameOf(wanted) == action.name) icon = wanted;
  }
  if (std::ranges::count(kComplicesKinds, icon.kind) == 0) return unknownAction();
  if (!icon.id.empty() && !action.note.empty()) {
    if (Result<void> named = rename(icon, action.note, host, desk); !named) return named;
  }
  return pixelsOf(*host.codec, state.blank).and_then([&](const cv::Mat3b& blank) -> Result<void> {
    MappedSheet sheet{state.map, blank, slot.kind == Slot::Kind::kAsteroid};
    if (!addTapped(sheet, icon, place)) return nothing();
    state.map = std::move(sheet.map);
    return {};
  });
}

Result<void> answer(SheetState& state, const Action& action, const Host& host, Desk& desk) {
  if (action.verb == Verb::kTap) return tap(state, action, host, desk);
  if (action.verb == Verb::kSkip) state.skipped.push_back(action.name);
  if (action.verb == Verb::kUseAnyway) state.fault.reset();
  if (action.verb != Verb::kConfirm) return {};
  for (const std::string& id : linesOf(action.name)) {
    if (action.value == switched(true))
      confirmFeature(state.map, id);
    else
      removeFeature(state.map, id);
  }
  return {};
}

Result<void> mend(SheetState& state, const Action& action, const Host& host, Desk& desk) {
  Result<void> done = show(state, slotOf(*desk.owned, action.name), host);
  if (done && !state.blank) return stale();
  for (const std::string& line : linesOf(action.value)) {
    const std::string first = line.substr(0, line.find(' '));
    const std::string rest = line.substr(std::min(first.size() + 1, line.size()));
    const bool confirms = first == switched(true) || first == switched(false);
    if (done)
      done = answer(state, confirms ? Action{Verb::kConfirm, rest, first} : Action{Verb::kTap, first, rest},
                    host, desk);
  }
  return done.map([&] {
    dropSurplus(state.map, iconsWantedOn(state.map, slotOf(*desk.owned, state.slot), *desk.owned));
    desk.turn = {.number = desk.turn.number + 1,
                 .news = message("box.mended", "The map is mended for good.")};
  });
}

}  // namespace

Result<void> changeBox(SheetState& state, const Action& action, const Host& host, Desk& desk) {
  if (action.verb == Verb::kBox) return open(state, action, host, desk);
  if (action.verb == Verb::kMend) return mend(state, action, host, desk);
  if (action.verb == Verb::kNextDoubt) {
    desk.to_read = {.subject = Subject::kBoxSheet};
    return {};
  }
  if (action.verb == Verb::kMeasure) {
    return keepMeasures(linesOf(action.value), *desk.owned, *host.maps).and_then([&] {
      desk.turn = {.number = desk.turn.number + 1,
                   .news = message("box.measured", "Your measures are kept.")};
      state.tool.clear();
      return state.stage == SheetStage::kBox && state.kept
                 ? show(state, slotOf(*desk.owned, state.slot), host)
                 : Result<void>();
    });
  }
  if (Result<void> meant = checkAbout(action, state.number); !meant) return meant;
  if (state.stage != SheetStage::kBox) return stale();
  if (action.verb == Verb::kTool) {
    state.tool = action.name;
    return {};
  }
  if (!state.blank) return stale();
  if (action.verb == Verb::kRemoveSheet)
    return host.maps->remove(state.map.id).and_then([&] {
      return show(state, {.id = slotOf(*desk.owned, state.slot).id}, host);
    });
  return answer(state, action, host, desk).map([&] {
    const Owned& owned = *desk.owned;
    const Slot slot = slotOf(owned, state.slot);
    if (slot.kind != Slot::Kind::kBoard) dropSurplus(state.map, iconsWantedOn(state.map, slot, owned));
    const auto has_doubts = [&](const Slot& other) {
      return other.id != slot.id && other.kept != nullptr && doubtsOn(other.kept->map, other, owned) > 0;
    };
    if (state.tool.empty() && !state.played && doubtsOn(state.map, slot, owned, state.skipped) == 0 &&
        std::ranges::any_of(checklistOf(owned), has_doubts))
      desk.to_read = {.subject = Subject::kBoxSheet};
  });
}

}  // namespace sleuth::table
