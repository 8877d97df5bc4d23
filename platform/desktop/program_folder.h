#pragma once

#include <filesystem>

namespace sleuth {

// The folder of the running program, with links followed. Empty if the system does not tell.
std::filesystem::path programFolder();

}  // namespace sleuth
