#include "web/inbox.h"

#include <fmt/core.h>

namespace sleuth::phone {
namespace {

constexpr size_t kRememberedSendings = 256;

std::string keyOf(const Upload& upload) {
  return fmt::format("{} {} {} {} ", static_cast<int>(upload.subject), upload.longer_side_mm,
                     upload.bytes.size(), std::hash<std::string>()(upload.bytes));
}

}  // namespace

Message busy() { return message("busy", "Sleuth is busy with other photos. Send it again in a moment."); }

void Inbox::submit(Upload upload, const std::string& sending, Answer answer) {
  const std::string key = keyOf(upload);
  const std::lock_guard lock(mutex_);
  const bool tried_again = std::ranges::find(taken_sendings_, key + sending) != taken_sendings_.end();
  if (key == last_taken_ || tried_again) {
    answer(Fate::kRepeated);
  } else if (waiting_.contains(key) || worker_.offer([this, key, photo = std::move(upload)] {
               finish(key, guarded([&] { return table_.take(photo); }));
             })) {
    waiting_[key].push_back({sending, std::move(answer)});
  } else {
    answer(failure(busy()));
  }
}

void Inbox::finish(const std::string& key, const Result<Fate>& fate) {
  const std::lock_guard lock(mutex_);
  if (fate) last_taken_ = key;
  for (const Sender& sender : waiting_.at(key)) {
    if (fate && !sender.sending.empty()) taken_sendings_.push_back(key + sender.sending);
    if (taken_sendings_.size() > kRememberedSendings) taken_sendings_.pop_front();
    sender.answer(fate);
  }
  waiting_.erase(key);
}

}  // namespace sleuth::phone
