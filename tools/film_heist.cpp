#include <CLI/CLI.hpp>

#include "tests/capture/museum_heist.h"
#include "tools/files.h"

int main(int argc, char** argv) {
  std::string out;
  double lead_in_s = 2;
  CLI::App options(
      "Films a Museum Room whose Relics are taken in order, for Chromium's fake camera or `sleuth watch`.");
  options.add_option("out", out, "An .mjpeg or .mp4 file, of 30 frames a second")->required();
  options.add_option("--lead-in", lead_in_s, "Seconds before the hand comes");
  CLI11_PARSE(options, argc, argv);
  return sleuth::tools::exitCodeOf([&] {
    sleuth::museumHeist(lead_in_s).save(out, 10, {"-r", "30", "-q:v", "4", "-pix_fmt", "yuvj420p"});
  });
}
