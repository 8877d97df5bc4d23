#pragma once

#include <filesystem>

// Where Sleuth keeps things. None of these folders need exist, and a path is empty if it cannot be told.
namespace sleuth {

// $SLEUTH_DATA_DIR, or the system's place for a user's data, such as ~/.local/share/sleuth.
std::filesystem::path userDataFolder();
std::filesystem::path userMapsFolder();

// $SLEUTH_CACHE_DIR, or the system's place for caches, such as ~/.cache/sleuth.
std::filesystem::path userCacheFolder();

// Relative to the running program, so that an installation can be moved.
std::filesystem::path bundledMapsFolder();

}  // namespace sleuth
