#include "scoring/maquis/placement.h"

#include "tests/maquis/table.h"

namespace sleuth::maquis {
namespace {

TEST(Placement, EveryWayLeadsToThePawnsAndOneHasTheCardsThatWereDrawn) {
  const TestGame start;
  TestGame played;
  played.moves("place fence;draw 4;place doctor;draw 7");
  const std::vector<Placement> ways = placementsTo(start, played.pawns);
  EXPECT_THAT(ways, testing::Contains(testing::Field(&Placement::cards, testing::ElementsAre(4, 7))));
  for (const Placement& way : ways) {
    State state = start;
    for (const Move& move : way.moves) state = play(state, move).value();
    for (const Place place : kPlaces) EXPECT_EQ(state.pawns[place], played.pawns[place]) << idOf(place);
  }
  EXPECT_THAT(placementsTo(played, played.pawns), testing::IsEmpty());
  EXPECT_THAT(placementsTo(played, start.pawns), testing::IsEmpty());
}

}  // namespace
}  // namespace sleuth::maquis
