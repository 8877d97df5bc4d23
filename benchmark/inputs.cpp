#include "benchmark/inputs.h"

#include <numeric>

#include "boardmap/map_json.h"
#include "platform/store/map_library.h"
#include "tests/simulator/scenario.h"
#include "tools/files.h"

namespace sleuth::benchmark {
namespace {

namespace fs = std::filesystem;
using simulator::Sheet;

constexpr size_t kManyMaps = 200;

void saveSheet(Sheet sheet, const fs::path& folder) {
  sheet.map.image = sheet.map.id + ".jpg";
  tools::writeAll(folder / sheet.map.image, simulator::encodeJpeg(sheet.bgr, 92));
  tools::writeAll(folder / (sheet.map.id + ".json"), mapToJson(sheet.map));
}

// Another sheet in the same style, which is the hard kind to tell apart.
Sheet shuffled(const Sheet& sheet, size_t number) {
  constexpr int kAcross = 5;
  Sheet other{sheet.map, sheet.bgr.clone()};
  other.map.id = "shuffled-" + std::to_string(number);
  std::vector<int> places(size_t{kAcross} * kAcross);
  std::iota(places.begin(), places.end(), 0);
  cv::RNG random(number);
  cv::randShuffle(places, 1, &random);
  const cv::Size tile = sheet.bgr.size() / kAcross;
  const auto tile_at = [&](int i) {
    return cv::Rect({i % kAcross * tile.width, i / kAcross * tile.height}, tile);
  };
  for (int i = 0; i < kAcross * kAcross; ++i)
    cv::flip(sheet.bgr(tile_at(places[i])), other.bgr(tile_at(i)), random.uniform(-1, 2));
  return other;
}

void savePhotos(const Inputs& inputs) {
  const Sheet sheet = simulator::loadSheet("room_maps/manor-3.json");
  simulator::Scenario scenario = simulator::scenarioOf(sheet.map, "everyday", 3);
  scenario.play.loops = 2;
  scenario.camera.size_px = {4032, 3024};
  tools::writeAll(inputs.photo, simulate(sheet, scenario).shot.jpeg);
  simulator::PenPath scribble;
  for (int game = 0; game < 10; ++game, ++scenario.play.pen.seed)
    std::ranges::copy(playRoom(sheet.map, scenario.play), std::back_inserter(scribble));
  tools::writeAll(inputs.scribbled,
                  photograph(drawOn(sheet, scribble, scenario.marker), scenario.camera).jpeg);
  tools::writeAll(inputs.stranger, simulate(shuffled(sheet, 1), scenario).shot.jpeg);
  tools::writeAll(inputs.blank, photograph(sheet, scenario.camera).jpeg);
}

}  // namespace

Inputs inputsIn(const fs::path& folder) {
  Inputs inputs{folder / "photo.jpg", folder / "scribbled.jpg", folder / "stranger.jpg",
                folder / "blank.jpg", folder / "20-maps",       folder / "200-maps"};
  const bool made = fs::exists(inputs.blank);
  fs::create_directories(inputs.few_maps);
  fs::create_directories(inputs.many_maps);
  std::vector<Sheet> sheets;
  const std::vector<fs::path> files = jsonFilesIn("room_maps").value();
  for (const fs::path& file : files) {
    Sheet sheet = simulator::loadSheet(file);
    if (sheet.map.game != "complices") continue;
    inputs.blanks.push_back(sheet.bgr);
    for (const fs::path& maps : {inputs.few_maps, inputs.many_maps}) {
      for (const fs::path& part : {file, file.parent_path() / sheet.map.image})
        fs::copy(part, maps, fs::copy_options::skip_existing);
    }
    sheets.push_back(std::move(sheet));
  }
  if (made) return inputs;
  for (size_t i = sheets.size(); i < kManyMaps; ++i)
    saveSheet(shuffled(sheets[i % sheets.size()], i), inputs.many_maps);
  savePhotos(inputs);
  return inputs;
}

}  // namespace sleuth::benchmark
