#include <gmock/gmock.h>

#include "tests/vision/simulated_reading.h"

// Grades a few dozen simulated photos, so that accuracy cannot slip unseen. docs/accuracy.md defines the
// grades.
namespace sleuth {
namespace {

enum Grade : std::uint8_t { kRight, kFlagged, kRefused, kWrong };

struct Bounds {
  int least = 0;
  int most = 0;
};

struct Suite {
  std::string name;
  size_t least_right = 0;  // Tighten these when the reader improves.
  size_t most_refused = 0;
};

void PrintTo(const Suite& suite, std::ostream* out) { *out << suite.name; }

// A count is flagged only if ruling on its close calls can make it true.
Grade gradeOfCount(const complices::Verdict& verdict, bool (*is_counted)(EventKind), Bounds truth) {
  int count = 0;
  Bounds possible;
  for (const complices::JudgedEvent& event : verdict.events) {
    if (!is_counted(event.kind)) continue;
    count += event.happened.answer ? 1 : 0;
    possible.least += event.happened.answer && !event.happened.doubt ? 1 : 0;
    possible.most += event.happened.answer || event.happened.doubt ? 1 : 0;
  }
  if (count >= truth.least && count <= truth.most) return kRight;
  return possible.least <= truth.most && possible.most >= truth.least ? kFlagged : kWrong;
}

Grade gradeOfFinding(const complices::Finding& finding, bool truth) {
  if (finding.answer == truth) return kRight;
  return finding.doubt ? kFlagged : kWrong;
}

Grade gradeOf(const Reading& reading, const simulator::Truth& truth) {
  constexpr double kEitherWayMm = 0.3;
  if (reading.refusal) return kRefused;
  const complices::Verdict& verdict = reading.decision.verdict;
  Grade grade = std::max({gradeOfFinding(verdict.exited, truth.exited),
                          gradeOfCount(verdict, isOverlap, {truth.fewest_overlaps, truth.most_overlaps}),
                          gradeOfCount(verdict, [](EventKind kind) { return kind == EventKind::kLift; },
                                       {truth.lifts, truth.lifts}),
                          gradeOfCount(verdict, [](EventKind kind) { return kind == EventKind::kWallPass; },
                                       {truth.wall_passes, truth.wall_passes})});
  for (const complices::JudgedContact& contact : verdict.contacts) {
    const double gap_mm = truth.gap_mm.at(contact.id);
    if (std::abs(gap_mm) > kEitherWayMm) grade = std::max(grade, gradeOfFinding(contact.touched, gap_mm < 0));
  }
  return grade;
}

class Graded : public testing::TestWithParam<Suite> {};

TEST_P(Graded, EachGradeIsWithinItsBounds) {
  constexpr int kPhotos = 6;
  constexpr int kFirstSeed = 7001;
  std::array<std::vector<int>, 4> seeds;
  for (int seed = kFirstSeed; seed < kFirstSeed + kPhotos; ++seed) {
    const int number = 1 + seed % 4;
    simulator::Scenario scenario = simulator::scenarioOfSuite(room(number).map, GetParam().name, seed);
    scenario.play.fidgets = std::min(scenario.play.fidgets, 3);
    const simulator::Simulation game = simulate(room(number), scenario);
    seeds.at(gradeOf(readingOf({game.shot.bgr}, refereeOf({number})), game.truth)).push_back(seed);
  }
  EXPECT_THAT(seeds[kRight], testing::SizeIs(testing::Ge(GetParam().least_right)));
  EXPECT_THAT(seeds[kRefused], testing::SizeIs(testing::Le(GetParam().most_refused)));
  EXPECT_THAT(seeds[kWrong], testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Photos, Graded,
                         testing::Values(Suite{"scribbles", 6, 0}, Suite{"rough", 5, 0},
                                         Suite{"fidgets", 4, 0}, Suite{"spoiled", 2, 1},
                                         Suite{"home-print", 5, 0}, Suite{"sleeve", 6, 0},
                                         Suite{"dry-erase", 5, 0}, Suite{"evening", 6, 0},
                                         Suite{"scanner-app", 6, 0}));

}  // namespace
}  // namespace sleuth
