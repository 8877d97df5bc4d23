#include <gmock/gmock.h>

#include "boardmap/map_edits.h"
#include "boardmap/map_json.h"
#include "platform/store/map_library.h"
#include "tests/support/plain_room.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class Library : public testing::Test {
 protected:
  std::string fingerprintBytes(const fs::path& map) const {
    return bytesOf(cache_.fingerprintFor(loadMap(map).value()).value());
  }

  [[nodiscard]] std::vector<fs::path> cacheEntries() const {
    return {fs::directory_iterator(scratch_ / "cache/fingerprints"), fs::directory_iterator()};
  }

  static std::vector<std::string> idsOf(const Result<MapLibrary>& library) {
    std::vector<std::string> ids;
    for (const LibraryEntry& entry : library.value().entries) ids.push_back(entry.map_file->map.id);
    return ids;
  }

  ScratchFolder scratch_;
  FingerprintCache cache_{scratch_ / "cache"};
};

TEST_F(Library, ABadMapIsReportedAndStopsNoOther) {
  PlainRoom("a").save(scratch_, "maps");
  scratch_.write("maps/b.json", R"({"format": "sleuth-map", )");
  PlainRoom("c", 2).save(scratch_, "maps");
  scratch_.write("maps/result.json", R"({"status": "scored"})");
  scratch_.write("maps/._a.json", "not text");
  const Result<MapLibrary> library = loadLibrary(scratch_ / "maps", cache_);
  EXPECT_THAT(idsOf(library), ElementsAre("a", "c"));
  ASSERT_EQ(library->warnings.size(), 1);
  EXPECT_THAT(textOf(library->warnings[0]), HasSubstr("b.json"));
}

TEST_F(Library, AFileGivesOnlyItsOwnMap) {
  PlainRoom("a").save(scratch_, "maps");
  EXPECT_THAT(idsOf(loadLibrary(PlainRoom("b").save(scratch_, "maps"), cache_)), ElementsAre("b"));
}

TEST_F(Library, WithNoGoodMapItFails) {
  EXPECT_EQ(loadLibrary(scratch_ / "absent", cache_).error().code, "unreadable_file.missing");
  EXPECT_EQ(loadLibrary(scratch_.path(), cache_).error().code, "unreadable_file.no_maps");
  scratch_.write("empty.json", "");
  EXPECT_THAT(textOf(loadLibrary(scratch_.path(), cache_).error()),
              HasSubstr("empty.json: the file is empty"));
}

TEST_F(Library, ALaterFolderReplacesAMapWithTheSameId) {
  PlainRoom("a").save(scratch_, "bundled");
  const fs::path own = PlainRoom("a").save(scratch_, "own");
  const MapLibrary library =
      loadFolders({scratch_ / "bundled", scratch_ / "absent", scratch_ / "own"}, cache_).value();
  ASSERT_EQ(library.entries.size(), 1);
  EXPECT_EQ(library.entries[0].map_file->file, own);
  EXPECT_TRUE(library.warnings.empty());
}

TEST_F(Library, AWarmCacheDoesNotReadTheImage) {
  const fs::path map = PlainRoom("a").save(scratch_, "maps");
  const std::string cold = fingerprintBytes(map);
  const fs::path image = scratch_ / "maps/a.png";
  const auto written = fs::last_write_time(image);
  scratch_.write("maps/a.png", std::string(fs::file_size(image), 'x'));
  fs::last_write_time(image, written);
  EXPECT_TRUE(fingerprintBytes(map) == cold);
}

TEST_F(Library, ASummaryHasEveryKindAndFollowsAnEdit) {
  const fs::path file = PlainRoom("a").save(scratch_, "maps");
  BoardMap map = loadMap(file).value().map;
  for (const char* kind : {"jet_pack", "jet_pack", "relic"}) {
    addFeature(map, {.kind = kind, .shape = Circle{{50, 50}, 5}});
    const BoardMap cold = cache_.summaryOf(mapToJson(map), file).value().map;
    EXPECT_EQ(cache_.summaryOf(mapToJson(map), file).value().map, cold);
    for (const Feature& feature : map.features) EXPECT_EQ(featuresOfKind(cold, feature.kind).size(), 1);
  }
}

TEST_F(Library, AChangedImageGetsANewFingerprint) {
  const std::string before = fingerprintBytes(PlainRoom("a", 1).save(scratch_, "maps"));
  EXPECT_FALSE(fingerprintBytes(PlainRoom("a", 2).save(scratch_, "maps")) == before);
  EXPECT_EQ(cacheEntries().size(), 1);
}

TEST_F(Library, ADamagedEntryIsMadeAgain) {
  const fs::path map = PlainRoom("a").save(scratch_, "maps");
  const std::string cold = fingerprintBytes(map);
  const fs::path entry = cacheEntries().at(0);
  const std::string sound = readFile(entry, 100 * kMegabyte).value();
  std::string flipped = sound;
  flipped[flipped.size() / 2] ^= 1;
  for (const std::string& damaged : {flipped, sound.substr(0, sound.size() / 2), std::string()}) {
    ASSERT_TRUE(saveFile(entry, damaged));
    EXPECT_TRUE(fingerprintBytes(map) == cold);
    EXPECT_TRUE(readFile(entry, 100 * kMegabyte).value() == sound);
  }
}

TEST_F(Library, WorksWhereNoCacheCanBeWritten) {
  scratch_.write("cache", "a file where the folder should be");
  PlainRoom("a").save(scratch_, "maps");
  EXPECT_THAT(idsOf(loadLibrary(scratch_ / "maps", cache_)), ElementsAre("a"));
}

TEST_F(Library, PruningRemovesOnlyTheOldestEntries) {
  const fs::path old = scratch_.write("cache/fingerprints/old.fingerprint", "");
  fs::last_write_time(old, fs::last_write_time(old) - std::chrono::hours(1));
  const fs::path recent = scratch_.write("cache/fingerprints/recent.fingerprint", "");
  const fs::path other = scratch_.write("cache/fingerprints/notes.txt", "");
  cache_.prune(1);
  EXPECT_THAT(cacheEntries(), testing::UnorderedElementsAre(recent, other));
}

}  // namespace
}  // namespace sleuth
