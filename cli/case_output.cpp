#include "cli/case_output.h"

#include <fmt/format.h>

#include "platform/codec.h"
#include "platform/games/case_file.h"
#include "platform/store/files.h"
#include "referee/report/case_report.h"
#include "referee/report/html.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/matters.h"

namespace sleuth::cli {
namespace {

namespace fs = std::filesystem;

bool holdsSomething(const fs::path& file) {
  std::error_code ignored;
  return fs::is_regular_file(file, ignored) && !fs::is_empty(file, ignored);
}

// A name from a map or a file stays one word if the advice is pasted into a shell.
std::string asWord(const std::string& name) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,:/";
  if (name.find_first_not_of(kPlain) == std::string::npos) return name;
  std::string word = "'";
  for (const char letter : name) word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  return word + '\'';
}

std::string startFlags(const complices::StopReading& stop) {
  std::string flags = "--started-at " + asWord(stop.started_at);
  if (!stop.asteroid_started_at.empty())
    flags += " --started-at " + asWord("asteroid:" + stop.asteroid_started_at);
  return flags;
}

}  // namespace

Result<void> checkCaseOutput(const fs::path& output) {
  if (!holdsSomething(output)) return {};
  if (!looksLikeCase(output))
    return failure("unwritable_file.not_case", "{0} exists, and is not a case. Choose another name.",
                   utf8Of(output));
  if (const Result<Case> old = loadCase(output); !old || !old->corrections.empty()) {
    return failure("unwritable_file.has_rulings",
                   "{0} is a case whose corrections would be lost. Choose another name, or delete it first.",
                   utf8Of(output));
  }
  return {};
}

Result<void> checkReportOutput(const fs::path& output) {
  if (!holdsSomething(output) || fileStartsWith(output, html::kPageStart)) return {};
  return failure("unwritable_file.not_report",
                 "{0} exists, and is not a report of Sleuth's. Choose another name.", utf8Of(output));
}

Result<void> saveReport(const fs::path& output, const Case& source) {
  return reportHtml(systemCodec(), source).and_then([&](const std::string& page) {
    return saveFile(output, page);
  });
}

std::string adviceOn(const complices::Verdict& verdict, const std::string& case_file) {
  const std::string file = case_file.empty() ? "room.sleuth" : asWord(case_file);
  const auto change = [&](const std::string& flags) {
    return case_file.empty() ? textOf(message("advice.add_flag", "add {0}", flags))
                             : fmt::format("sleuth case set {} {}", file, flags);
  };
  std::string advice;
  const auto step = [&](const Message& aim, const std::string& command) {
    advice += fmt::format("\n  {}: {}", textOf(aim), command);
  };
  if (needsFoulChoice(verdict))
    step(message("advice.fouls", "Price the foul"), change("--fouls forgive (or stop, or score-nothing)"));
  if (needsStart(verdict)) {
    for (const complices::StopReading& stop : verdict.stops)
      step(message("advice.start", "For a total of {0}", stop.total), change(startFlags(stop)));
  }
  const bool flew = std::ranges::any_of(verdict.contacts, [](const complices::JudgedContact& contact) {
    return contact.kind == complices::kinds::kJetPack && contact.counts;
  });
  if (flew && !verdict.asteroid) {
    step(message("advice.asteroid", "If the guide drew on the Asteroid"),
         case_file.empty() ? change("--asteroid PHOTO")
                           : fmt::format("sleuth case add-photo {} PHOTO --asteroid", file));
  }
  if (!verdict.close_calls.empty() &&
      verdict.choices.close_calls == complices::CloseCallChoice::kAsMeasured) {
    if (case_file.empty()) {
      step(message("advice.report", "See the close calls enlarged"), change("--report report.html"));
      step(message("advice.keep", "Keep the evidence, to rule on them"), change("--case " + file));
    } else {
      step(message("advice.report", "See the close calls enlarged"),
           fmt::format("sleuth case report {} --out report.html", file));
      step(message("advice.rule", "Rule on one"),
           fmt::format("sleuth case rule {} {} yes (or no)", file, asWord(mattersOf(verdict).front().name)));
      step(message("advice.photo", "Or look again"), fmt::format("sleuth case add-photo {} PHOTO", file));
    }
  }
  return advice.empty() ? advice : '\n' + textOf(message("advice.heading", "What next:")) + advice;
}

}  // namespace sleuth::cli
