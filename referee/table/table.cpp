#include "referee/table/table.h"

#include <algorithm>

#include "referee/case/played_sheet.h"
#include "referee/table/books.h"
#include "referee/table/box.h"
#include "referee/table/parts.h"

namespace sleuth::table {
namespace {

constexpr const char* kFromFile = "file";  // The tag of a step that is a game as its file had it.
constexpr size_t kRememberedPhotos = 256;

// Typing a name or a note is one step, however many letters it has.
std::string runOf(const Action& action) {
  if (action.verb == Verb::kOpenGame) return kFromFile;
  const bool runs = action.verb == Verb::kNote || (action.verb == Verb::kEdit && !action.name.empty());
  return runs ? "typing " + action.name : "";
}

// The timer's own course is no step, and neither is turning a card over or saving a map.
bool amendsStep(const Action& action, const RoomState& room) {
  return action.verb == Verb::kPause || action.verb == Verb::kTurnCard || action.verb == Verb::kKeep ||
         action.verb == Verb::kKeepAs ||
         (action.verb == Verb::kMoveOn && room.heist.phase == complices::Phase::kLooking);
}

Focus focusAfter(Verb verb) {
  if (verb == Verb::kTick || verb == Verb::kOpenGame) return Focus::kPlay;
  if (verb == Verb::kShow || verb == Verb::kOpenCase) return Focus::kScore;
  return verb == Verb::kTeach || verb == Verb::kOpenMap || verb == Verb::kBox ? Focus::kSheet : Focus::kStay;
}

bool isEmptyLine(const SheetState& sheet) { return sheet.stage == SheetStage::kBox && !sheet.blank; }

// An undo neither sets a running timer back, nor forgets that the map was saved.
PartState arrivedAt(PartState target, const PartState& from) {
  if (auto* room = std::get_if<RoomState>(&target)) {
    const complices::Heist& running = std::get<RoomState>(from).heist;
    if (isTimed(running) && running.phase == room->heist.phase) room->heist = running;
  } else if (auto* sheet = std::get_if<SheetState>(&target); sheet != nullptr && !isEmptyLine(*sheet)) {
    const auto& left = std::get<SheetState>(from);
    if (sheet->number == left.number || (sheet->blank && !sheet->slot.empty() && sheet->slot == left.slot))
      sheet->kept = left.kept;
  }
  return target;
}

Result<void> keepIfOfBox(PartState& state, const MapStore& maps) {
  auto* sheet = std::get_if<SheetState>(&state);
  if (sheet == nullptr || sheet->stage != SheetStage::kBox || sheet->fault || !isUnsaved(*sheet)) return {};
  return keepSheet(*sheet, maps).map([&] { sheet->slot = sheet->map.id; });
}

bool isShown(const SheetState& line, const SheetState& shown) {
  return shown.stage == SheetStage::kBox && shown.slot == line.slot && !shown.fault;
}

// Undoing a sheet's first photo, or redoing its removal, leaves its line empty.
Result<void> removeIfGone(const PartState& next, const SheetState& left, const MapStore& maps) {
  const auto* sheet = std::get_if<SheetState>(&next);
  if (sheet == nullptr || !isEmptyLine(*sheet) || !left.kept) return {};
  const bool is_its_line =
      sheet->slot == left.slot || (sheet->slot == kOtherRoom && sheet->number == left.number);
  return is_its_line ? maps.remove(left.kept->map.id) : Result<void>();
}

// A recount is taken back with its ruling, which the game's log does not have.
bool canUndoInLog(const RoomState& room) {
  return room.game && room.game->canUndo() &&
         !std::holds_alternative<complices::RoomRecounted>(room.game->events().back());
}

}  // namespace

Table::Table(const Host& host, const Drawer& drawer) : host_(host), journal_(drawer) { publish(); }

Host Table::freshHost() {
  host_.fresh_number = journal_.freshNumber(host_.now);
  return host_;
}

void Table::publish() {
  for (size_t part = 0; part < kPartCount; ++part) {
    const History& history = histories_[part];
    state_.parts[part] = history.steps[history.at].state;
    state_.can_undo[part] = history.at > 0;
    state_.can_redo[part] = history.at + 1 < history.steps.size();
  }
  const RoomState& room = state_.room();
  // However the Room came to be counted, there is nothing more to watch.
  const std::optional<size_t> played = playedRoomOf(room);
  if (state_.desk.watch && (!played || room.cases[*played].source)) state_.desk.watch.emplace();
  state_.can_undo[0] = state_.can_undo[0] || canUndoInLog(room);
  state_.can_redo[0] = state_.can_redo[0] ||
                       (room.game && room.game->canRedo() && histories_[0].steps.back().tag == kFromFile);
  ++version_;
}

void Table::save() {
  const Result<void> saved = journal_.save(histories_);
  state_.desk.trouble.reset();
  if (!saved) {
    state_.desk.trouble =
        message("unwritable_file.table", "What is on the table is not saved, and ends with Sleuth. {0}",
                saved.error());
  }
  publish();
  stamp_ = stampOf(state_.room(), *host_.games);
}

void Table::record(PartState next, const std::string& tag, bool amends) {
  History& history = histories_[next.index()];
  if (next == *history.steps[history.at].state) return;
  Step step{std::make_shared<const PartState>(std::move(next)), amends ? history.steps[history.at].tag : tag};
  if (!amends) history.steps.resize(++history.at + 1);
  history.steps[history.at] = std::move(step);
  save();
}

Result<void> Table::commit(PartState next, const std::string& tag, bool amends) {
  if (const auto* room = std::get_if<RoomState>(&next)) {
    if (Result<void> stored = storeChanges(state_.room(), *room, *host_.games); !stored) return stored;
  }
  return keepIfOfBox(next, *host_.maps).map([&] { record(std::move(next), tag, amends); });
}

void Table::follow(complices::Moment now) {
  host_.now = now;
  const Host host = freshHost();
  if (Result<std::optional<Histories>> saved = journal_.takeUp(); !saved || *saved) {
    if (saved) histories_ = std::move(**saved);
    state_.desk.trouble = saved ? std::nullopt : std::optional(saved.error());
    publish();
  }
  const std::string stamp = stampOf(state_.room(), *host.games);
  if (std::exchange(stamp_, stamp) != stamp && state_.room().game) {
    // A file that is gone is written anew by the next step, and one that is damaged refuses it.
    if (Result<RoomState> stored = asStored(state_.room(), state_.room().game_file, host))
      record(std::move(*stored), kFromFile, false);
  }
  if (advanced(state_.room().heist, now) == state_.room().heist) return;
  const Result<void> timed =
      onTime(state_.room(), host).and_then([&](RoomState room) { return commit(std::move(room), {}, true); });
  if (!timed) changeDesk([&](Desk& desk) { desk.trouble = timed.error(); });
}

bool Table::isBehind(complices::Moment now) const {
  const RoomState& room = state_.room();
  return journal_.isBehind() || stampOf(room, *host_.games) != stamp_ ||
         advanced(room.heist, now) != room.heist;
}

void Table::changeDesk(const std::function<void(Desk&)>& change) {
  change(state_.desk);
  ++version_;
}

void Table::turnTo(Turn turn) {
  turn.number = state_.desk.turn.number + 1;
  changeDesk([&](Desk& desk) { desk.turn = std::move(turn); });
}

Result<void> Table::changePart(const Action& action) {
  const Verb verb = action.verb;
  const Host host = freshHost();
  Desk desk = state_.desk;
  Result<PartState> next;
  if (verb < Verb::kPawn || verb == Verb::kOpenCase || verb == Verb::kOpenGame)
    next = applied(state_.room(), action, host);
  else if (verb < Verb::kTeach)
    next = applied(state_.board(), action);
  else
    next = applied(state_.sheet(), action, host, desk);
  if (!next) return failure(next.error());
  if (verb == Verb::kUsePosition) {
    if (Result<void> used = usePosition(action, host, desk); !used) return used;
    desk.turn = {.number = desk.turn.number + 1,
                 .news = message("town.position_used", "The game has this position now.")};
  }
  const History& history = histories_[next->index()];
  const std::string run = runOf(action);
  const bool runs_on = !run.empty() && run != kFromFile && history.at + 1 == history.steps.size() &&
                       history.steps.back().tag == run;
  // A result that a refusal hid is looked at again.
  if (next->index() == 0 && desk.attempt && desk.attempt->refusal) desk.attempt.reset();
  return commit(std::move(*next), run, runs_on || amendsStep(action, state_.room())).map([&] {
    desk.trouble = state_.desk.trouble;
    desk.watch = state_.desk.watch;
    changeDesk([&](Desk& own) { own = std::move(desk); });
    if (focusAfter(verb) != Focus::kStay) turnTo({.focus = focusAfter(verb)});
  });
}

// A game that came from its file has steps before and after it that the Table never saw.
void Table::extendFromLog(bool back) {
  History& history = histories_[0];
  const RoomState& room = state_.room();
  if (back) {
    if (!canUndoInLog(room)) return;
    Step* before = history.at > 0 ? &history.steps[history.at - 1] : nullptr;
    if (before != nullptr && journal_.load(Part::kRoom, *before) &&
        std::get<RoomState>(*before->state).game_file == room.game_file)
      return;
  } else if (history.at + 1 < history.steps.size()) {
    return;
  }
  const Result<RoomState> next = (back ? room.game->undone() : room.game->redone()).and_then([&](Game game) {
    RoomState moved = room;
    moved.game = std::move(game);
    return balanced(room, std::move(moved), freshHost());
  });
  if (!next) return;
  history.steps.insert(history.steps.begin() + static_cast<std::ptrdiff_t>(history.at) + (back ? 0 : 1),
                       {std::make_shared<const PartState>(*next), kFromFile});
  if (back) ++history.at;
}

Result<void> Table::travel(Part part, bool back) {
  const auto index = static_cast<size_t>(part);
  History& history = histories_[index];
  if (part == Part::kRoom && (back ? state_.can_undo : state_.can_redo)[index]) extendFromLog(back);
  if (back && history.at == 0) return failure("nothing_to_undo", "There is no step to undo.");
  if (!back && history.at + 1 == history.steps.size())
    return failure("nothing_to_redo", "There is no step to redo.");
  const size_t target = back ? history.at - 1 : history.at + 1;
  Step& step = history.steps[target];
  if (Result<void> loaded = journal_.load(part, step); !loaded) return loaded;
  PartState next = arrivedAt(*step.state, *state_.parts[index]);
  const bool other_game =
      part == Part::kRoom && std::get<RoomState>(next).game_file != state_.room().game_file;
  if (part == Part::kRoom) {
    if (Result<void> stored = storeChanges(state_.room(), std::get<RoomState>(next), *host_.games); !stored)
      return stored;
  }
  if (Result<void> gone = removeIfGone(next, state_.sheet(), *host_.maps); !gone) return gone;
  if (Result<void> kept = keepIfOfBox(next, *host_.maps); !kept) return kept;
  if (next != *step.state) step = {std::make_shared<const PartState>(std::move(next)), step.tag};
  history.at = target;
  if (state_.desk.attempt && state_.desk.attempt->refusal) state_.desk.attempt.reset();
  save();
  if (other_game) stamp_.clear();  // It may have been played on since.
  follow(host_.now);
  return {};
}

void Table::close(const std::string& photo_id) {
  closed_photos_.push_back(photo_id);
  if (closed_photos_.size() > kRememberedPhotos) closed_photos_.pop_front();
}

Result<void> Table::dismiss(const std::string& photo_id) {
  const std::optional<Attempt>& attempt = state_.desk.attempt;
  const bool is_shown = attempt && attempt->delivery.id == photo_id;
  // A refused photo may be sent again.
  if (!is_shown || !attempt->refusal) close(photo_id);
  changeDesk([&](Desk& desk) {
    if (is_shown) desk.attempt.reset();
    if (photo_id.empty()) desk.trouble.reset();
  });
  // It was cancelled a moment too late.
  for (size_t part = 0; part < kPartCount; ++part) {
    const History& history = histories_[part];
    if (history.steps[history.at].tag == "photo " + photo_id) return travel(static_cast<Part>(part), true);
  }
  return {};
}

Result<void> Table::turnPage(const std::string& page) {
  if (!state_.desk.pile) return stale();
  const std::optional<int> number = numberIn(page, state_.desk.pile->page_count - 1);
  const LaidCase shown = state_.room().cases[kAlone];
  changeDesk([&](Desk& desk) {
    if (!number) {
      desk.pile.reset();
      return;
    }
    if (shown.source) desk.pile->left[shown.source->room.map.id] = shown.source;
    desk.to_read = {.subject = desk.pile->delivery.subject,
                    .file = desk.pile->delivery.file,
                    .page = *number,
                    .framing = desk.pile->delivery.framing};
  });
  return {};
}

Result<void> Table::pickRoom(const Action& action) {
  const std::optional<Attempt>& attempt = state_.desk.attempt;
  if (!attempt || !attempt->refusal || attempt->delivery.id != action.name) return stale();
  const std::optional<int> room =
      numberIn(action.value, static_cast<int>(roomsToPick(*attempt->refusal).size()) - 1);
  if (!room) return unknownAction();
  changeDesk([&](Desk& desk) {
    desk.to_read = attempt->delivery;
    desk.to_read->exhibit.picked_room = *room;
  });
  return {};
}

Result<void> Table::act(const Action& action) {
  if (action.verb == Verb::kDismiss) return dismiss(action.name);
  if (action.verb == Verb::kTurnPage) return turnPage(action.value);
  if (action.verb == Verb::kPickRoom) return pickRoom(action);
  if (action.verb == Verb::kWatch) {
    const bool on = action.value == switched(true);
    if (!state_.desk.watch ||
        (on && (!playedRoomOf(state_.room()) || state_.room().heist.phase != complices::Phase::kReady)))
      return stale();
    changeDesk([&](Desk& desk) { desk.watch = Watch{.on = on}; });
    return {};
  }
  if (action.verb == Verb::kAwait) {
    changeDesk([&](Desk& desk) {
      desk.awaited = action.name == "asteroid" ? Subject::kAsteroid : Subject::kSameRoom;
      if (action.name.empty()) desk.awaited.reset();
    });
    return {};
  }
  if (action.verb != Verb::kUndo && action.verb != Verb::kRedo) return changePart(action);
  const std::optional<int> part = numberIn(action.name, kPartCount - 1);
  return part ? travel(static_cast<Part>(*part), action.verb == Verb::kUndo) : unknownAction();
}

bool Table::admit(Delivery& delivery, int page_count) {
  if (delivery.id.empty()) delivery.id = std::to_string(freshHost().fresh_number);
  if (std::ranges::count(closed_photos_, delivery.id) > 0) return false;
  delivery.subject = subjectOf(state_, delivery.subject);
  changeDesk([&](Desk& desk) {
    desk.awaited.reset();
    desk.attempt = {delivery};
    if (page_count == 0) return;
    const bool same_file = desk.pile && desk.pile->delivery.file == delivery.file;
    if (!same_file && (page_count > 1 || isOfRoom(delivery.subject))) desk.pile.reset();
    if (page_count == 1) return;
    if (!same_file) desk.pile = Pile{.page_count = page_count};
    desk.pile->delivery = delivery;
    desk.pile->delivery.exhibit = {};
  });
  return true;
}

bool Table::land(const Delivery& delivery, const TableState& seen, Result<Landing>& landing) {
  if (std::ranges::count(closed_photos_, delivery.id) > 0) return true;
  if (landing) {
    const size_t part = landing->state.index();
    if (state_.parts[part] != seen.parts[part]) return false;
    Result<void> kept;
    for (const KeptMap& map : landing->mended)
      kept = kept.and_then([&] { return host_.maps->keep(map).map([](const KeptMap&) {}); });
    if (landing->replaced) record(*landing->replaced, {}, isShown(*landing->replaced, state_.sheet()));
    kept = kept.and_then([&] { return commit(landing->state, "photo " + delivery.id, false); });
    if (!kept) landing = failure(kept.error());
  }
  changeDesk([&](Desk& desk) {
    desk.attempt = landing ? std::nullopt : std::optional(Attempt{delivery, landing.error()});
  });
  if (!landing) return true;
  close(delivery.id);
  turnTo(landing->turn);
  // The sheets of a box go on by themselves, until one should be taken again.
  const std::optional<Pile>& pile = state_.desk.pile;
  if (delivery.subject == Subject::kBoxSheet && pile && pile->delivery.file == delivery.file &&
      !state_.sheet().fault)
    std::ignore = turnPage(std::to_string(delivery.page + 1));
  return true;
}

}  // namespace sleuth::table
