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
  std::array<Bounds, 4> photos;  // By grade. Tighten them when the reader improves.
};

void PrintTo(const Suite& suite, std::ostream* out) { *out << suite.name; }

simulator::Scenario scenarioFor(const std::string& suite, const BoardMap& map, int seed) {
  simulator::Scenario scenario = simulator::scenarioOf(map, suite == "rough" ? "rough" : "everyday", seed);
  if (suite == "scribbles") {
    scenario.play.loops = 4;
    scenario.play.dead_ends = 1;
  }
  if (suite == "fidgets") scenario.play.fidgets = 3;
  return suite == "spoiled" ? simulator::partlyHidden(map, scenario) : scenario;
}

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
  constexpr int kPhotos = 8;
  constexpr int kFirstSeed = 7001;
  constexpr std::array kNames{"right", "flagged", "refused", "wrong"};
  std::array<std::vector<int>, 4> seeds;
  for (int seed = kFirstSeed; seed < kFirstSeed + kPhotos; ++seed) {
    const int number = 1 + seed % 4;
    const simulator::Simulation game =
        simulate(room(number), scenarioFor(GetParam().name, room(number).map, seed));
    seeds.at(gradeOf(readingOf({game.shot.bgr}, refereeOf({number})), game.truth)).push_back(seed);
  }
  for (const Grade grade : {kRight, kFlagged, kRefused, kWrong}) {
    const auto [least, most] = GetParam().photos.at(grade);
    RecordProperty(kNames.at(grade), static_cast<int>(seeds.at(grade).size()));
    EXPECT_THAT(seeds.at(grade), testing::SizeIs(testing::AllOf(testing::Ge(least), testing::Le(most))))
        << "the seeds of the photos that are " << kNames.at(grade);
  }
}

INSTANTIATE_TEST_SUITE_P(Photos, Graded,
                         testing::Values(Suite{"scribbles", {{{8, 8}, {0, 0}, {0, 0}, {0, 0}}}},
                                         Suite{"rough", {{{7, 8}, {0, 1}, {0, 1}, {0, 0}}}},
                                         Suite{"fidgets", {{{6, 8}, {0, 2}, {0, 0}, {0, 0}}}},
                                         Suite{"spoiled", {{{3, 8}, {0, 5}, {0, 2}, {0, 0}}}}));

}  // namespace
}  // namespace sleuth
