#pragma once

#include <filesystem>
#include <vector>

#include "boardmap/message.h"

namespace sleuth {

struct ImportedGame {
  std::filesystem::path file;
  std::vector<std::filesystem::path> cases_taken;  // Where they were.
};

// Copies a game into the user's games folder, with those of its cases that lie beside it. All get new names,
// since two devices name the games of one day alike.
Result<ImportedGame> importGame(const std::filesystem::path& file);

}  // namespace sleuth
