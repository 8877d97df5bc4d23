#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "boardmap/message.h"

namespace sleuth {

struct Case;

// One moment of a Session. Later changes leave it as it is.
struct SessionState {
  std::shared_ptr<const Case> current;  // Null while no case is open.
  std::uint64_t revision = 0;           // Grows with every change, undo, redo and save.
  std::uint64_t case_number = 0;        // Grows when a case is opened or closed.
  bool can_undo = false;
  bool can_redo = false;
  bool unsaved = false;  // It has rulings or added photos that are kept nowhere else.
};

// The case on the table with its undo history, shared by every face that shows it. Any thread may call it.
class Session {
 public:
  using Change = std::function<Result<Case>(const Case&)>;
  // Listening ends when the last copy is gone, which waits for a call that is under way.
  using Subscription = std::shared_ptr<void>;

  [[nodiscard]] SessionState state() const;

  // Both drop the case that was open, so look at `unsaved` first.
  void open(Case opened);
  void close();

  // Applies one of case_actions.h as one step of undo. It runs outside the lock and may be slow; if someone
  // else changes the case meanwhile, it runs again on their result. Refuses with stale_case if another case
  // was opened, or if `seen_revision` is given and is no longer the revision.
  Result<void> change(const Change& action, std::optional<std::uint64_t> seen_revision = {});
  bool undo();
  bool redo();

  // Says that this state of the case is now in a file, or has been taken into a game.
  void markSaved(const std::shared_ptr<const Case>& saved);

  // `listener` runs after each change, on the thread that made it. It may read the state, but must not change
  // it or wait for another thread.
  [[nodiscard]] Subscription subscribe(std::function<void()> listener);

 private:
  struct Listeners {
    std::mutex mutex;
    std::map<std::uint64_t, std::function<void()>> by_number;
    std::uint64_t next_number = 0;
  };

  void restart(std::shared_ptr<const Case> first);
  void announce(std::unique_lock<std::mutex> lock);

  mutable std::mutex mutex_;
  std::vector<std::shared_ptr<const Case>> history_{nullptr};
  size_t position_ = 0;
  std::shared_ptr<const Case> saved_;
  std::uint64_t revision_ = 0;
  std::uint64_t case_number_ = 0;
  std::shared_ptr<Listeners> listeners_ = std::make_shared<Listeners>();
};

}  // namespace sleuth
