#pragma once

#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "web/table.h"
#include "web/worker.h"

namespace sleuth::phone {

// Reads whole photos one at a time, in the order in which they came, and counts one that comes twice once.
class Inbox {
 public:
  using Answer = std::function<void(const Result<Fate>&)>;

  Inbox(Table& table, size_t max_waiting) : table_(table), worker_(max_waiting) {}

  // A photo is a repeat while the same one is waiting or was the last to be taken, and whenever the same
  // `sending` of it is tried again. Answers `busy` at once if the queue is full.
  void submit(Upload upload, const std::string& sending, Answer answer);

 private:
  struct Sender {
    std::string sending;
    Answer answer;
  };
  void finish(const std::string& key, const Result<Fate>& fate);

  Table& table_;
  std::mutex mutex_;
  std::map<std::string, std::vector<Sender>> waiting_;
  std::string last_taken_;
  std::deque<std::string> taken_sendings_;
  Worker worker_;
};

Message busy();

// Turns an exception into a refusal, so that no request ends the program or goes unanswered.
template <typename Work>
auto guarded(const Work& work) -> decltype(work()) {
  try {
    return work();
  } catch (const std::exception& error) {
    return failure("internal_error.phone", "Sleuth failed ({0}). Try again.", error.what());
  }
}

}  // namespace sleuth::phone
