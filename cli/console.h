#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "boardmap/message.h"
#include "cli/command.h"

namespace sleuth {
class Referee;
}

// What the commands share in speaking to a terminal.
namespace sleuth::cli {

// Each adds a line break. No other control character reaches the terminal: each is shown as its code.
void printLine(std::string_view text);
void printError(std::string_view text);
void printError(const Message& words);
void say(const Message& words, size_t indent = 0);

// Such as a map that had to be left out. It waits for the maps to load.
void printWarningsOf(const Referee& referee);

ExitCode exitCodeFor(std::string_view refusal_reason);

// Prints the failure as an error, and gives its exit code.
ExitCode fail(const Message& why);
// The same for a command that judges nothing: only a sheet that is not found is no wrong call.
ExitCode exitCodeOf(const Result<void>& outcome);

// Fails if `output` names no format that can be written, or if saving it would replace one of `inputs`, a
// map's blank sheet, or a file of the user's own: in "--overlay *.jpg" the first photo is taken for the name.
Result<void> checkPictureOutput(const std::filesystem::path& output,
                                const std::vector<std::filesystem::path>& inputs);

}  // namespace sleuth::cli
