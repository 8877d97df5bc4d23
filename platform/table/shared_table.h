#pragma once

#include <atomic>
#include <thread>

#include "platform/table/kept_table.h"
#include "platform/worker.h"

namespace sleuth {

// The Table for every face in this program. It reads photos on a thread of its own, and follows the clock,
// the files and the maps on another.
class SharedTable : public KeptTable {
 public:
  explicit SharedTable(const TableOptions& options = {});

  [[nodiscard]] bool busy() const { return photos_in_hand_ > 0; }
  // Photos are read in the order in which they come. `answer` is called on any thread: at once with `busy` if
  // too many wait.
  void submit(table::Delivery delivery, const Answer& answer) override;
  void submit(table::Delivery delivery) { submit(std::move(delivery), {}); }

 private:
  std::atomic<int> photos_in_hand_ = 0;
  Worker reader_;
  std::jthread follower_;
};

Message busy();

}  // namespace sleuth
