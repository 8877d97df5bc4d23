#include <memory>

#include "cli/case_output.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "platform/codec.h"
#include "platform/games/case_file.h"
#include "platform/library.h"
#include "platform/store/files.h"
#include "platform/store/own_picture.h"
#include "referee/case/case_actions.h"
#include "referee/case/terms.h"
#include "referee/report/case_pictures.h"
#include "referee/report/result_json.h"
#include "referee/report/tally_text.h"

namespace sleuth::cli {
namespace {

using complices::Matter;
using complices::Question;
using complices::Ruling;

struct CaseCall {
  std::string file;
  std::string name;
  std::string answer;
  std::string note;
  std::string at;
  std::string to;
  std::string photo;
  std::string map;
  std::string maps;
  std::string out;
  ScoreOptions options;
  bool rolled_coin = false;
  bool no_rolled_coin = false;
  bool in_time = false;
  bool asteroid = false;
  bool all = false;
  bool json = false;
};

ExitCode print(const CaseCall& call, const Result<Case>& shown) {
  if (!shown) {
    if (call.json) printLine(refusalJson(shown.error(), call.photo));
    return fail(shown.error());
  }
  printLine(call.json ? caseJson(*shown) : caseText(*shown));
  if (call.json) return ExitCode::kDone;
  if (call.all) {
    printLine('\n' + textOf(message("cli.all_matters", "All that can be ruled on:")));
    for (const Matter& matter : mattersOf(shown->current.verdict)) {
      Message line = standingText(matter);
      if (!matter.places.empty()) {
        line = message("tally.place", "{0} at ({1}, {2}) mm", line, std::lround(matter.places.back().x),
                       std::lround(matter.places.back().y));
      }
      say(line, 2);
    }
  }
  if (const std::string advice = adviceOn(shown->current.verdict, call.file); !advice.empty())
    printLine(advice);
  return ExitCode::kDone;
}

ExitCode show(const CaseCall& call) {
  const Result<Case> shown = loadCase(call.file);
  const ExitCode code = print(call, shown);
  if (!shown || call.out.empty()) return code;
  const Result<void> saved = checkPictureOutput(call.out, {call.file})
                                 .and_then([&] { return CasePictures::of(systemCodec(), *shown); })
                                 .and_then([&](const CasePictures& pictures) {
                                   return savePicture(call.out, pictures.overlay(shown->current.verdict));
                                 });
  return saved ? code : fail(saved.error());
}

ExitCode report(const CaseCall& call) {
  const Result<void> saved = checkReportOutput(call.out)
                                 .and_then([&] { return loadCase(call.file); })
                                 .and_then([&](const Case& source) { return saveReport(call.out, source); });
  if (!saved) return fail(saved.error());
  say(message("cli.report_saved", "The report: {0}", call.out));
  return ExitCode::kDone;
}

Result<Case> ruleWithPlaces(const CaseCall& call, const Case& before, Ruling ruling) {
  for (const auto& [text, target] : {std::pair(call.at, &ruling.at), std::pair(call.to, &ruling.to)}) {
    if (text.empty()) continue;
    const Result<PointMm> place = placeFrom(text);
    if (!place) return failure(place.error());
    *target = *place;
  }
  return rule(before, std::move(ruling));
}

Result<Case> ruleOn(const CaseCall& call, const Case& before) {
  return matterNamed(before.current.verdict, call.name).and_then([&](const Matter& matter) {
    return ruleWithPlaces(call, before, rulingOn(matter, call.answer == "yes", call.note));
  });
}

Result<Case> addEvent(const CaseCall& call, const Case& before) {
  Ruling ruling{.question = call.name == "lift" ? Question::kLift : Question::kWallPass,
                .answer = true,
                .note = call.note,
                .sheet = call.asteroid ? complices::Sheet::kAsteroid : complices::Sheet::kRoom};
  if (call.name == "overlap") ruling.question = Question::kOverlap;
  return ruleWithPlaces(call, before, ruling);
}

Result<Case> withdrawRuling(const CaseCall& call, const Case& before) {
  return matterNamed(before.current.verdict, call.name).and_then([&](const Matter& matter) {
    return withdraw(before, rulingOn(matter, false), call.note);
  });
}

Result<Case> setTerms(const CaseCall& call, const Case& before) {
  Terms base{before.current.cards, before.current.rulings.choices};
  if (call.in_time) base.cards.late = false;
  if (call.rolled_coin || call.no_rolled_coin) base.cards.rolled_coins = call.rolled_coin ? 1 : 0;
  return termsOf(call.options, base).and_then([&](const Terms& terms) {
    return setCards(before, terms.cards).and_then([&](const Case& dealt) {
      return setChoices(dealt, terms.choices);
    });
  });
}

Result<Case> addPhotoFile(const CaseCall& call, const Case& before) {
  return exhibitFromFile(call.photo).and_then([&](const Exhibit& exhibit) {
    return call.asteroid ? addAsteroid(systemCodec(), before,
                                       refereeFor(call.map.empty() ? call.maps : call.map), exhibit)
                         : addPhoto(systemCodec(), before, exhibit);
  });
}

std::vector<Argument> termsArguments(CaseCall& call) {
  std::vector<Argument> arguments = cardArguments(call.options, call.rolled_coin);
  for (Argument& argument : arguments) {
    if (!argument.choices.empty()) argument.choices.emplace_back("none");
  }
  arguments.push_back({"--no-rolled-coin", &call.no_rolled_coin, "The Casino's last roll paid no coin"});
  arguments.push_back({"--in-time", &call.in_time, "They left before the hourglass ran out"});
  std::ranges::copy(choiceArguments(call.options), std::back_inserter(arguments));
  return arguments;
}

// Saves the case as `Change` gives it, and shows it.
template <Result<Case> (*Change)(const CaseCall&, const Case&)>
ExitCode changing(const CaseCall& call) {
  return print(call, changeCaseFile(call.file, [&](const Case& before) { return Change(call, before); }));
}

Command caseCommand() {
  const auto shared = std::make_shared<CaseCall>();
  CaseCall& call = *shared;
  // Every subcommand names the case first.
  const auto subcommand = [&](const char* name, const char* summary, const char* details,
                              std::vector<Argument> arguments, ExitCode (*run)(const CaseCall&)) {
    arguments.insert(arguments.begin(), required({"CASE", &call.file, "A file from 'sleuth score --case'"}));
    return Command{name, summary, details, std::move(arguments), [shared, run] { return run(*shared); }};
  };
  const Argument json{"--json", &call.json, "Print the case as one line of JSON"};
  const Argument note{"--note", &call.note, "Why, in your own words", "TEXT"};
  const Argument matter =
      required({"NAME", &call.name, "Such as laser-3, overlap-1 or exit ('case show --all' lists them)"});
  std::vector<Argument> terms = termsArguments(call);
  terms.push_back(json);
  return {
      .name = "case",
      .summary = "Settle a dispute: see the evidence, rule on it, add a photo",
      .details = R"(A case is one file with the photo, the map, the verdict as it was given and every
correction since. It needs nothing else, so it can be sent to another player.

Example:
  sleuth score photo.jpg --case room.sleuth
  sleuth case report room.sleuth --out room.html
  sleuth case rule room.sleuth laser-3 no --note "a crease, not ink"

Exit code: 0 done, 1 a photo cannot be used, 2 a wrong call or a bad file.)",
      .subcommands = {
          subcommand("show", "Print the verdict, its close calls and its corrections", "",
                     {{"--all", &call.all, "List all that can be ruled on, with its measurement"},
                      {"--overlay", &call.out, "Write a picture of the path and the rulings", "OUT.png"},
                      json},
                     show),
          subcommand("report", "Write one web page with the tally and the evidence", "",
                     {required({"--out", &call.out, "The page to write (required)", "OUT.html"})}, report),
          subcommand("rule", "Answer a question yourself: a contact, an overlap, a foul or the exit",
                     "Yes means that it was touched, that it happened, or that the path exited.\nWhat "
                     "Sleuth found stays on record.",
                     {matter,
                      {.name = "ANSWER",
                       .target = &call.answer,
                       .help = "Your ruling",
                       .choices = {"yes", "no"},
                       .required = true},
                      note,
                      {"--at", &call.at, "Where a touch was missed, in mm from the top left", "X,Y"},
                      json},
                     changing<ruleOn>),
          subcommand("add", "Add an overlap, a wall pass or a lift that was missed",
                     "A foul needs its place if the path is to stop there.",
                     {{.name = "KIND",
                       .target = &call.name,
                       .help = "What was missed",
                       .choices = {"overlap", "wall-pass", "lift"},
                       .required = true},
                      {"--at", &call.at, "Where, in mm from the sheet's top left corner", "X,Y"},
                      {"--to", &call.to, "Where the pen came down after a lift", "X,Y"},
                      {"--asteroid", &call.asteroid, "It is on the Asteroid"},
                      note,
                      json},
                     changing<addEvent>),
          subcommand("withdraw", "Take back a ruling, so that the measurement stands again", "",
                     {matter, note, json}, changing<withdrawRuling>),
          subcommand("set", "Change the cards or the players' choices",
                     "What you do not name stays as it is. --treasure replaces all the cards held.", terms,
                     changing<setTerms>),
          subcommand(
              "add-photo", "Add another photo of the sheet, or a photo of its Asteroid",
              "The photos are measured together. A ruling stays with its place on the sheet;\nif nothing is "
              "there any more, it is withdrawn on the record.",
              {required({"PHOTO", &call.photo, "The new photo"}),
               {"--asteroid", &call.asteroid, "It shows the Asteroid, which is looked for among the maps"},
               mapArgument(call.map),
               mapsArgument(call.maps),
               json},
              changing<addPhotoFile>)}};
}

const Listing kCaseListing(15, caseCommand);

}  // namespace
}  // namespace sleuth::cli
