#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "referee/maquis/board_photo.h"
#include "referee/session/session.h"
#include "web/desktop.h"
#include "web/gallery.h"
#include "web/new_room.h"

namespace sleuth::phone {

struct Upload {
  Subject subject = Subject::kRoom;
  std::string bytes;
  bool drop_rulings = false;
  double longer_side_mm = 0;  // Of a blank sheet.
};

struct ReadBoard {
  maquis::BoardReport report;
  maquis::ReadOptions options;
};

// One moment of all that the page shows.
struct TableState {
  SessionState room;
  std::shared_ptr<const ReadBoard> board;
  std::shared_ptr<const NewRoom> blank;
  Situation situation;
  bool has_desktop = false;
  std::uint64_t board_revision = 0;
  std::uint64_t blank_revision = 0;
  std::uint64_t situation_revision = 0;

  // Grows with every change.
  [[nodiscard]] std::uint64_t version() const {
    return room.revision + board_revision + blank_revision + situation_revision;
  }
};

// What the phones look at and change. It knows nothing of HTTP, and any thread may call it.
class Table {
 public:
  Table(std::shared_ptr<Session> session, Referee referee, std::optional<Desktop> desktop)
      : session_(std::move(session)), desktop_(std::move(desktop)), referee_(std::move(referee)) {}

  [[nodiscard]] TableState state() const;
  [[nodiscard]] Session& session() const { return *session_; }
  [[nodiscard]] Gallery& gallery() { return gallery_; }

  Result<Fate> take(const Upload& upload);  // Slow.

  // Each refuses with stale_case unless `seen` is still the revision of its part.
  Result<void> ruleOnBoard(const maquis::BoardRulings& rulings, std::uint64_t seen);
  Result<void> markFootprints(PointMm place, std::uint64_t seen);
  Result<void> keepBlank(const std::string& name, std::uint64_t seen);
  Result<void> giveToGame(std::uint64_t seen);

  void setReferee(Referee referee);
  void setSituation(const Situation& situation);
  void stopWaiting() { ending_ = true; }  // For the desktop app's answer to a photo.

 private:
  [[nodiscard]] Referee referee() const;
  Result<Fate> askDesktop(const Exhibit& exhibit, const Upload& upload);
  Result<void> scoreRoom(Exhibit exhibit);
  Result<void> readBoard(const Photo& photo);
  Result<void> proposeRoom(const Photo& photo, double longer_side_mm);

  std::shared_ptr<Session> session_;
  std::optional<Desktop> desktop_;
  Gallery gallery_;
  std::atomic<bool> ending_ = false;
  mutable std::mutex mutex_;
  Referee referee_;
  TableState state_;  // Without `room`, which the session keeps.
};

tl::unexpected<Message> stale();

}  // namespace sleuth::phone
