#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "boardmap/message.h"
#include "cli/command.h"
#include "platform/games/game_shelf.h"

// The arguments and answers that the commands of every game share.
namespace sleuth::cli {

struct GameCall {
  std::string file;  // Empty for the game last played, or for a new one in the user's data folder.
  bool json = false;
};

// `own`, followed by --game FILE and --json.
std::vector<Argument> withGameArguments(std::vector<Argument> own, GameCall& call);

// The file that was named, or else the last played of `game`. `command` is such as "sleuth maquis".
Result<std::filesystem::path> chooseGameFile(const GameCall& call, std::string_view game,
                                             std::string_view command);

// A name from the user or a file, as one word of a line to type.
std::string quotedForShell(std::string_view word);

// A line for the user to type next: `words`, with this call's --game if it had one.
std::string lineToType(const GameCall& call, std::string_view words);

// Prints the refusal, as JSON too if that was asked for, and gives its exit code.
ExitCode refuse(const GameCall& call, const Message& why);
inline ExitCode exitCodeOf(const GameCall& call, const Result<void>& outcome) {
  return outcome ? ExitCode::kDone : refuse(call, outcome.error());
}

// Reads a number that the user typed for `name`, such as "--seed". Refuses with wrong_call.
Result<int> wholeNumber(std::string_view text, std::string_view name, int least, int most);

// The value of --seed, or a fresh seed if it is empty.
Result<int> seedFrom(std::string_view text);

// `summarise` opens a game and says where it stands.
Command listGamesCommand(std::string_view game, Result<Message> (*summarise)(const std::filesystem::path&));

}  // namespace sleuth::cli
