#pragma once

#include <QPointer>
#include <functional>
#include <utility>
#include <vector>

namespace sleuth::gui {

// A signal that needs no moc. For the UI thread only.
class Event {
 public:
  // `listener` is called for as long as `owner` lives.
  void listen(QObject* owner, std::function<void()> listener) {
    std::erase_if(listeners_, [](const auto& entry) { return entry.first.isNull(); });
    listeners_.emplace_back(owner, std::move(listener));
  }

  void fire() const {
    const auto listeners = listeners_;  // A listener may add another.
    for (const auto& [owner, listener] : listeners) {
      if (owner) listener();
    }
  }

 private:
  std::vector<std::pair<QPointer<QObject>, std::function<void()>>> listeners_;
};

}  // namespace sleuth::gui
