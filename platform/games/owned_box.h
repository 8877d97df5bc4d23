#pragma once

#include <filesystem>

#include "scoring/complices/game/box.h"

// The values of the user's own box, kept in their data folder. New games and prints take them; a game that
// has begun keeps its own copy.
namespace sleuth {

// Need not exist. Empty if it cannot be told.
std::filesystem::path ownedBoxFile();

// Ours, until an owner saves theirs.
Result<complices::Box> loadOwnedBox();
Result<void> saveOwnedBox(const complices::Box& box);

Result<complices::Box> loadBox(const std::filesystem::path& file);

}  // namespace sleuth
