#pragma once

#include <gtest/gtest.h>

#include <QByteArray>
#include <future>

#include "platform/store/files.h"
#include "platform/table/shared_table.h"
#include "tests/support/plain_room.h"

namespace sleuth::table {

// A data folder of its own, and a Table on it whose clock stands still.
class Evening : public testing::Test {
 protected:
  Evening() {
    qputenv("SLEUTH_DATA_DIR", utf8Of(scratch_ / "data").c_str());
    qputenv("SLEUTH_CACHE_DIR", utf8Of(scratch_ / "cache").c_str());
    std::filesystem::create_directories(scratch_ / "maps");
  }

  void restart() {
    table_.emplace(TableOptions{.maps = scratch_ / "maps", .clock = [this] { return now_.load(); }});
  }

  [[nodiscard]] View view() const { return table_->snapshot()->view; }
  [[nodiscard]] Case shown() const { return *view().room.value().laid.source; }
  [[nodiscard]] int total() const { return shown().current.verdict.total.counted; }

  Result<void> send(const std::string& bytes, Subject subject = Subject::kRoom, const std::string& id = {}) {
    std::promise<Result<void>> landed;
    table_->submit({.subject = subject, .file = std::make_shared<const std::string>(bytes), .id = id},
                   [&](const Result<void>& outcome) { landed.set_value(outcome); });
    return landed.get_future().get();
  }

  void act(const Action& action) {
    if (const Result<void> done = table_->act(action); !done) throw std::runtime_error(textOf(done.error()));
  }
  void onRoom(Verb verb, const std::string& name, const std::string& value = {},
              const std::string& note = {}) {
    act({verb, name, value, note, view().room.value().laid.number});
  }
  void undo(Part part = Part::kRoom) { act(view().undo.at(static_cast<size_t>(part)).value()); }

  ScratchFolder scratch_;
  std::atomic<complices::Moment> now_{std::chrono::hours(500'000)};
  std::optional<SharedTable> table_;
};

}  // namespace sleuth::table
