#include <CLI/CLI.hpp>
#include <iostream>

#include "platform/library.h"
#include "platform/pictures/encode.h"
#include "referee/maquis/board_photo.h"
#include "tests/simulator/maquis_table.h"
#include "tools/files.h"

namespace sleuth::tools {
namespace {

struct Grade {
  std::string outcome = "right";
  std::string notes;
  int needless_calls = 0;
};

Grade gradeOf(const maquis::BoardReading& reading, const simulator::MaquisTable& truth) {
  Grade grade;
  const auto judge = [&](std::optional<maquis::Place> place, const std::string& read,
                         const std::string& real) {
    const auto call = std::ranges::find(reading.close_calls, place, &maquis::BoardCloseCall::place);
    const bool doubted = call != reading.close_calls.end();
    if (read == real && !doubted) return;
    grade.notes += "; " + std::string(place ? idOf(*place) : "day");
    if (doubted) grade.notes += " (" + call->why.code + ")";
    if (read == real) {
      ++grade.needless_calls;
      return;
    }
    grade.notes += " is '" + real + "', read '" + read + "'";
    grade.outcome = doubted && grade.outcome != "silent" ? "flagged" : "silent";
  };
  for (const maquis::Location& location : maquis::town().locations) {
    const auto real = truth.pawns.find(std::string(location.id));
    judge(location.place, std::string(idOf(reading.position.pawns[location.place])),
          real == truth.pawns.end() ? "" : real->second);
  }
  judge(std::nullopt, reading.day ? std::to_string(*reading.day) : "", std::to_string(truth.day));
  return grade;
}

void measure(const std::string& map, const std::string& preset, int first_seed, int count,
             const std::filesystem::path& out) {
  const simulator::Sheet board = simulator::loadSheet(map);
  const Referee referee = refereeFor(map);
  std::map<std::string, int> outcomes;
  int needless_calls = 0;
  for (int seed = first_seed; seed < first_seed + count; ++seed) {
    const simulator::MaquisTable table = simulator::maquisTableOf(board.map, seed);
    const simulator::Shot shot =
        photograph(board, table.figures, table.lamp, simulator::cameraPreset(preset, seed));
    const Result<maquis::BoardReport> report = maquis::readBoardPhoto(referee, {shot.bgr});
    const Grade grade =
        report ? gradeOf(report->reading, table) : Grade{"refused", "; " + report.error().code};
    ++outcomes[grade.outcome];
    needless_calls += grade.needless_calls;
    if (!grade.notes.empty()) std::cout << "seed " << seed << ": " << grade.outcome << grade.notes << '\n';
    if (out.empty()) continue;
    const std::string name = board.map.id + '-' + preset + '-' + std::to_string(seed);
    writeAll(out / (name + ".jpg"), shot.jpeg);
    if (report && !grade.notes.empty())
      writeAll(out / (name + "-seen.jpg"), encodeJpeg(drawBoardOverlay(*report)));
  }
  for (const char* outcome : {"right", "flagged", "refused", "silent"})
    std::cout << outcomes[outcome] << ' ' << outcome << ", ";
  std::cout << needless_calls << " close calls on what was read right\n";
}

}  // namespace
}  // namespace sleuth::tools

int main(int argc, char** argv) {
  std::string map = "room_maps/maquis-town.json";
  std::string preset = "everyday";
  int seed = 1;
  int count = 50;
  std::string out;
  CLI::App options("Reads simulated photos of a Maquis board, and counts the outcomes.");
  options.add_option("--map", map, "The board")->capture_default_str();
  options.add_option("--preset", preset, "everyday or rough")->capture_default_str();
  options.add_option("--seed", seed, "The first photo's")->capture_default_str();
  options.add_option("--count", count, "How many photos")->capture_default_str();
  options.add_option("--out", out, "A folder for the photos, and overlays of the doubtful ones");
  CLI11_PARSE(options, argc, argv);
  return sleuth::tools::exitCodeOf([&] {
    if (!out.empty()) std::filesystem::create_directories(out);
    sleuth::tools::measure(map, preset, seed, count, out);
  });
}
