#include "scoring/maquis/routes.h"

#include <gmock/gmock.h>

#include "scoring/maquis/shots.h"

namespace sleuth::maquis {
namespace {

using enum Place;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Position with(PlaceSet workers, PlaceSet milice, PlaceSet soldiers = {}) {
  Position position;
  for (const Place place : workers.list()) position.pawns[place] = Pawn::kWorker;
  for (const Place place : milice.list()) position.pawns[place] = Pawn::kMilice;
  for (const Place place : soldiers.list()) position.pawns[place] = Pawn::kSoldier;
  return position;
}

TEST(MaquisTown, HasSeventeenLocationsJoinedByTwentyOneRoads) {
  EXPECT_EQ(town().locations.size(), 17U);
  EXPECT_EQ(town().roads.size(), 21U);
  for (const Location& location : town().locations) EXPECT_EQ(placeWithId(location.id), location.place);
  EXPECT_EQ(Streets(Position{}).withWayHome({}).count(), 19);
}

TEST(MaquisTown, ReadsNamesAsPeopleTypeThem) {
  EXPECT_EQ(placeNamed(" Pont-du-Nord "), kPontDuNord);
  EXPECT_EQ(placeNamed("market"), kBlackMarket);
  EXPECT_EQ(placeNamed("Caf\xC3\xA9"), kCafe);
  EXPECT_THAT(textOf(placeNamed("radio").error()), HasSubstr("radio_b or radio_a"));
  EXPECT_THAT(textOf(placeNamed("church").error()), HasSubstr("not one of rue_baradat"));
}

TEST(MaquisRoutes, TakeTheShortestOpenWayAndPassOtherWorkers) {
  EXPECT_THAT(wayHome(with({kFence, kPontLeveque}, {}), kFence).route,
              ElementsAre(kFence, kPoorDistrict, kPontLeveque, kSafeHouse));
  const WayHome detour = wayHome(with({kFence}, {kPontLeveque}), kFence);
  EXPECT_EQ(textOf(describe(detour)), "home by Poor District, Black Market, Grocer");
}

TEST(MaquisRoutes, NameThePatrolsInTheWayAndTheShotsThatHelp) {
  const WayHome way = wayHome(with({kDoctor}, {kRadioA, kGrocer}, {kPontLeveque}), kDoctor);
  EXPECT_TRUE(way.cutOff());
  EXPECT_THAT(way.blockers, ElementsAre(kPontLeveque, kGrocer));
  EXPECT_THAT(way.opening_shots, ElementsAre(kGrocer));

  const WayHome two_deep = wayHome(with({kRadioB}, {kBlackMarket, kGrocer, kPontLeveque}), kRadioB);
  EXPECT_THAT(two_deep.blockers, ElementsAre(kBlackMarket));
  EXPECT_THAT(two_deep.opening_shots, IsEmpty());
}

TEST(MaquisRoutes, FollowASecondSafeHouseClosedRoadsAndTheExits) {
  Position position = with({kMissionA, kCafe}, {kPontLeveque, kPoorDistrict});
  EXPECT_TRUE(waysHome(position, {}).back().cutOff());
  position.extra_safe_houses = {kSpareRoomW};
  EXPECT_THAT(waysHome(position, {}).back().route,
              ElementsAre(kMissionA, kFence, kRueBaradat, kDoctor, kSpareRoomW));
  position.closed_roads = {{kFence, kRueBaradat}};
  EXPECT_THAT(waysHome(position, {}).back().opening_shots, ElementsAre(kPoorDistrict));
}

TEST(MaquisRoutes, UseTheRoadsOfAMap) {
  Position position = with({kFence, kGrocer}, {});
  position.roads = roadsOf({{"safe_house", "fence"}}).value();
  const std::vector<WayHome> ways = waysHome(position, {});
  EXPECT_THAT(ways[0].route, ElementsAre(kFence, kSafeHouse));
  EXPECT_EQ(textOf(describe(ways[1])), "cut off: no open road leads home");
  EXPECT_THAT(textOf(roadsOf({{"fence", "church"}}).error()), HasSubstr("\"church\""));
}

}  // namespace
}  // namespace sleuth::maquis
