#include "cli/console.h"

#include <algorithm>
#include <iostream>

#include "platform/store/files.h"
#include "platform/store/map_library.h"

namespace sleuth::cli {
namespace {

std::string printable(std::string_view text) {
  std::string safe(text);
  std::ranges::replace_if(
      safe, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, '?');
  return safe;
}

bool holdsOtherThanPng(const std::filesystem::path& file) {
  constexpr std::string_view kPngStart = "\x89PNG";
  const std::string start = startOfFile(file, kPngStart.size());
  return !start.empty() && start != kPngStart;
}

}  // namespace

void printLine(std::string_view text) { std::cout << printable(text) << '\n' << std::flush; }

void printError(std::string_view text) { std::cerr << "sleuth: " + printable(text) + '\n'; }

ExitCode exitCodeFor(std::string_view refusal_reason) {
  const bool bad_file = refusal_reason == "unreadable_file" || refusal_reason == "unwritable_file";
  const bool bad_call =
      refusal_reason == "bad_ruling" || refusal_reason == "bad_choice" || refusal_reason == "unknown_card";
  return bad_file || bad_call ? ExitCode::kBadCall : ExitCode::kCannotJudge;
}

ExitCode fail(const Message& why) {
  printError(textOf(why));
  return exitCodeFor(reasonOf(why));
}

Result<void> checkPngOutput(const std::filesystem::path& output,
                            const std::vector<std::filesystem::path>& inputs) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(output, ignored)) return {};
  for (const std::filesystem::path& input : inputs) {
    if (std::filesystem::equivalent(output, input, ignored)) {
      return failure("unwritable_file.is_input",
                     "Writing {0} would replace a file that is being read. Choose another name.",
                     utf8Of(output));
    }
  }
  if (isBlankOfAMap(output)) {
    return failure("unwritable_file.is_blank", "{0} is a map's blank sheet. Choose another name.",
                   utf8Of(output));
  }
  if (output.extension() != ".png" && holdsOtherThanPng(output)) {
    return failure("unwritable_file.not_png",
                   "{0} exists, and would be replaced by a PNG. Choose a name that ends in .png.",
                   utf8Of(output));
  }
  return {};
}

}  // namespace sleuth::cli
