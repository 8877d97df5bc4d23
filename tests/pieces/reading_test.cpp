#include <gmock/gmock.h>

#include "boardmap/map_edits.h"
#include "mapping/maquis/layout.h"
#include "referee/maquis/board_reading.h"
#include "scoring/maquis/rules.h"

namespace sleuth::maquis {
namespace {

using enum Place;
using testing::ElementsAre;
using testing::IsEmpty;

class Reading : public testing::Test {
 protected:
  Reading() { put(PieceColor::kBlack, "day-0").bulk_mm2 = 70; }

  Piece& put(PieceColor color, std::string_view id, PointMm off = {}) {
    return seen_.pieces.emplace_back(Piece{.color = color,
                                           .stance = Stance::kStanding,
                                           .foot = anchorOf(findFeature(map_, id)->shape) + off,
                                           .foot_uncertainty_mm = 1.5,
                                           .bulk_mm2 = 130});
  }

  [[nodiscard]] std::vector<std::string> doubts(const BoardRulings& rulings = {}) const {
    std::vector<std::string> codes;
    const BoardReading reading = readBoard(map_, seen_, {}, rulings).value();
    codes.reserve(reading.close_calls.size());
    for (const BoardCloseCall& call : reading.close_calls) codes.push_back(call.why.code);
    return codes;
  }

  [[nodiscard]] Pawn pawnAt(Place place) const {
    return readBoard(map_, seen_).value().position.pawns[place];
  }

  BoardMap map_ = ourBoard();
  PieceObservation seen_;
};

TEST_F(Reading, CircumstancesChangeTheRoutes) {
  put(PieceColor::kWhite, "radio_a");
  put(PieceColor::kBlue, "doctor");
  const WayHome way = readBoard(map_, seen_)->ways.at(0);
  EXPECT_TRUE(way.cutOff());
  EXPECT_THAT(way.opening_shots, ElementsAre(kDoctor));
  EXPECT_THAT(readBoard(map_, seen_, {.extra_safe_houses = {kSpareRoomW}})->ways.at(0).route,
              ElementsAre(kRadioA, kSpareRoomW));
  EXPECT_TRUE(readBoard(map_, seen_, {{kSpareRoomW}, {{kRadioA, kSpareRoomW}}})->ways.at(0).cutOff());
  EXPECT_EQ(readBoard(map_, seen_, {.workers_on_missions = {kMissionB}})->ways.at(1).worker, kMissionB);
}

TEST_F(Reading, AdvisesOnlyAShotThatTheGameAllows) {
  put(PieceColor::kWhite, "radio_a");
  put(PieceColor::kBlue, "doctor");
  const auto shots = [&](const std::string& mission, int weapons) {
    State game = startGame({"normal", {mission, "aid_the_spy"}, {}}).value();
    game.stock[Resource::kWeapon] = weapons;
    return readBoard(map_, seen_, {}, {}, game).value().ways.at(0).opening_shots;
  };
  EXPECT_THAT(shots("sabotage", 1), ElementsAre(kDoctor));
  EXPECT_THAT(shots("sabotage", 0), IsEmpty());
  EXPECT_THAT(shots("german_shepherds", 1), IsEmpty());
}

TEST_F(Reading, ARulingReplacesWhatWasSeenAndSettlesIt) {
  put(PieceColor::kWhite, "fence").faint = true;
  seen_.pieces.front().foot.y += 5.5;
  EXPECT_THAT(doubts(), ElementsAre("maquis.doubt.faint", "maquis.doubt.between"));
  const BoardRulings rulings{{{kFence, Pawn::kSoldier}}, 7};
  EXPECT_THAT(doubts(rulings), IsEmpty());
  EXPECT_EQ(readBoard(map_, seen_, {}, rulings)->position.pawns[kFence], Pawn::kSoldier);
  EXPECT_EQ(readBoard(map_, seen_, {}, rulings)->day, 7);
}

TEST_F(Reading, DoubtsAPawnOnTheEdgeAndTwoOnOneLocation) {
  put(PieceColor::kWhite, "fence", {19, 0});
  put(PieceColor::kRed, "grocer", {-7, 0});
  put(PieceColor::kBlue, "grocer", {7, 0});
  EXPECT_THAT(doubts(), ElementsAre("maquis.doubt.edge", "maquis.doubt.two"));
}

TEST_F(Reading, DoubtsALocationBehindWhichOnlyAWhiteHeadShows) {
  put(PieceColor::kBlue, "grocer");
  Piece& head = put(PieceColor::kWhite, "radio_b", {24, 0});
  head.stance = Stance::kFlat;
  head.lean = {0.9, 0};
  EXPECT_THAT(doubts(), ElementsAre("maquis.doubt.head"));
}

TEST_F(Reading, RedOnAFieldIsAnAirdrop) {
  put(PieceColor::kBlue, "grocer");
  put(PieceColor::kRed, "field_w").stance = Stance::kUnknown;
  put(PieceColor::kRed, "fence").stance = Stance::kUnknown;
  EXPECT_EQ(pawnAt(kFieldW), Pawn::kNone);
  EXPECT_EQ(pawnAt(kFence), Pawn::kSoldier);
  EXPECT_THAT(doubts(), ElementsAre("maquis.doubt.flat"));
}

TEST_F(Reading, RefusesAHiddenTownAndAMapThatLacksALocation) {
  seen_.hidden = {{HiddenBy::kFrame, {{0, 0}, {260, 0}, {260, 140}, {0, 140}}}};
  EXPECT_EQ(reasonOf(readBoard(map_, seen_).error()), "cut_off");
  removeFeature(map_, "doctor");
  EXPECT_THAT(textOf(readBoard(map_, seen_).error()), testing::HasSubstr("doctor"));
}

TEST_F(Reading, ListsTheDifferencesFromAGame) {
  State state = startGame({.missions = {"sabotage", "infiltration"}}).value();
  state.pawns[kFence] = Pawn::kWorker;
  put(PieceColor::kWhite, "fence");
  EXPECT_THAT(differencesFrom(state, readBoard(map_, seen_).value()), IsEmpty());

  state.day = 4;
  put(PieceColor::kRed, "doctor").faint = true;
  const std::vector<Difference> differences = differencesFrom(state, readBoard(map_, seen_).value());
  ASSERT_EQ(differences.size(), 2);
  EXPECT_EQ(textOf(differences[0].what), "Doctor: the photo shows a soldier, and the game has nobody");
  EXPECT_TRUE(differences[0].close_call);
  EXPECT_EQ(textOf(differences[1].what), "The photo shows Start, and the game is on day 4");
  EXPECT_FALSE(differences[1].close_call);
}

}  // namespace
}  // namespace sleuth::maquis
