#pragma once

#include "cli/command.h"

namespace sleuth {
struct ScoreOptions;
}

namespace sleuth::cli {

// Each command has a source file of its own, which lists it with one of these constants.
struct Listing {
  Listing(int place_in_help, Command (*make)());
};

// `sleuth` itself, with every listed command under it.
Command programCommand();

// The choices of an argument that names one of these cards or Levels.
template <typename Values>
std::vector<std::string> namesOf(const Values& values) {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const auto value : values) names.emplace_back(nameOf(value));
  return names;
}

// Arguments that several commands take.
Argument mapArgument(std::string& target);
Argument mapsArgument(std::string& target);  // List it after --map, which it excludes.
Argument markerArgument(std::string& target);
Argument jsonArgument(bool& target);
// termsOf in referee/case/terms.h reads what these gather.
std::vector<Argument> cardArguments(ScoreOptions& target, bool& rolled_coin);
std::vector<Argument> choiceArguments(ScoreOptions& target);

}  // namespace sleuth::cli
