#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <array>
#include <iostream>
#include <nlohmann/json.hpp>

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

Json truthJson(const BoardMap& map, const simulator::Simulation& simulation) {
  const simulator::Truth& truth = simulation.truth;
  Json gaps = Json::object();
  for (const Feature& feature : map.features) {
    if (feature.kind == "coin" || feature.kind == "laser" || feature.kind == "treasure") {
      gaps[feature.id] = rounded(truth.gap_mm.at(feature.id));
    }
  }
  constexpr std::size_t kThinning = 4;
  Json path = Json::array();
  for (const simulator::PenStroke& stroke : simulation.path) {
    Json& points = path.emplace_back(Json::array());
    for (std::size_t i = 0; i < stroke.size(); ++i) {
      if (i % kThinning == 0 || i + 1 == stroke.size())
        points.push_back({rounded(stroke[i].at.x), rounded(stroke[i].at.y)});
    }
  }
  return {{"map", map.id},
          {"gap_mm", gaps},
          {"exited", truth.exited},
          {"ends_on_coin", truth.ends_on_coin},
          {"overlaps", {truth.fewest_overlaps, truth.most_overlaps}},
          {"wall_passes", truth.wall_passes},
          {"lifts", truth.lifts},
          {"width_mm", rounded(truth.width_mm)},
          {"path", path}};
}

simulator::Scenario scenarioFor(const BoardMap& map, const std::string& suite, std::uint64_t seed) {
  simulator::Random random(seed);
  std::string preset = random.chance(0.1) ? "scan" : "everyday";
  if (suite == "rough" || suite == "scan") preset = suite;
  simulator::Scenario scenario = simulator::scenarioOf(map, preset, seed);
  if (suite == "markers") {
    constexpr std::array kColors = {"black", "green", "blue", "purple"};
    scenario.marker.color = simulator::inkColor(kColors.at(random.below(kColors.size())));
  }
  if (suite == "scribbles") {
    scenario.play.loops = 2 + random.below(5);
    scenario.play.dead_ends = random.below(3);
  }
  return scenario;
}

// Copies the folder's Rooms into the set, so that it stands alone.
std::vector<simulator::Sheet> gatherSheets(const fs::path& from, const fs::path& to) {
  std::vector<fs::path> files(fs::directory_iterator{from}, fs::directory_iterator{});
  std::ranges::sort(files);
  fs::create_directories(to);
  std::vector<simulator::Sheet> sheets;
  for (const fs::path& file : files) {
    if (file.extension() != ".json") continue;
    simulator::Sheet sheet = simulator::loadSheet(file);
    if (std::ranges::count(sheet.map.features, "footprints", &Feature::kind) != 2) continue;
    writeAll(to / file.filename(), readAll(file));
    writeAll(to / sheet.map.image, readAll(from / sheet.map.image));
    sheets.push_back(std::move(sheet));
  }
  if (sheets.empty())
    throw std::runtime_error(from.string() + " holds no Room with two Footprints. Check --maps.");
  return sheets;
}

void writeSet(const Request& request) {
  const fs::path out = request.out;
  const std::vector<simulator::Sheet> sheets = gatherSheets(request.maps, out / "maps");
  fs::create_directories(out / "photos");
  std::string cases;
  for (const std::string& suite : request.suites) {
    for (int i = 0; i < request.count; ++i) {
      const std::string photo = fmt::format("photos/{}-{:02}.jpg", suite, i + 1);
      // From the name, so that a photo stays the same whatever else is asked for.
      std::uint64_t seed = request.seed;
      for (const char letter : photo) seed = simulator::Random(seed, letter).bits();
      const simulator::Sheet& sheet = sheets[i % sheets.size()];
      const auto simulation = simulator::simulate(sheet, scenarioFor(sheet.map, suite, seed));
      writeAll(out / photo, simulation.shot.jpeg);
      const Json cards = suite == "scribbles" ? Json::array({"--police", "sharp-sleuth"}) : Json::array();
      const Json entry = {{"suite", suite},
                          {"photo", photo},
                          {"maps", "maps"},
                          {"truth", truthJson(sheet.map, simulation)},
                          {"cards", cards}};
      cases += entry.dump() + "\n";
    }
  }
  writeAll(out / "cases.jsonl", cases);
}

}  // namespace
}  // namespace sleuth::tools

int main(int argc, char** argv) {
  sleuth::tools::Request request;
  CLI::App options("Writes simulated photos of played Rooms, with their truths in cases.jsonl.");
  options.option_defaults()->always_capture_default();
  options.add_option("out", request.out, "The folder to write to")->required();
  options.add_option("--maps", request.maps, "The Rooms to play")->check(CLI::ExistingDirectory);
  options.add_option("--suites", request.suites)
      ->check(CLI::IsMember({"everyday", "rough", "scan", "markers", "scribbles"}));
  options.add_option("--count", request.count, "Photos in each suite")->check(CLI::PositiveNumber);
  options.add_option("--seed", request.seed);
  CLI11_PARSE(options, argc, argv);
  try {
    sleuth::tools::writeSet(request);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
  return 0;
}
