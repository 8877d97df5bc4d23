#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

// A command describes itself as plain data, so that only command_line.cpp pays for compiling CLI11.
namespace sleuth::cli {

// In rising order: a run over several photos ends with the highest of theirs.
enum class ExitCode : std::uint8_t { kDone = 0, kCannotJudge = 1, kBadCall = 2 };

struct Argument {
  std::string name;  // "--map", or "PHOTO" for one that is given by position.
  // Where the value goes: a switch, a value given at most once, or one that may be repeated.
  std::variant<bool*, std::string*, std::vector<std::string>*> target;
  std::string help;
  std::string value_name;            // "FILE"
  std::vector<std::string> choices;  // Empty where any value will do.
  bool required = false;
  std::string excludes;                                        // The name of an earlier argument.
  std::string (*resolve)(const std::string& typed) = nullptr;  // Gives the value that the target gets.
};

inline Argument required(Argument argument) {
  argument.required = true;
  return argument;
}

struct Command {
  std::string name;
  std::string summary;
  std::string details;  // Ends its --help.
  std::vector<Argument> arguments;
  // Owns the arguments' targets. Empty for a command that only groups others.
  std::function<ExitCode()> run;
  std::vector<Command> subcommands;
};

// Parses the program's arguments, and runs the command that they name.
ExitCode runCommandLine(const Command& program, int argc, const char* const* argv);

}  // namespace sleuth::cli
