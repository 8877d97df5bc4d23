#include "referee/session/session.h"

#include "referee/case/case.h"

namespace sleuth {
namespace {

size_t photoCount(const Case& source) {
  return source.room.photos.size() + (source.asteroid ? source.asteroid->photos.size() : 0);
}

// Cards and choices are set again in a moment, and are not worth a question.
bool hasSameWork(const Case& a, const Case& b) {
  return a.current.rulings.given == b.current.rulings.given && photoCount(a) == photoCount(b);
}

tl::unexpected<Message> stale() {
  return failure("stale_case", "The score has changed in the meantime. Look at it, and try again.");
}

}  // namespace

SessionState Session::state() const {
  const std::lock_guard lock(mutex_);
  const std::shared_ptr<const Case>& current = history_[position_];
  return {.current = current,
          .revision = revision_,
          .case_number = case_number_,
          .can_undo = position_ > 0,
          .can_redo = position_ + 1 < history_.size(),
          .unsaved = current && !hasSameWork(*current, *saved_)};
}

void Session::open(Case opened) { restart(std::make_shared<const Case>(std::move(opened))); }

void Session::close() { restart(nullptr); }

void Session::restart(std::shared_ptr<const Case> first) {
  std::unique_lock lock(mutex_);
  saved_ = first;
  history_ = {std::move(first)};
  position_ = 0;
  ++case_number_;
  announce(std::move(lock));
}

Result<void> Session::change(const Change& action, std::optional<std::uint64_t> seen_revision) {
  SessionState before = state();
  if (!before.current) return failure("no_case", "Nothing has been scored yet. Start with a photo.");
  if (seen_revision && *seen_revision != before.revision) return stale();
  for (;;) {
    Result<Case> after = action(*before.current);
    if (!after) return failure(after.error());
    std::unique_lock lock(mutex_);
    if (case_number_ != before.case_number) return stale();
    if (history_[position_] != before.current) {
      if (seen_revision) return stale();
      before.current = history_[position_];
      continue;
    }
    if (after->corrections.size() == before.current->corrections.size()) return {};
    history_.resize(++position_);
    history_.push_back(std::make_shared<const Case>(std::move(*after)));
    announce(std::move(lock));
    return {};
  }
}

bool Session::undo() {
  std::unique_lock lock(mutex_);
  if (position_ == 0) return false;
  --position_;
  announce(std::move(lock));
  return true;
}

bool Session::redo() {
  std::unique_lock lock(mutex_);
  if (position_ + 1 == history_.size()) return false;
  ++position_;
  announce(std::move(lock));
  return true;
}

void Session::markSaved(const std::shared_ptr<const Case>& saved) {
  std::unique_lock lock(mutex_);
  if (!saved || std::ranges::find(history_, saved) == history_.end()) return;
  saved_ = saved;
  announce(std::move(lock));
}

Session::Subscription Session::subscribe(std::function<void()> listener) {
  const std::lock_guard lock(listeners_->mutex);
  const std::uint64_t number = listeners_->next_number++;
  listeners_->by_number.emplace(number, std::move(listener));
  return {listeners_.get(), [listeners = listeners_, number](void*) {
            const std::lock_guard ending(listeners->mutex);
            listeners->by_number.erase(number);
          }};
}

void Session::announce(std::unique_lock<std::mutex> lock) {
  ++revision_;
  lock.unlock();
  const std::lock_guard calling(listeners_->mutex);
  for (const auto& [number, listener] : listeners_->by_number) listener();
}

}  // namespace sleuth
