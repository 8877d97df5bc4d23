#pragma once

#include <deque>

#include "referee/table/journal.h"
#include "referee/table/photos.h"

namespace sleuth::table {

// The evening at the table, for every face: `draw(viewOf(table.state()))` and `table.act(action)`. Each
// change is a step that can be undone, and is saved before it shows. Call it from one thread at a time.
class Table {
 public:
  // The host's time and number are ignored. Its stores and the drawer must outlive the Table.
  Table(const Host& host, const Drawer& drawer);

  [[nodiscard]] const TableState& state() const { return state_; }
  [[nodiscard]] std::uint64_t version() const { return version_; }  // Grows with every change of the state.

  // Sets the time, and takes up what is saved, or what other programs have changed since. Call it before each
  // of the others, and now and then.
  void follow(complices::Moment now);
  [[nodiscard]] bool isBehind(complices::Moment now) const;  // follow() has something to do. Needs no lock.
  Result<void> act(const Action& action);
  void changeDesk(const std::function<void(Desk&)>& change);

  // A photo is admitted, decoded, looked at and landed (photos.h). Only these two steps need the Table.
  // False for a photo that was cancelled, or has landed already. Call it again once the photo is decoded.
  bool admit(Delivery& delivery, int page_count = 0);
  // False if the part that it changes is no longer as in `seen`: look again.
  bool land(const Delivery& delivery, const TableState& seen, Result<Landing>& landing);
  Host freshHost();

 private:
  Result<void> changePart(const Action& action);
  Result<void> dismiss(const std::string& photo_id);
  Result<void> turnPage(const std::string& page);
  Result<void> pickRoom(const Action& action);
  Result<void> travel(Part part, bool back);
  void extendFromLog(bool back);
  Result<void> commit(PartState next, const std::string& tag, bool amends);
  void record(PartState next, const std::string& tag, bool amends);
  void close(const std::string& photo_id);
  void turnTo(Turn turn);
  void save();
  void publish();

  Host host_;
  Journal journal_;
  Histories histories_ = emptyHistories();
  TableState state_;
  std::uint64_t version_ = 0;
  std::string stamp_;                      // Of the game's files, as they were last read or written.
  std::deque<std::string> closed_photos_;  // The ids of those that have landed or were cancelled.
};

}  // namespace sleuth::table
