#include "referee/session/session.h"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "referee/case/case_actions.h"
#include "referee/case/case_file.h"

namespace sleuth {
namespace {

Result<Case> addOverlap(const Case& before) {
  return rule(before, {.question = complices::Question::kOverlap, .answer = true});
}

class Sessions : public testing::Test {
 protected:
  Sessions() { session_.open(frozen_); }
  [[nodiscard]] int addedOverlaps() const {
    return session_.state().current->current.verdict.overlaps - frozen_.current.verdict.overlaps;
  }

  Case frozen_ = loadCase("tests/formats/case-v1.sleuth").value();
  Session session_;
};

TEST_F(Sessions, KnowWhatIsUnsavedThroughUndoAndRedo) {
  EXPECT_FALSE(session_.undo());
  ASSERT_TRUE(session_.change(addOverlap));
  EXPECT_TRUE(session_.state().unsaved);
  EXPECT_TRUE(session_.undo());
  EXPECT_FALSE(session_.state().unsaved);
  EXPECT_TRUE(session_.redo());
  session_.markSaved(session_.state().current);
  EXPECT_FALSE(session_.state().unsaved);
  EXPECT_TRUE(session_.undo());
  EXPECT_TRUE(session_.state().unsaved);
  ASSERT_TRUE(session_.change(addOverlap));
  EXPECT_FALSE(session_.redo());
}

TEST_F(Sessions, RefuseAChangeToWhatIsNoLongerShown) {
  const std::uint64_t seen = session_.state().revision;
  ASSERT_TRUE(session_.change(addOverlap, seen));
  EXPECT_EQ(session_.change(addOverlap, seen).error().code, "stale_case");
  const auto overtaken = [&](const Case& before) {
    session_.open(frozen_);
    return addOverlap(before);
  };
  EXPECT_EQ(session_.change(overtaken).error().code, "stale_case");
  EXPECT_EQ(addedOverlaps(), 0);
}

TEST_F(Sessions, LoseNoChangeOfTwoThreadsAndAnnounceEach) {
  std::atomic<int> heard = 0;
  Session::Subscription listening = session_.subscribe([&] { ++heard; });
  const auto add_ten = [&] {
    for (int i = 0; i < 10; ++i) EXPECT_TRUE(session_.change(addOverlap));
  };
  std::thread other(add_ten);
  add_ten();
  other.join();
  EXPECT_EQ(addedOverlaps(), 20);
  listening.reset();
  session_.close();
  EXPECT_EQ(heard, 20);
}

}  // namespace
}  // namespace sleuth
