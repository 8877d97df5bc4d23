#pragma once

#include <QThreadPool>
#include <atomic>
#include <functional>

#include "boardmap/message.h"

namespace sleuth {

// Turns an exception into a refusal, so that no job ends the program or goes unanswered.
template <typename Work>
auto guarded(const Work& work) -> decltype(work()) {
  try {
    return work();
  } catch (const std::exception& error) {
    return failure("internal_error.window", "Sleuth failed ({0}). Nothing was lost: try again.",
                   error.what());
  }
}

// A thread with a bounded queue. Jobs must not throw. Those still waiting at the end are dropped.
class Worker {
 public:
  explicit Worker(size_t max_waiting) : max_waiting_(max_waiting) { pool_.setMaxThreadCount(1); }
  ~Worker() { pool_.clear(); }

  // False if the queue is full.
  [[nodiscard]] bool offer(std::function<void()> job) {
    if (waiting_ >= max_waiting_) return false;
    ++waiting_;
    pool_.start([this, job = std::move(job)] {
      --waiting_;
      job();
    });
    return true;
  }

 private:
  size_t max_waiting_;
  std::atomic<size_t> waiting_ = 0;
  QThreadPool pool_;  // Last, since it waits for the job that is running.
};

}  // namespace sleuth
