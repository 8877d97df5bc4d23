#include "platform/table/shared_table.h"

#include <condition_variable>

namespace sleuth {
namespace {

constexpr std::chrono::milliseconds kGlance(500);
constexpr std::chrono::milliseconds kTimedGlance(50);

}  // namespace

Message busy() { return message("busy", "Sleuth is busy with other photos. Send it again in a moment."); }

SharedTable::SharedTable(const TableOptions& options)
    : KeptTable(options), reader_(options.max_waiting_photos) {
  follower_ = std::jthread([this](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    while (!alarm.wait_for(lock, stop, snapshot()->view.held ? kTimedGlance : kGlance,
                           [&] { return stop.stop_requested(); }))
      follow();
  });
}

void SharedTable::submit(table::Delivery delivery, const Answer& answer) {
  const Result<void> taken = checkNotHeld(snapshot()->state);
  ++photos_in_hand_;
  const auto job = [this, delivery = std::move(delivery), answer] {
    KeptTable::submit(delivery, answer);
    --photos_in_hand_;
  };
  if (taken && reader_.offer(job)) return;
  --photos_in_hand_;
  if (answer) answer(taken ? failure(sleuth::busy()) : taken);
}

}  // namespace sleuth
