#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "boardmap/message.h"

namespace sleuth {

inline constexpr std::uintmax_t kMegabyte = 1'000'000;

// Paths in messages and stored files are UTF-8 on every system.
std::string utf8Of(const std::filesystem::path& path);
std::filesystem::path pathFromUtf8(std::string_view text);

// Refuses with unreadable_file.
Result<std::string> readFile(const std::filesystem::path& path, std::uintmax_t max_bytes);

// The first bytes: fewer if the file is shorter, and none if it cannot be read.
std::string startOfFile(const std::filesystem::path& path, size_t bytes);
bool fileStartsWith(const std::filesystem::path& path, std::string_view start);

// Changes whenever the file does, and is the same by every name of it.
std::string stampOfFile(const std::filesystem::path& path);

// Atomic: whatever happens, the file holds either all of its old bytes or all of the new ones.
// Refuses with unwritable_file.
Result<void> saveFile(const std::filesystem::path& path, std::string_view bytes);

// Held until the value is let go, on the thread that took it. whileLocked is the way to use it.
Result<std::shared_ptr<void>> lockOf(const std::filesystem::path& path);

// Runs a whole read, change and write, which gives a Result, while no other thread or program runs one on the
// same file or folder. Calls may nest. Refuses with unwritable_file if it has to wait too long.
template <typename Action>
auto whileLocked(const std::filesystem::path& path, const Action& action) {
  return lockOf(path).and_then([&](const std::shared_ptr<void>&) { return action(); });
}

}  // namespace sleuth
