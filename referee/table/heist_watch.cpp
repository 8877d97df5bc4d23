#include "referee/table/heist_watch.h"

#include "referee/table/parts.h"
#include "scoring/complices/game/standing.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/relics.h"

namespace sleuth::table {
namespace {

using namespace complices;

constexpr double kTouchMm2 = 2;

double secondsBetween(complices::Moment from, complices::Moment to) {
  return std::chrono::duration<double>(to - from).count();
}

Glance glanceAt(const RoomFilm::Sheet* room, cv::Size frame) {
  if (room == nullptr || !room->in_view) return {};
  const SheetWarp warp = room->watcher.warp();
  return {.advice = framingFault(warp, frame, {}).value_or(Advice::kWatching),
          .sheet = warp,
          .sheet_name = room->known->map.name};
}

}  // namespace

// Ink is proof, but may lie under the hand for a while. The pen shows at once, and is believed at its second
// sighting.
bool HeistWatch::isTouched(const Feature& feature, double after_s) {
  constexpr double kWellInsideMm = -1;
  const Watcher& watcher = take_->film.room()->watcher;
  const std::optional<PointMm> pen = watcher.pen();
  const bool was_on = take_->under_pen == feature.id;
  const bool is_on = pen && signedDistanceMm(feature.shape, *pen) < kWellInsideMm;
  if (is_on || was_on) take_->under_pen = is_on ? feature.id : "";
  return (is_on && was_on) || watcher.inkMm2On(feature.shape, after_s) > kTouchMm2;
}

void HeistWatch::followChance(const RoomState& state, double seconds, Sight& sight) {
  const GameState& game = state.game->state();
  const GameRoom& room = game.rooms.back();
  if (std::exchange(take_->relics, room.relics.size()) != room.relics.size()) {
    take_->relic_shown_s = seconds;
    take_->relic_touched = false;
  }
  bool is_due = false;
  for (const Feature& feature : take_->film.room()->known->map.features) {
    if (feature.kind == kinds::kSlotMachine && !take_->slot_machines.contains(feature.id) &&
        isTouched(feature, -1)) {
      take_->slot_machines.insert(feature.id);
      is_due = room.rolls.size() < take_->slot_machines.size();
    } else if (feature.kind == kinds::kRelic && !room.relics.empty() &&
               relicNameOf(feature.id) == room.relics.back() && !take_->relic_touched &&
               isTouched(feature, take_->relic_shown_s)) {
      is_due = take_->relic_touched = true;
    }
  }
  if (const std::optional<GameEvent> event = quickEventOf(game); event && is_due)
    sight.action = {.verb = Verb::kStep, .value = Rules::writeEvent(*event), .about = turnNumberOf(state)};
  if (game.setup.seed) return;
  if (game.setup.level == Level::kCasino && room.rolls.size() < take_->slot_machines.size())
    sight.watch.call = message("watch.roll", "A slot machine! Roll the die.");
  if (take_->relic_touched && room.relics.size() < kRelicCount)
    sight.watch.call = message("watch.relic", "The Relic is yours! Turn up the next card.");
}

void HeistWatch::finishIfOver(const RoomState& state, double seconds, Sight& sight) {
  constexpr double kLongestWaitS = 6;  // Then the hand is judged as it would be in a photo.
  const RoomFilm& film = take_->film;
  const bool is_over = state.heist.phase >= Phase::kTimeUp;
  if (is_over) take_->over_s = take_->over_s.value_or(seconds);
  const auto is_inked = [&](const Feature* end) {
    return film.room()->watcher.inkMm2On(end->shape) > kTouchMm2;
  };
  const bool has_left =
      film.isClear() &&
      (is_over ||
       (isDrawing(state.heist) &&
        std::ranges::count_if(featuresOfKind(film.room()->known->map, kinds::kFootprints), is_inked) >= 2));
  if (!has_left && !(is_over && seconds > *take_->over_s + kLongestWaitS)) return;
  sight.watch = {};
  if (!is_over) sight.action = {.verb = Verb::kMoveOn, .about = turnNumberOf(state)};
  if (Result<Exhibit> exhibit = film.exhibit(take_->whistle_s))
    sight.delivery = {.subject = Subject::kGameRoom, .exhibit = std::move(*exhibit)};
  take_.reset();
}

HeistWatch::Sight HeistWatch::look(const Photo& frame, complices::Moment now, const RoomState& state) {
  const Heist& heist = state.heist;
  // The film begins with the timer, since until then the sheet may be changed or wiped.
  const bool is_check = heist.phase == Phase::kReady;
  if (!take_ || take_->is_check != is_check) take_.emplace(Take{RoomFilm(referee_), now, is_check});
  const double seconds = secondsBetween(take_->begun, now);
  take_->film.see(frame, seconds);
  if (heist.phase == Phase::kStealing)
    take_->whistle_s = secondsBetween(take_->begun, now + timeLeft(heist, now));

  Sight sight{glanceAt(take_->film.room(), frame.bgr.size())};
  sight.watch = {
      .on = true,
      .in_view = is_check ? sight.glance.advice == Advice::kWatching : sight.glance.sheet.has_value()};
  if (take_->film.room() != nullptr && isDrawing(heist) && !heist.paused_at)
    followChance(state, seconds, sight);
  finishIfOver(state, seconds, sight);
  return sight;
}

}  // namespace sleuth::table
