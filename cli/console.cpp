#include "cli/console.h"

#include <fmt/format.h>

#include <iostream>

#include "boardmap/names.h"
#include "boardmap/plain_text.h"
#include "platform/store/files.h"
#include "platform/store/map_library.h"
#include "platform/store/own_picture.h"
#include "referee/referee.h"

namespace sleuth::cli {
namespace {

// Written as JSON writes them, so that a result still holds its exact names.
std::string printable(std::string_view text) {
  return withControlsReplaced(text, [](char32_t control) {
    return control == U'\n' ? "\n" : fmt::format("\\u{:04x}", static_cast<unsigned>(control));
  });
}

}  // namespace

void printLine(std::string_view text) { std::cout << printable(text) << '\n' << std::flush; }

void printError(std::string_view text) { std::cerr << "sleuth: " + printable(text) + '\n'; }

void printError(const Message& words) { printError(typedText(words)); }

void say(const Message& words, size_t indent) { printLine(std::string(indent, ' ') + typedText(words)); }

void printWarningsOf(const Referee& referee) {
  if (!referee.library()) return;
  for (const Message& warning : referee.library()->warnings) printError(warning);
}

ExitCode exitCodeFor(std::string_view refusal_reason) {
  const bool bad_file = refusal_reason == "unreadable_file" || refusal_reason == "unwritable_file";
  const bool bad_call =
      refusal_reason == "bad_ruling" || refusal_reason == "bad_choice" || refusal_reason == "unknown_card";
  return bad_file || bad_call ? ExitCode::kBadCall : ExitCode::kCannotJudge;
}

ExitCode fail(const Message& why) {
  printError(why);
  return exitCodeFor(reasonOf(why));
}

ExitCode exitCodeOf(const Result<void>& outcome) {
  if (outcome) return ExitCode::kDone;
  printError(outcome.error());
  return reasonOf(outcome.error()) == "unknown_sheet" ? ExitCode::kCannotJudge : ExitCode::kBadCall;
}

Result<void> checkPictureOutput(const std::filesystem::path& output,
                                const std::vector<std::filesystem::path>& inputs) {
  if (Result<void> named = checkPictureName(output); !named) return named;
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
  if (!std::filesystem::is_empty(output, ignored) && !isOwnPicture(output)) {
    return failure(
        "unwritable_file.not_our_picture",
        "{0} exists, and is not a picture as Sleuth wrote it. Choose another name, or delete it first.",
        utf8Of(output));
  }
  return {};
}

}  // namespace sleuth::cli
