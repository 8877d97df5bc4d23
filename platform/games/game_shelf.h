#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boardmap/message.h"

// The games in the user's data folder.
namespace sleuth {

inline constexpr std::string_view kGameExtension = ".sleuth-game";

// Need not exist. Empty if it cannot be told.
std::filesystem::path userGamesFolder();

struct ShelvedGame {
  std::filesystem::path file;
  std::string game;
  bool finished = false;
  std::string saved_at;
  std::optional<Message> problem;  // Why it cannot be read. `game` then comes from the file's name.
};

// The last played comes first. An empty `game` lists those of every game.
std::vector<ShelvedGame> savedGames(std::string_view game = {});

// Those that can be read and are not over, to offer again.
std::vector<ShelvedGame> unfinishedGames(std::string_view game = {});

std::string savedAt(const std::filesystem::path& file);  // Local time: "2026-03-14 20:05".

// For a new game whose players chose no seed. It is short enough to type.
int freshSeed();

}  // namespace sleuth
