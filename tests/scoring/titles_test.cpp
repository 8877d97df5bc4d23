#include <gmock/gmock.h>

#include "boardmap/names.h"
#include "scoring/complices/matters.h"
#include "tests/scoring/played_room.h"

namespace sleuth::complices {
namespace {

TEST(Titles, NumberThingsAlongThePathWhateverIsRuled) {
  PlayedRoom room;
  room.draw({{280, 100}, {20, 100}}).touch("coin", 3);
  for (const Verdict& verdict : {room.scored(), room.scored({}, {{Question::kContact, "coin-9", true}})}) {
    EXPECT_EQ(textOf(matterNamed(verdict, "coin-10")->title), "coin 1");
    EXPECT_EQ(textOf(matterNamed(verdict, "coin-1")->asks), "Did the path touch coin 10?");
    EXPECT_EQ(typedText(matterNamed(verdict, "coin-1")->asks), "Did the path touch coin-1?");
    EXPECT_EQ(textOf(matterNamed(verdict, "treasure-1")->title), "the Treasure");
  }
}

TEST(Titles, TheTallyCountsRelicsAndSlotMachines) {
  PlayedRoom room;
  room.add("relic-1", "relic", Circle{{50, 20}, 8});
  room.add("relic-2", "relic", Circle{{80, 20}, 8});
  room.add("slot_machine-1", "slot_machine", Circle{{110, 20}, 8});
  std::vector<std::string> lines;
  for (const TallyLine& line : room.touch("relic", 1).scored().tally) lines.push_back(textOf(line.text));
  EXPECT_THAT(lines, testing::IsSupersetOf({"Relics: 1 of 2 touched", "Slot machines: 0 of 1 touched"}));
}

}  // namespace
}  // namespace sleuth::complices
