#pragma once

#include <gmock/gmock.h>

#include <map>

#include "platform/store/fingerprint_cache.h"
#include "platform/store/map_saving.h"
#include "referee/case/reading.h"
#include "tests/simulator/scenario.h"

// For tests that read whole simulated photos of the Manor's Rooms.
namespace sleuth {

inline const simulator::Sheet& room(int number) {
  static std::map<int, simulator::Sheet> rooms;
  if (!rooms.contains(number))
    rooms[number] = simulator::loadSheet("room_maps/manor-" + std::to_string(number) + ".json");
  return rooms[number];
}

// Without the cache, which is no folder of a test's own.
inline KnownMap knownMapIn(const std::filesystem::path& file) {
  const MapFile stored = loadMap(file).value();
  return {
      .map = stored.map,
      .fingerprint = std::make_shared<const Fingerprint>(FingerprintCache({}).fingerprintFor(stored).value()),
      .load_blank = [stored] { return loadBlank(stored); },
      .read_blank =
          [stored] { return readImageOf(stored).map([](const MapImage& image) { return image.bytes; }); }};
}

inline Referee refereeAmong(const std::vector<KnownMap>& maps) {
  return Referee(
      [library = Result<Library>(libraryOf(maps, {}))]() -> const Result<Library>& { return library; });
}

inline Referee refereeOf(const std::vector<int>& numbers = {1, 2}) {
  static std::map<int, KnownMap> known;
  std::vector<KnownMap> maps;
  for (const int number : numbers) {
    if (!known.contains(number)) known[number] = knownMapIn("room_maps/" + room(number).map.id + ".json");
    maps.push_back(known[number]);
  }
  return refereeAmong(maps);
}

inline Reading readingOf(const std::vector<cv::Mat3b>& photos, const Referee& referee = refereeOf()) {
  std::vector<Exhibit> exhibits;
  exhibits.reserve(photos.size());
  for (const cv::Mat3b& photo : photos) exhibits.push_back({.photo = {photo}});
  return readRoom(referee, exhibits, {});
}

inline std::string reasonFor(const Reading& reading) {
  return reading.refusal ? reasonOf(*reading.refusal) : "scored";
}

// A contact within 0.3 mm may go either way.
inline void expectRight(const Reading& reading, const simulator::Truth& truth) {
  ASSERT_FALSE(reading.refusal) << textOf(*reading.refusal);
  const complices::Verdict& verdict = reading.decision.verdict;
  for (const complices::JudgedContact& contact : verdict.contacts) {
    const double gap_mm = truth.gap_mm.at(contact.id);
    EXPECT_TRUE(std::abs(gap_mm) < 0.3 || contact.touched.answer == (gap_mm < 0))
        << contact.id << " at " << gap_mm;
  }
  EXPECT_EQ(verdict.exited.answer, truth.exited);
  EXPECT_EQ(verdict.lifts, truth.lifts);
  EXPECT_EQ(verdict.wall_passes, truth.wall_passes);
  EXPECT_THAT(verdict.overlaps,
              testing::AllOf(testing::Ge(truth.fewest_overlaps), testing::Le(truth.most_overlaps)));
}

inline simulator::Scenario plainGame() {
  return {.play = {.loops = 1}, .camera = {.size_px = {1600, 1200}, .tilt_degrees = 12}};
}

inline PointMm middleOf(const simulator::PenPath& path) { return path.front()[path.front().size() / 2].at; }

}  // namespace sleuth
