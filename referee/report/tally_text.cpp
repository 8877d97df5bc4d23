#include "referee/report/tally_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace sleuth {
namespace {

constexpr size_t kMinLabelColumns = 34;

// Counts characters, not the bytes of their UTF-8.
size_t columnsOf(std::string_view text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
}

std::string closeCallsText(const complices::Verdict& verdict) {
  std::string text = "\n\n" + textOf(message("report.close_calls",
                                             "Close calls, counted as measured. Check them on the sheet:"));
  for (const complices::CloseCall& call : verdict.close_calls) {
    text += fmt::format("\n  {}: {}", call.id.empty() ? call.about : call.id, textOf(call.why));
  }
  return text;
}

}  // namespace

std::string pointsText(const complices::TallyLine& line) {
  if (!line.points) return {};
  return *line.points == 0 ? "0" : fmt::format("{:+}", *line.points);
}

std::vector<Message> notesOnTotal(const complices::Verdict& verdict) {
  std::vector<Message> notes;
  if (verdict.balance.counted < 0) {
    notes.push_back(
        message("report.floor", "The sum is {0}, but a Room never scores below 0.", verdict.balance.counted));
  }
  if (verdict.provisional) {
    notes.push_back(
        message("report.provisional",
                "The total is provisional: no card excuses a foul, so the players decide its price."));
  }
  if (verdict.total.lowest != verdict.total.highest) {
    notes.push_back(message("report.range", "The close calls leave the total between {0} and {1}.",
                            verdict.total.lowest, verdict.total.highest));
  }
  return notes;
}

std::string tallyText(const BoardMap& map, const Observation& observation,
                      const complices::Verdict& verdict) {
  size_t label_columns = kMinLabelColumns;
  for (const complices::TallyLine& line : verdict.tally) {
    if (line.points) label_columns = std::max(label_columns, columnsOf(textOf(line.text)));
  }
  const auto row = [&](const std::string& label, const std::string& points) {
    if (points.empty()) return "\n  " + label;
    const std::string padding(label_columns - std::min(label_columns, columnsOf(label)), ' ');
    return fmt::format("\n  {}{}{:>5}", label, padding, points);
  };

  std::string text =
      textOf(message("report.heading", "{0} ({1}), in {2} marker", map.name, map.id, observation.ink_color)) +
      "\n";
  for (const complices::TallyLine& line : verdict.tally) text += row(textOf(line.text), pointsText(line));
  text += row(std::string(label_columns, '-'), "-----");
  text += row(textOf(message("report.total", "Total")), std::to_string(verdict.total.counted));

  const std::vector<Message> notes = notesOnTotal(verdict);
  if (!notes.empty()) text += '\n';
  for (const Message& note : notes) text += '\n' + textOf(note);
  if (!verdict.close_calls.empty()) text += closeCallsText(verdict);
  return text;
}

}  // namespace sleuth
