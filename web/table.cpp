#include "web/table.h"

#include "referee/case/case_actions.h"
#include "referee/maquis/game.h"
#include "referee/play/game_shelf.h"
#include "web/words.h"

namespace sleuth::phone {
namespace {

constexpr std::chrono::seconds kMaxDesktopTime(90);
constexpr std::chrono::milliseconds kEndingCheckTime(100);

// An older game that was left unfinished is not the one on the table.
std::optional<maquis::State> maquisInProgress() {
  const std::vector<ShelvedGame> games = savedGames(maquis::Rules::kName);
  if (games.empty() || games.front().finished) return std::nullopt;
  const Result<maquis::Game> game = maquis::Game::open(games.front().file);
  return game ? std::optional(game->state()) : std::nullopt;
}

}  // namespace

tl::unexpected<Message> stale() {
  return failure("stale_case.phone", "This has changed in the meantime. Look at it, and try again.");
}

TableState Table::state() const {
  const std::lock_guard lock(mutex_);
  TableState state = state_;
  state.room = session_->state();
  state.has_desktop = desktop_.has_value();
  return state;
}

Referee Table::referee() const {
  const std::lock_guard lock(mutex_);
  return referee_;
}

void Table::setReferee(Referee referee) {
  const std::lock_guard lock(mutex_);
  std::swap(referee_, referee);
}

void Table::setSituation(const Situation& situation) {
  const std::lock_guard lock(mutex_);
  if (std::exchange(state_.situation, situation) != situation) ++state_.situation_revision;
}

Result<Fate> Table::take(const Upload& upload) {
  if (state().situation.held) return failure(photosHeld());
  Result<Exhibit> exhibit = exhibitFromBytes(upload.bytes);
  if (!exhibit) return failure(exhibit.error());
  const auto shown = [] { return Fate::kShown; };
  if (upload.subject == Subject::kSameRoom)
    return session_->change([&](const Case& before) { return addPhoto(before, *exhibit); }).map(shown);
  if (upload.subject == Subject::kAsteroid) {
    return session_->change([&](const Case& before) { return addAsteroid(before, referee(), *exhibit); })
        .map(shown);
  }
  if (upload.subject == Subject::kBoard) {
    return readBoard(exhibit->photo).and_then([&] { return askDesktop(*exhibit, upload); }).map([](Fate) {
      return Fate::kShown;
    });
  }
  Result<Fate> fate = askDesktop(*exhibit, upload);
  if (!fate || *fate != Fate::kNotWanted) return fate;
  if (upload.subject == Subject::kBlank) return proposeRoom(exhibit->photo, upload.longer_side_mm).map(shown);
  return scoreRoom(std::move(*exhibit)).map(shown);
}

Result<Fate> Table::askDesktop(const Exhibit& exhibit, const Upload& upload) {
  if (!desktop_) return Fate::kNotWanted;
  std::future<Result<Fate>> answer = desktop_->offer(exhibit, upload.subject, upload.drop_rulings);
  const auto deadline = std::chrono::steady_clock::now() + kMaxDesktopTime;
  while (answer.wait_for(kEndingCheckTime) != std::future_status::ready) {
    // The app has the photo, and is asking its user something.
    if (ending_ || std::chrono::steady_clock::now() > deadline) return Fate::kHandedOn;
  }
  return answer.get();
}

Result<void> Table::scoreRoom(Exhibit exhibit) {
  std::vector<Exhibit> exhibits;
  exhibits.push_back(std::move(exhibit));
  const Reading reading = readRoom(referee(), std::move(exhibits), {});
  return caseOf(reading).map([&](Case scored) {
    gallery_.remember(scored, reading.room->flat);
    session_->open(std::move(scored));
  });
}

Result<void> Table::readBoard(const Photo& photo) {
  const maquis::ReadOptions options{.game = maquisInProgress()};
  return maquis::readBoardPhoto(referee(), photo, options).map([&](const maquis::BoardReport& report) {
    const std::lock_guard lock(mutex_);
    state_.board = std::make_shared<const ReadBoard>(ReadBoard{report, options});
    ++state_.board_revision;
  });
}

Result<void> Table::ruleOnBoard(const maquis::BoardRulings& rulings, std::uint64_t seen) {
  const std::lock_guard lock(mutex_);
  if (!state_.board || seen != state_.board_revision) return stale();
  maquis::ReadOptions options = state_.board->options;
  options.rulings = rulings;
  return reportOn(state_.board->report.photo, options).map([&](const maquis::BoardReport& report) {
    state_.board = std::make_shared<const ReadBoard>(ReadBoard{report, options});
    ++state_.board_revision;
  });
}

Result<void> Table::proposeRoom(const Photo& photo, double longer_side_mm) {
  return newRoomFrom(referee(), photo, longer_side_mm).map([&](const NewRoom& room) {
    const std::lock_guard lock(mutex_);
    state_.blank = std::make_shared<const NewRoom>(room);
    ++state_.blank_revision;
  });
}

Result<void> Table::markFootprints(PointMm place, std::uint64_t seen) {
  const std::shared_ptr<const NewRoom> before = state().blank;
  if (!before || before->kept) return stale();
  auto marked = std::make_shared<const NewRoom>(withFootprintsAt(*before, place));
  const std::lock_guard lock(mutex_);
  if (state_.blank != before || seen != state_.blank_revision) return stale();
  state_.blank = std::move(marked);
  ++state_.blank_revision;
  return {};
}

Result<void> Table::keepBlank(const std::string& name, std::uint64_t seen) {
  const TableState before = state();
  if (!before.blank || before.blank->kept || seen != before.blank_revision) return stale();
  const Result<MapFile> saved = shelve(*before.blank, name);
  if (!saved) return failure(saved.error());
  setReferee(refereeWith(referee(), *saved));
  if (desktop_) desktop_->map_added();
  NewRoom kept = *before.blank;
  kept.map = saved->map;
  kept.kept = true;
  const std::lock_guard lock(mutex_);
  if (state_.blank == before.blank) state_.blank = std::make_shared<const NewRoom>(std::move(kept));
  ++state_.blank_revision;
  return {};
}

Result<void> Table::giveToGame(std::uint64_t seen) {
  const TableState now = state();
  if (!desktop_ || !now.situation.accept || seen != now.room.revision) return stale();
  desktop_->accept(seen);
  return {};
}

}  // namespace sleuth::phone
