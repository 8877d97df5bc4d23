#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "tests/simulator/film.h"
#include "tests/simulator/random.h"
#include "tests/simulator/scenario.h"
#include "tools/files.h"

namespace sleuth::tools {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

struct Request {
  std::string out;
  std::string maps = "room_maps";
  std::vector<std::string> suites = {"everyday", "rough", "markers", "scribbles"};
  int count = 10;
  std::uint64_t seed = 1;
};

double rounded(double mm) { return std::round(mm * 100) / 100; }

Json truthJson(const BoardMap& map, const simulator::PenPath& pen, const simulator::Truth& truth,
               const std::vector<std::vector<double>>& seconds = {}) {
  Json gaps = Json::object();
  Json icon_gaps = Json::object();
  for (const Feature& feature : map.features) {
    if (feature.kind == "coin" || feature.kind == "laser" || feature.kind == "treasure") {
      gaps[feature.id] = rounded(truth.gap_mm.at(feature.id));
    } else if (feature.kind != "wall") {
      icon_gaps[feature.id] = rounded(truth.gap_mm.at(feature.id));
    }
  }
  constexpr std::size_t kThinning = 4;
  Json path = Json::array();
  Json times = Json::array();
  for (const simulator::PenStroke& stroke : pen) {
    Json& points = path.emplace_back(Json::array());
    if (!seconds.empty()) times.emplace_back();
    for (std::size_t i = 0; i < stroke.size(); ++i) {
      if (i % kThinning != 0 && i + 1 < stroke.size()) continue;
      points.push_back({rounded(stroke[i].at.x), rounded(stroke[i].at.y)});
      if (!seconds.empty()) times.back().push_back(rounded(seconds[path.size() - 1][i]));
    }
  }
  return {{"map", map.id},
          {"gap_mm", gaps},
          {"icon_gap_mm", icon_gaps},
          {"exited", truth.exited},
          {"ends_on_coin", truth.ends_on_coin},
          {"overlaps", {truth.fewest_overlaps, truth.most_overlaps}},
          {"wall_passes", truth.wall_passes},
          {"lifts", truth.lifts},
          {"width_mm", rounded(truth.width_mm)},
          {"path", path},
          {"times", times}};
}

// Copies the folder's Rooms and Asteroids into the set, so that it stands alone.
std::vector<simulator::Sheet> gatherSheets(const fs::path& from, const fs::path& to) {
  std::vector<fs::path> files(fs::directory_iterator{from}, fs::directory_iterator{});
  std::ranges::sort(files);
  fs::create_directories(to);
  std::vector<simulator::Sheet> sheets;
  for (const fs::path& file : files) {
    if (file.extension() != ".json") continue;
    simulator::Sheet sheet = simulator::loadSheet(file);
    if (std::ranges::count(sheet.map.features, simulator::doorKind(sheet.map), &Feature::kind) != 2) continue;
    writeAll(to / file.filename(), readAll(file));
    writeAll(to / sheet.map.image, readAll(from / sheet.map.image));
    sheets.push_back(std::move(sheet));
  }
  return sheets;
}

// The `index`th, going round, of the sheets with this many Jet packs.
const simulator::Sheet& pick(const std::vector<simulator::Sheet>& sheets, int index, int fewest, int most) {
  std::vector<const simulator::Sheet*> suitable;
  for (const simulator::Sheet& sheet : sheets) {
    const auto jet_packs = std::ranges::count(sheet.map.features, "jet_pack", &Feature::kind);
    if (jet_packs >= fewest && jet_packs <= most) suitable.push_back(&sheet);
  }
  if (suitable.empty())
    throw std::runtime_error("The folder lacks a Room or an Asteroid that a suite needs. Check --maps.");
  return *suitable[index % suitable.size()];
}

// Returns the photo, and adds its truths to `entry`.
std::string playCase(const std::vector<simulator::Sheet>& sheets, const std::string& suite, int index,
                     std::uint64_t seed, Json& entry) {
  if (suite == "asteroid") {
    const simulator::Sheet& room = pick(sheets, index, 1, 1);
    const simulator::Sheet& asteroid = pick(sheets, index + (index / 4), 2, 2);
    const auto both =
        simulator::simulateWithAsteroid(room, asteroid, simulator::scenarioOf(room.map, "everyday", seed));
    entry["truth"] = truthJson(room.map, both.room.path, both.room.truth);
    entry["asteroid_truth"] = truthJson(asteroid.map, both.asteroid_path, both.asteroid_truth);
    return both.room.shot.jpeg;
  }
  const simulator::Sheet& sheet =
      suite == "asteroid-alone" ? pick(sheets, index, 2, 2) : pick(sheets, index, 0, 1);
  const auto simulation = simulator::simulate(sheet, simulator::scenarioOfSuite(sheet.map, suite, seed));
  entry["truth"] = truthJson(sheet.map, simulation.path, simulation.truth);
  return simulation.shot.jpeg;
}

// Every fourth draws on after the whistle.
void filmCase(const simulator::Sheet& sheet, int index, std::uint64_t seed, const fs::path& file,
              Json& entry) {
  const simulator::Film film(sheet, simulator::scenarioOfFilm(sheet.map, (seed / 6 * 3) + (index % 3)),
                             {.seed = seed, .holding_hand = index % 5 == 4});
  film.save(file, 10, {"-pix_fmt", "yuv420p", "-preset", "ultrafast", "-crf", "22"});
  const double whistle_s = index % 4 == 3 ? std::round(0.7 * film.lengthS()) : film.lengthS();
  const simulator::PenPath path = film.pathBy(whistle_s);
  entry["hair_mm"] = 0.6;
  entry["truth"] = truthJson(sheet.map, path, simulator::truthOf(sheet.map, path), film.times());
  entry["cards"] = {"--police", "sharp-sleuth", "--until", std::to_string(whistle_s)};
}

void writeSet(const Request& request) {
  const fs::path out = request.out;
  const std::vector<simulator::Sheet> sheets = gatherSheets(request.maps, out / "maps");
  fs::create_directories(out / "photos");
  std::string cases;
  for (const std::string& suite : request.suites) {
    for (int i = 0; i < request.count; ++i) {
      const std::string photo =
          fmt::format("photos/{}-{:02}.{}", suite, i + 1, suite == "watched" ? "mp4" : "jpg");
      // From the name, so that a photo stays the same whatever else is asked for.
      std::uint64_t seed = request.seed;
      for (const char letter : photo) seed = simulator::Random(seed, letter).bits();
      Json entry = {{"suite", suite}, {"photo", photo}, {"maps", "maps"}};
      entry["cards"] = suite == "scribbles" ? Json::array({"--police", "sharp-sleuth"}) : Json::array();
      if (suite == "watched")
        filmCase(pick(sheets, 5 * i, 0, 1), i, seed, out / photo, entry);
      else
        writeAll(out / photo, playCase(sheets, suite, i, seed, entry));
      cases += entry.dump() + "\n";
    }
  }
  writeAll(out / "cases.jsonl", cases);
}

}  // namespace
}  // namespace sleuth::tools

int main(int argc, char** argv) {
  using sleuth::simulator::kSuites;
  sleuth::tools::Request request;
  CLI::App options("Writes simulated photos of played Rooms, with their truths in cases.jsonl.");
  options.option_defaults()->always_capture_default();
  options.add_option("out", request.out, "The folder to write to")->required();
  options.add_option("--maps", request.maps, "The Rooms to play")->check(CLI::ExistingDirectory);
  options.add_option("--suites", request.suites)
      ->check(CLI::IsMember(std::vector<std::string>(kSuites.begin(), kSuites.end())) |
              CLI::IsMember({"asteroid", "asteroid-alone", "watched"}));
  options.add_option("--count", request.count, "Photos in each suite")->check(CLI::PositiveNumber);
  options.add_option("--seed", request.seed);
  CLI11_PARSE(options, argc, argv);
  return sleuth::tools::exitCodeOf([&] { sleuth::tools::writeSet(request); });
}
