#include "referee/capture/room_film.h"

#include <set>

#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

constexpr size_t kMostSheets = 3;
constexpr double kLeastPathMm2 = 50;

bool isOfComplices(const BoardMap& map) { return map.game == "complices"; }

}  // namespace

const RoomFilm::Sheet* RoomFilm::room() const {
  const auto found = std::ranges::max_element(sheets_, {}, [](const Sheet& sheet) {
    return std::pair(!complices::isAsteroid(sheet.known->map), sheet.watcher.inkMm2());
  });
  return found == sheets_.end() ? nullptr : &*found;
}

bool RoomFilm::isClear() const {
  constexpr size_t kEnoughFrames = 4;
  return still_clear_ && clear_.size() >= kEnoughFrames;
}

// A search takes many frames' time, so one that fails is tried again ever more rarely.
void RoomFilm::search(const Photo& frame, const SmallFrame& reduced, double seconds) {
  constexpr double kFirstWaitS = 0.5;
  constexpr int kMostWaits = 6;
  if (seconds < next_search_s_) return;
  next_search_s_ = seconds + (kFirstWaitS * std::min(++failed_searches_, kMostWaits));
  const Result<std::vector<Sighting>> found = referee_.locateAll(frame, isOfComplices);
  if (!found) {
    why_no_room_ = found.error();
    return;
  }
  std::set<const KnownMap*> taken;
  for (const Sighting& sighting : *found) {
    if (!taken.insert(sighting.known.get()).second) continue;
    const auto sheet = std::ranges::find(sheets_, sighting.known, &Sheet::known);
    if (sheet != sheets_.end() && !sheet->in_view) {
      sheet->watcher.regain(sighting.view.warp, reduced);
    } else if (sheet == sheets_.end()) {
      std::erase_if(sheets_,
                    [](const Sheet& old) { return !old.in_view && old.watcher.inkMm2() < kLeastPathMm2; });
      if (sheets_.size() < kMostSheets) sheets_.push_back({sighting.known, Watcher(sighting.view, reduced)});
    }
  }
}

void RoomFilm::see(const Photo& frame, double seconds) {
  constexpr double kLeastIntervalS = 0.06;
  constexpr double kLeastKeptShare = 0.7;
  if (seen_s_ && seconds < *seen_s_ + kLeastIntervalS) return;
  seen_s_ = seconds;
  const SmallFrame reduced(frame);
  if (room() == nullptr || !room()->in_view) search(frame, reduced, seconds);
  for (Sheet& sheet : sheets_) sheet.in_view = sheet.watcher.see(frame, reduced, seconds);
  const bool was_clear = std::exchange(still_clear_, false);
  const Sheet* played = room();
  const bool is_hidden =
      played == nullptr || !played->in_view || std::ranges::any_of(sheets_, [](const Sheet& sheet) {
        return sheet.in_view && sheet.watcher.isCovered();
      });
  for (const Sheet& sheet : sheets_) {
    if (was_clear && is_hidden) when_clear_[sheet.known->map.id] = sheet.watcher.inkSoFar();
  }
  if (played == nullptr || !played->in_view) return;
  failed_searches_ = 0;
  // The camera may run on while the sheet is wiped for the next game.
  const double ink_mm2 = played->watcher.inkMm2();
  if (clear_ink_mm2_ > kLeastPathMm2 && ink_mm2 < kLeastKeptShare * clear_ink_mm2_) return;
  last_ = frame;
  if (is_hidden) return;
  if (!was_clear) clear_.clear();
  clear_.add(frame, played->watcher.warp());
  still_clear_ = true;
  clear_ink_mm2_ = ink_mm2;
}

Result<Exhibit> RoomFilm::exhibit(std::optional<double> whistle_s) const {
  constexpr double kNoiseMm2 = 12;
  if (room() == nullptr || last_.bgr.empty())
    return failure(why_no_room_.value_or(
        message("unreadable_file.no_frames", "The video has no picture. Record it again.")));
  // The hand may have come back to stop the camera, or to wipe the sheet.
  const bool drawn_since = room()->watcher.inkMm2() > (1.03 * clear_ink_mm2_) + kNoiseMm2;
  const bool ends_clear = clear_.size() > 0 && (still_clear_ || !drawn_since);
  Exhibit exhibit{ends_clear ? clear_.merged() : last_};
  for (const Sheet& sheet : sheets_) {
    const auto before = when_clear_.find(sheet.known->map.id);
    InkTimes times = sheet.watcher.completed(ends_clear && !still_clear_ && before != when_clear_.end()
                                                 ? before->second
                                                 : sheet.watcher.inkSoFar());
    times.whistle_s = whistle_s;
    exhibit.films[sheet.known->map.id] = std::make_shared<const InkTimes>(std::move(times));
  }
  return exhibit;
}

}  // namespace sleuth
