#include "platform/table/kept_table.h"

#include <fmt/format.h>

#include "platform/games/game_shelf.h"
#include "platform/games/games.h"
#include "platform/games/owned_box.h"
#include "platform/guarded.h"
#include "platform/library.h"
#include "platform/store/files.h"
#include "platform/store/folders.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;
using namespace table;

// Changes when the file does, or any file directly in the folder.
std::string stampOfAll(const fs::path& place) {
  std::set<std::string> stamps{stampOfFile(place)};
  std::error_code error;
  for (fs::directory_iterator entry(place, error); !error && entry != fs::end(entry); entry.increment(error))
    stamps.insert(stampOfFile(entry->path()));
  return fmt::format("{}", fmt::join(stamps, " "));
}

// An older game that was left unfinished is not the one on the table.
void takeUpMaquis(Desk& desk, const std::optional<fs::path>& named) {
  const std::vector<ShelvedGame> games =
      named ? std::vector<ShelvedGame>{{*named}} : savedGames(maquis::Rules::kName);
  desk.maquis.reset();
  if (games.empty()) return;
  const Result<maquis::Game> game = maquis::Game::open(games.front().file);
  if (game && !isOver(game->state())) desk.maquis = game->state();
  desk.maquis_file = utf8Of(games.front().file);
}

}  // namespace

complices::Moment systemTime() {
  return std::chrono::duration_cast<complices::Moment>(std::chrono::system_clock::now().time_since_epoch());
}

KeptTable::KeptTable(TableOptions options)
    : options_(std::move(options)),
      drawer_(userDataFolder().empty() ? fs::path() : userDataFolder() / "table"),
      table_({.codec = options_.codec, .games = &diskGames(), .maps = &maps_}, drawer_) {
  if (options_.has_camera) table_.changeDesk([](Desk& desk) { desk.watch.emplace(); });
  follow();
}

std::shared_ptr<const TableSnapshot> KeptTable::snapshot() const {
  const std::lock_guard lock(shown_mutex_);
  return snapshot_;
}

Referee KeptTable::referee() const {
  const std::lock_guard lock(shown_mutex_);
  return *referee_;
}

void KeptTable::publish() {
  const std::shared_ptr<const TableSnapshot> before = snapshot();
  if (before && before->version == table_.version()) return;
  const TableState& state = table_.state();
  auto next = std::make_shared<TableSnapshot>(
      TableSnapshot{.state = state,
                    .view = before ? viewOf(state, &before->state, &before->view) : viewOf(state),
                    .version = table_.version(),
                    .maps_version = maps_version_});
  for (size_t part = 0; part < kPartCount; ++part) {
    const bool same = before && before->state.parts[part] == state.parts[part] &&
                      (part != 0 || before->state.desk.watch == state.desk.watch);
    next->part_versions[part] = same ? before->part_versions[part] : next->version;
  }
  {
    const std::lock_guard lock(shown_mutex_);
    snapshot_ = std::move(next);
  }
  if (listener_) listener_();
}

void KeptTable::followMaps() {
  const std::string stamp =
      stampOfAll(options_.maps) + stampOfAll(userMapsFolder()) + stampOfFile(ownedBoxFile());
  if (std::exchange(maps_stamp_, stamp) == stamp && maps_version_ > 0) return;
  const auto owned = std::make_shared<const Owned>(ownedOnDisk());
  // A folder that was named is joined by the sheets that the players have taught.
  std::vector<fs::path> taught;
  for (const KeptMap& kept : owned->maps) {
    if (!options_.maps.empty()) taught.push_back(pathFromUtf8(kept.file));
  }
  std::optional<Referee> referee = refereeFor(options_.maps, taught);
  ++maps_version_;
  table_.changeDesk([&](Desk& desk) { desk.owned = owned; });
  const std::lock_guard lock(shown_mutex_);
  referee_.swap(referee);
}

void KeptTable::followMaquis() {
  const std::string stamp = stampOfAll(maquis_game_.value_or(userGamesFolder()));
  if (std::exchange(maquis_stamp_, stamp) == stamp) return;
  table_.changeDesk([&](Desk& desk) { takeUpMaquis(desk, maquis_game_); });
}

Result<void> KeptTable::locked(const std::function<Result<void>()>& change) {
  std::optional<Delivery> to_read;
  Result<void> changed;
  {
    const std::lock_guard lock(mutex_);
    changed = guarded([&] {
      Result<void> done = drawer_.lock().and_then([&](const std::shared_ptr<void>&) {
        table_.follow(now());
        return change();
      });
      if (table_.state().desk.to_read) table_.changeDesk([&](Desk& desk) { to_read.swap(desk.to_read); });
      followMaps();
      followMaquis();
      publish();
      return done;
    });
  }
  if (to_read) submit(std::move(*to_read), {});
  return changed;
}

void KeptTable::follow() {
  {
    const std::lock_guard lock(mutex_);
    followMaps();
    followMaquis();
    publish();
    if (!table_.isBehind(now())) return;
  }
  std::ignore = locked([] { return Result<void>(); });
}

Result<void> KeptTable::act(const Action& action) {
  return locked([&] { return table_.act(action); });
}

void KeptTable::changeDesk(const std::function<void(Desk&)>& change) {
  const std::lock_guard lock(mutex_);
  table_.changeDesk(change);
  publish();
}

void KeptTable::compareWith(const fs::path& maquis_game) {
  const std::lock_guard lock(mutex_);
  maquis_game_ = maquis_game;
  followMaquis();
  publish();
}

void KeptTable::submit(Delivery delivery, const Answer& answer) {
  const Result<void> landed =
      checkNotHeld(snapshot()->state).and_then([&] { return read(std::move(delivery)); });
  if (answer) answer(landed);
}

Result<void> KeptTable::read(Delivery delivery) {
  bool open = false;
  TableState seen;
  Host host;
  const auto admit = [&](int page_count) {
    return locked([&] {
      open = table_.admit(delivery, page_count);
      seen = table_.state();
      host = table_.freshHost();
      return Result<void>();
    });
  };
  if (Result<void> admitted = admit(0); !admitted || !open) return admitted;
  const Result<int> pages = guarded([&] { return decode(delivery, codec()); });
  for (bool landed = false;;) {
    if (Result<void> admitted = admit(pages.value_or(0)); !admitted || !open) return admitted;
    Result<Landing> landing =
        pages.and_then([&](int) { return guarded([&] { return look(seen, delivery, referee(), host); }); });
    const Result<void> done = locked([&] {
      landed = table_.land(delivery, seen, landing);
      return landing ? Result<void>() : failure(landing.error());
    });
    if (landed || !done) return done;
  }
}

void KeptTable::listen(std::function<void()> listener) {
  const std::lock_guard lock(mutex_);
  listener_ = std::move(listener);
}

}  // namespace sleuth
