#include "referee/report/tally_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "boardmap/names.h"
#include "referee/case/first_verdict.h"
#include "referee/case/terms_text.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/titles.h"

namespace sleuth {
namespace {

constexpr size_t kMinLabelColumns = 34;

// Counts characters, not the bytes of their UTF-8.
size_t columnsOf(std::string_view text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
}

Message closeCallsHeading(complices::CloseCallChoice choice) {
  if (choice == complices::CloseCallChoice::kFor)
    return message("report.close_calls.for", "Close calls, counted for the players as agreed:");
  if (choice == complices::CloseCallChoice::kAgainst)
    return message("report.close_calls.against", "Close calls, counted against the players as agreed:");
  return message("report.close_calls", "Close calls, counted as measured. Check them on the sheet:");
}

std::string mattersText(const complices::Verdict& verdict) {
  std::string calls;
  std::string rulings;
  for (const complices::Matter& matter : mattersOf(verdict)) {
    if (matter.close_call) calls += "\n  " + typedText(standingText(matter));
    if (!matter.finding.ruling) continue;
    rulings += "\n  " + typedText(standingText(matter));
    if (!matter.finding.ruling->note.empty()) rulings += " " + quotedNote(matter.finding.ruling->note);
  }
  if (!calls.empty()) calls.insert(0, "\n\n" + typedText(closeCallsHeading(verdict.choices.close_calls)));
  if (!rulings.empty()) rulings.insert(0, "\n\n" + typedText(message("report.rulings", "Rulings:")));
  return calls + rulings;
}

Message readingText(const complices::StopReading& stop, const complices::StopReading& first) {
  const auto end = [](const std::string& id, const std::string& first_id) {
    return named(
        id == first_id ? message("name.one_end", "one end") : message("name.other_end", "the other end"), id);
  };
  const Message start = end(stop.started_at, first.started_at);
  Message way = message("report.stop", "from {0} to {1}", start, complices::eventTitle(stop.foul_id).words);
  if (stop.foul_id.empty()) way = message("report.stop.none", "from {0}", start);
  if (!stop.asteroid_foul_id.empty()) {
    way = message("report.stop.asteroid", "{0}, and on the Asteroid from {1} to {2}", way,
                  end(stop.asteroid_started_at, first.asteroid_started_at),
                  complices::eventTitle(stop.asteroid_foul_id).words);
  }
  return stop.treasure_touched ? message("report.stop.treasure",
                                         "Read {0}, the total is {1}, with the Treasure.", way, stop.total)
                               : message("report.stop.total", "Read {0}, the total is {1}.", way, stop.total);
}

void addFoulNotes(const complices::Verdict& verdict, std::vector<Message>& notes) {
  if (needsFoulChoice(verdict)) {
    notes.push_back(
        message("report.provisional",
                "The total is provisional: no card excuses a foul. Forgive it and keep {0}, score "
                "nothing, or stop the path there.",
                verdict.total.counted));
    for (const complices::StopReading& stop : verdict.stops_if_chosen)
      notes.push_back(message("report.if_stopped", "If the path stops there: {0}",
                              readingText(stop, verdict.stops_if_chosen.front())));
  } else if (needsStart(verdict)) {
    notes.push_back(
        message("report.needs_start",
                "The total is provisional: a photo does not show where the path began. Say where."));
  }
  if (!needsStart(verdict) && verdict.stops.size() != 1) return;
  for (const complices::StopReading& stop : verdict.stops)
    notes.push_back(readingText(stop, verdict.stops.front()));
}

Message whereOn(SizeMm size, PointMm place) {
  const bool left = place.x < size.width / 2;
  if (place.y < size.height / 2)
    return left ? message("where.top_left", "top left") : message("where.top_right", "top right");
  return left ? message("where.bottom_left", "bottom left") : message("where.bottom_right", "bottom right");
}

// The sheet does not print the ids that the readings of a stop are named after.
void addStartNotes(const BoardMap& map, std::vector<Message>& notes) {
  for (const Feature& feature : map.features) {
    if (feature.kind != complices::endKindOf(map)) continue;
    const PointMm at = anchorOf(feature.shape);
    notes.push_back(message("report.start_place", "{0} is towards the {1} of the sheet, at ({2}, {3}) mm.",
                            feature.id, whereOn(map.size, at), std::lround(at.x), std::lround(at.y)));
  }
}

Message causeText(HiddenBy cause) {
  if (cause == HiddenBy::kFrame) return message("hidden.frame", "The photo's edge");
  if (cause == HiddenBy::kGlare) return message("hidden.glare", "Glare");
  return cause == HiddenBy::kBlur ? message("hidden.blur", "Blur")
                                  : message("hidden.cover", "Something on the sheet");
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
  addFoulNotes(verdict, notes);
  if (verdict.cloud_box)
    notes.push_back(
        message("report.cloud_box", "The Cloud Box lies {0}.", placeText(verdict.cloud_box->place)));
  if (verdict.total.lowest != verdict.total.highest && !verdict.close_calls.empty()) {
    notes.push_back(message("report.range", "The close calls leave the total between {0} and {1}.",
                            verdict.total.lowest, verdict.total.highest));
  }
  return notes;
}

std::vector<Message> notesOnHidden(const Observation& observation, const complices::Verdict& verdict,
                                   complices::Sheet sheet) {
  constexpr double kReachMm = 10;
  const std::vector<complices::Matter> matters = mattersOf(verdict);
  std::vector<Message> notes;
  for (const HiddenRegion& region : observation.hidden) {
    const Shape shape = Polygon{region.outline};
    std::string names;
    for (const complices::Matter& matter : matters) {
      const auto is_near = [&](PointMm place) { return signedDistanceMm(shape, place) < kReachMm; };
      if (matter.close_call && matter.sheet == sheet && std::ranges::any_of(matter.places, is_near))
        names += (names.empty() ? "" : ", ") + matter.name;
    }
    if (names.empty()) continue;
    const PointMm middle = anchorOf(shape);
    notes.push_back(message("report.hidden",
                            "{0} hides the sheet around ({1}, {2}) mm. Another photo may settle {3}.",
                            causeText(region.cause), std::lround(middle.x), std::lround(middle.y),
                            named(message("name.calls_there", "the close calls there"), names)));
  }
  return notes;
}

Message standingText(const complices::Matter& matter) {
  const complices::Finding& finding = matter.finding;
  const Message& answer = answerText(matter, finding.answer);
  if (finding.ruling) {
    return message("report.ruled", "{0}: {1}, by a ruling (Sleuth found: {2})", matter.title, answer,
                   answerText(matter, finding.measured));
  }
  const std::optional<Message>& detail = finding.doubt ? finding.doubt : matter.measurement;
  return detail ? message("report.standing.why", "{0}: {1} ({2})", matter.title, answer, *detail)
                : message("report.standing", "{0}: {1}", matter.title, answer);
}

std::string quotedNote(std::string note) {
  std::ranges::replace(note, '\n', ' ');
  return '"' + note + '"';
}

std::string tallyText(const BoardMap& map, const Observation& observation,
                      const complices::Verdict& verdict) {
  size_t label_columns = kMinLabelColumns;
  for (const complices::TallyLine& line : verdict.tally) {
    if (line.points) label_columns = std::max(label_columns, columnsOf(typedText(line.text)));
  }
  const auto row = [&](const std::string& label, const std::string& points) {
    if (points.empty()) return "\n  " + label;
    const std::string padding(label_columns - std::min(label_columns, columnsOf(label)), ' ');
    return fmt::format("\n  {}{}{:>5}", label, padding, points);
  };

  Message heading =
      message("report.heading", "{0} ({1}), in {2} marker", map.name, map.id, observation.ink_color);
  if (verdict.asteroid)
    heading = message("report.heading.asteroid", "{0}, with {1}", heading, verdict.asteroid->name);
  std::string text = typedText(heading) + "\n";
  for (const complices::TallyLine& line : verdict.tally) text += row(typedText(line.text), pointsText(line));
  text += row(std::string(label_columns, '-'), "-----");
  text += row(typedText(message("report.total", "Total")), std::to_string(verdict.total.counted));

  std::vector<Message> notes = notesOnTotal(verdict);
  std::ranges::copy(notesOnHidden(observation, verdict, complices::Sheet::kRoom), std::back_inserter(notes));
  if (verdict.provisional && verdict.stops.size() + verdict.stops_if_chosen.size() > 1)
    addStartNotes(map, notes);
  if (!notes.empty()) text += '\n';
  for (const Message& note : notes) text += '\n' + typedText(note);
  return text + mattersText(verdict);
}

std::string caseText(const Case& source) {
  std::string text = tallyText(source.room.map, source.current.observation, source.current.verdict);
  const std::optional<complices::Verdict> first = uncorrectedVerdict(source);
  if (!first) return text;
  text += "\n\n" + typedText(message("report.as_given", "As first given by Sleuth {0}, the total was {1}:",
                                     source.given.program, first->total.counted));
  for (const complices::TallyLine& line : first->tally)
    text += "\n  " + typedText(line.text) + (line.points ? " (" + pointsText(line) + ")" : "");
  text += "\n\n" + typedText(message("report.corrections", "Corrections since then:"));
  for (size_t i = 0; i < source.corrections.size(); ++i) {
    const Correction& correction = source.corrections[i];
    text += "\n  " + typedText(message("report.correction", "{0}. {1}. Total: {2}", i + 1, correction.what,
                                       correction.total));
    if (!correction.note.empty()) text += "\n     " + quotedNote(correction.note);
  }
  return text;
}

}  // namespace sleuth
