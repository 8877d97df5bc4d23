#include "referee/judge.h"

#include <gmock/gmock.h>

#include <future>

#include "tests/support/plain_room.h"

namespace sleuth {
namespace {

class Judging : public testing::Test {
 protected:
  Judging() { qputenv("SLEUTH_CACHE_DIR", QByteArray::fromStdString(utf8Of(scratch_ / "cache"))); }

  ScratchFolder scratch_;
  PlainRoom room_{"hall"};
};

TEST_F(Judging, ScoresBytesFromTwoThreadsAtOnce) {
  const Judge judge(room_.save(scratch_, "maps"));
  const std::string photo = room_.playedScan();
  auto late = std::async(std::launch::async, [&] { return judge.scoreBytes(photo, {.late = true}); });
  const Judgement judgement = judge.scoreBytes(photo);
  ASSERT_TRUE(judgement.scored()) << judgement.text();
  EXPECT_EQ(judgement.mapId(), "hall");
  EXPECT_EQ(judgement.total(), 5 - 1);
  EXPECT_TRUE(judgement.settled()) << judgement.text();
  EXPECT_EQ(late.get().total(), 5 - 1 - 3);
}

TEST_F(Judging, ARefusalIsAValueWithNoTotal) {
  const Judgement judgement = Judge(room_.save(scratch_, "maps")).scoreBytes("no picture");
  EXPECT_FALSE(judgement.scored());
  EXPECT_FALSE(judgement.settled());
  EXPECT_EQ(judgement.reason(), "unreadable_file");
  EXPECT_EQ(judgement.overlayPng(), "");
  EXPECT_THROW(std::ignore = judgement.total(), std::logic_error);
}

TEST_F(Judging, ASheetOfAnotherGameIsNotScored) {
  room_.map().game = "maquis";
  const Judgement judgement = Judge(room_.save(scratch_, "maps")).scoreBytes(room_.playedScan());
  EXPECT_EQ(judgement.reason(), "unknown_sheet");
  EXPECT_THAT(judgement.text(), testing::HasSubstr("maquis"));
}

TEST_F(Judging, AnUnknownNameIsMisuse) {
  const Judge judge(room_.save(scratch_, "maps"));
  EXPECT_THROW(std::ignore = judge.scoreBytes("", {.police = "siren"}), std::invalid_argument);
  EXPECT_THROW(std::ignore = judge.scoreBytes("", {.treasures = {"crown"}}), std::invalid_argument);
  EXPECT_THROW(std::ignore = judge.scoreBytes("", {.marker = "tartan"}), std::invalid_argument);
}

}  // namespace
}  // namespace sleuth
