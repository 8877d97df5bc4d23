#pragma once

#include <condition_variable>
#include <exception>
#include <future>
#include <map>
#include <mutex>
#include <vector>

namespace sleuth::cli {

// Takes tasks from `next` until it gives none, does `work` on several at once, and hands each result to
// `deliver` in the order of the tasks. Only one call of `next` or `deliver` runs at a time. Memory does not
// grow with the number of tasks: nobody gets far ahead of a slow one. An exception stops all, and is thrown
// again.
template <typename Next, typename Work, typename Deliver>
void workInOrder(int threads, const Next& next, const Work& work, const Deliver& deliver) {
  constexpr size_t kMostAhead = 32;
  std::mutex mutex;
  std::condition_variable moved_on;
  std::map<size_t, decltype(work(*next()))> waiting;
  size_t taken = 0;
  size_t delivered = 0;
  std::exception_ptr fault;
  const auto serve = [&] {
    try {
      for (;;) {
        std::unique_lock lock(mutex);
        moved_on.wait(lock, [&] { return fault || taken < delivered + kMostAhead; });
        auto task = fault ? decltype(next())() : next();
        if (!task) return;
        const size_t number = taken++;
        lock.unlock();
        auto result = work(*task);
        lock.lock();
        waiting.emplace(number, std::move(result));
        while (auto ready = waiting.extract(delivered)) {
          deliver(ready.mapped());
          ++delivered;
        }
        moved_on.notify_all();
      }
    } catch (...) {
      const std::scoped_lock lock(mutex);
      fault = std::current_exception();
      moved_on.notify_all();
    }
  };
  std::vector<std::future<void>> helpers;
  for (int i = 1; i < threads; ++i) helpers.push_back(std::async(std::launch::async, serve));
  serve();
  helpers.clear();
  if (fault) std::rethrow_exception(fault);
}

}  // namespace sleuth::cli
