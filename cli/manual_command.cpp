#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.h"
#include "cli/console.h"

namespace sleuth::cli {
namespace {

constexpr std::string_view kEnding = R"(.SH THE DESKTOP APP
.B sleuth\-gui
opens the photo, map, case or game that it is given.
.SH EXIT STATUS
0 when done, 1 when a photo cannot be judged, 2 for a wrong call or a file that cannot be read or written.
.SH ENVIRONMENT
.TP
.B SLEUTH_DATA_DIR
Holds your own maps and your games. By default, \fIsleuth\fR in $XDG_DATA_HOME or ~/.local/share.
.TP
.B SLEUTH_CACHE_DIR
Safe to delete. By default, \fIsleuth\fR in $XDG_CACHE_HOME or ~/.cache.
.SH SEE ALSO
The installation has the full manual in \fIshare/doc/sleuth\fR, and photos to try in \fIshare/sleuth/samples\fR.)";

// Hyphens and quotes stay as typed, so that an example can be copied, and no line is taken for a request.
std::string asRoff(std::string_view text) {
  std::string roff;
  for (const char letter : text) {
    if (letter == '\\') {
      roff += "\\e";
    } else if (letter == '-') {
      roff += "\\-";
    } else if (letter == '\'') {
      roff += "\\(aq";
    } else {
      if (letter == '.' && (roff.empty() || roff.back() == '\n')) roff += "\\&";
      roff += letter;
    }
  }
  return roff;
}

bool isPositional(const Argument& argument) { return !argument.name.starts_with('-'); }

std::string usageOf(const Argument& argument) {
  const std::string more = std::holds_alternative<std::vector<std::string>*>(argument.target) ? "..." : "";
  if (isPositional(argument)) return fmt::format(R"(\fI{}\fR{})", asRoff(argument.name), more);
  const std::string flag = fmt::format(R"(\fB{}\fR)", asRoff(argument.name));
  return argument.value_name.empty() ? flag
                                     : fmt::format(R"({} \fI{}\fR)", flag, asRoff(argument.value_name));
}

void describe(const Command& command, const std::string& words, std::string& page) {
  page += fmt::format(".SS \"{}\"\n{}.\n", asRoff(words), asRoff(command.summary));
  if (command.run) {
    page += fmt::format(".PP\n\\fB{}\\fR", asRoff(words));
    for (const Argument& argument : command.arguments) {
      if (argument.required) page += ' ' + usageOf(argument);
      if (!argument.required && isPositional(argument)) page += " [" + usageOf(argument) + ']';
    }
    page += std::ranges::all_of(command.arguments, isPositional) ? "\n" : " [\\fIOPTION\\fR]...\n";
  }
  for (const Argument& argument : command.arguments) {
    page += fmt::format(".TP\n{}\n{}\n", usageOf(argument), asRoff(argument.help));
    if (!argument.choices.empty())
      page += asRoff(fmt::format("(one of: {})\n", fmt::join(argument.choices, ", ")));
  }
  if (!command.details.empty()) page += fmt::format(".PP\n.nf\n{}\n.fi\n", asRoff(command.details));
  for (const Command& subcommand : command.subcommands)
    describe(subcommand, words + ' ' + subcommand.name, page);
}

ExitCode printManual() {
  const Command program = programCommand();
  std::string page = fmt::format(R"(.TH SLEUTH 1 "" "Sleuth {}" "User Commands"
.ad l
.nh
.SH NAME
sleuth, sleuth\-gui \- a camera referee for tabletop games
.SH SYNOPSIS
\fBsleuth\fR \fICOMMAND\fR [\fIARGUMENT\fR]...
.br
\fBsleuth\-gui\fR [\fIFILE\fR]
.SH DESCRIPTION
{}
.PP
.nf
{}
.fi
.SH COMMANDS
)",
                                 SLEUTH_VERSION, asRoff(program.summary), asRoff(program.details));
  for (const Command& command : program.subcommands)
    describe(command, program.name + ' ' + command.name, page);
  printLine(page.append(kEnding));
  return ExitCode::kDone;
}

Command manualCommand() {
  return {.name = "manual",
          .summary = "Print the help of every command as a man page",
          .details = "Example:\n  sleuth manual | man -l -",
          .run = printManual};
}

const Listing kManualListing(1000, manualCommand);

}  // namespace
}  // namespace sleuth::cli
