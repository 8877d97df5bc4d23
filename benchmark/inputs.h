#pragma once

#include <filesystem>
#include <opencv2/core.hpp>
#include <string>
#include <vector>

namespace sleuth::benchmark {

// Simulated from the bundled sheets, and the same on every run.
struct Inputs {
  std::filesystem::path photo;      // 12 megapixels.
  std::filesystem::path scribbled;  // The same view, with ten times the path.
  std::filesystem::path stranger;   // Of a sheet that is not among the 20.
  std::filesystem::path blank;      // Of a clean sheet.
  std::filesystem::path few_maps;   // 20.
  std::filesystem::path many_maps;  // Those, and 180 more that are cut from them and shuffled.
  std::vector<cv::Mat3b> blanks;    // Of the 20.
};

// Makes what is not yet in the folder. Run from the project's root.
Inputs inputsIn(const std::filesystem::path& folder);

}  // namespace sleuth::benchmark
