#pragma once

#include <QThreadPool>
#include <atomic>
#include <functional>

#include "platform/guarded.h"

namespace sleuth {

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
