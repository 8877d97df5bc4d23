#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "cli/case_output.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "referee/case/case_actions.h"
#include "referee/case/case_file.h"
#include "referee/case/terms.h"
#include "referee/report/reading_report.h"
#include "referee/store/files.h"
#include "referee/store/photo_file.h"

namespace sleuth::cli {
namespace {

namespace fs = std::filesystem;

struct ScoreCall {
  std::vector<std::string> photos;
  std::vector<std::string> also;
  std::string asteroid;
  std::string map;
  std::string maps;
  ScoreOptions options;
  bool rolled_coin = false;
  std::string overlay;
  std::string case_file;
  std::string report;
  bool json = false;
};

// One of the photos that are named, or one page of it.
struct Item {
  size_t index = 0;
  int page = 0;  // From 1; zero in a file of one picture.
};

// Several photos give OUT-1.png, OUT-2.png, ..., and a file's pages OUT-p1.png, OUT-p2.png, ...
fs::path outputFor(const ScoreCall& call, const std::string& name, Item item) {
  fs::path file = name;
  std::string suffix = call.photos.size() == 1 ? "" : '-' + std::to_string(item.index + 1);
  if (item.page > 0) suffix += "-p" + std::to_string(item.page);
  if (name.empty() || suffix.empty()) return file;
  const fs::path extension = file.extension();
  return file.replace_extension().concat(suffix).concat(extension.native());
}

Result<void> checkOutputs(const ScoreCall& call, Item item) {
  std::vector<fs::path> inputs(call.photos.begin(), call.photos.end());
  inputs.insert(inputs.end(), call.also.begin(), call.also.end());
  inputs.insert(inputs.end(), {call.map, call.asteroid});
  return checkPngOutput(outputFor(call, call.overlay, item), inputs)
      .and_then([&] { return checkCaseOutput(outputFor(call, call.case_file, item)); })
      .and_then([&] { return checkReportOutput(outputFor(call, call.report, item)); });
}

Result<void> checkCall(const ScoreCall& call) {
  if (call.photos.size() > 1 && (!call.asteroid.empty() || !call.also.empty()))
    return failure("bad_choice.one_room", "--asteroid and --also go with one Room. Name one PHOTO.");
  std::set<fs::path> outputs;
  for (const std::string& name : {call.overlay, call.case_file, call.report}) {
    if (!name.empty() && !outputs.insert(fs::absolute(name).lexically_normal()).second)
      return failure("unwritable_file.twice", "{0} is named for two outputs. Give each its own name.", name);
  }
  for (size_t i = 0; i < call.photos.size(); ++i) {
    if (Result<void> safe = checkOutputs(call, {i}); !safe) return safe;
  }
  return {};
}

Reading readItem(const ScoreCall& call, const Result<PhotoFile>& file, Item item, const Referee& referee,
                 const Terms& terms) {
  if (!file) return {.refusal = file.error()};
  const bool is_kept = !call.case_file.empty() || !call.report.empty();
  const auto plain = [](Photo photo) { return Exhibit{std::move(photo)}; };
  std::vector<Result<Exhibit>> loaded;
  loaded.push_back(is_kept && item.page == 0 ? exhibitFromFile(call.photos[item.index])
                                             : file->decode(std::max(0, item.page - 1)).map(plain));
  std::vector<std::string> others = call.also;
  if (!call.asteroid.empty()) others.push_back(call.asteroid);
  for (const std::string& other : others)
    loaded.push_back(is_kept ? exhibitFromFile(other) : loadPhoto(other).map(plain));
  std::vector<Exhibit> exhibits;
  for (Result<Exhibit>& exhibit : loaded) {
    if (!exhibit) return {.refusal = exhibit.error()};
    if (is_kept) exhibit->picture = pictureOf(*exhibit);
    exhibits.push_back(std::move(*exhibit));
  }
  exhibits.back().shows_asteroid = !call.asteroid.empty();
  return readRoom(referee, std::move(exhibits), terms);
}

// `last_error` keeps a fault of the maps from being repeated for each photo.
ExitCode printReading(const ScoreCall& call, Item item, const Reading& reading, std::string& last_error) {
  std::string photo = call.photos[item.index];
  if (call.json) printLine(readingJson(reading, photo, item.page));
  if (item.page > 0) photo = textOf(message("cli.page", "{0}, page {1}", photo, item.page));
  if (!reading.refusal) {
    if (call.json) return ExitCode::kDone;
    if (call.photos.size() > 1 || item.page > 0)
      printLine((item.index == 0 && item.page <= 1 ? "== " : "\n== ") + photo);
    printLine(readingText(reading));
    return ExitCode::kDone;
  }
  const ExitCode code = exitCodeFor(reasonOf(*reading.refusal));
  if (code == ExitCode::kBadCall) {
    // These messages name their file themselves.
    if (std::exchange(last_error, readingText(reading)) != readingText(reading)) printError(last_error);
  } else if (!call.json) {
    printError(textOf(message("cli.not_scored", "{0} was not scored. {1}", photo, *reading.refusal)));
  }
  return code;
}

ExitCode saveOutputs(const ScoreCall& call, Item item, const Reading& reading) {
  ExitCode worst = ExitCode::kDone;
  std::string saved_lines;
  const auto note = [&](const Result<void>& saved, const Message& where) {
    if (saved) saved_lines += '\n' + textOf(where);
    if (!saved) worst = std::max(worst, fail(saved.error()));
    return saved.has_value();
  };
  if (const std::string png = call.overlay.empty() ? "" : readingOverlayPng(reading); !png.empty()) {
    const fs::path file = outputFor(call, call.overlay, item);
    note(saveFile(file, png), message("cli.overlay_saved", "A picture of what I saw: {0}", utf8Of(file)));
  }
  fs::path case_file = outputFor(call, call.case_file, item);
  const fs::path report = outputFor(call, call.report, item);
  if (!reading.refusal && !(case_file.empty() && report.empty())) {
    const Result<Case> opened = caseOf(reading);
    if (!opened) return fail(opened.error());
    if (!case_file.empty() &&
        !note(saveCase(case_file, *opened), message("cli.case_saved", "The case: {0}", utf8Of(case_file))))
      case_file.clear();
    if (!report.empty())
      note(saveReport(report, *opened), message("cli.report_saved", "The report: {0}", utf8Of(report)));
  }
  if (call.json) return worst;
  if (!saved_lines.empty()) printLine(saved_lines);
  const std::string advice = reading.refusal ? "" : adviceOn(reading.decision.verdict, utf8Of(case_file));
  if (!advice.empty()) printLine(advice);
  return worst;
}

ExitCode runScore(const ScoreCall& call) {
  const Result<Terms> terms = checkCall(call).and_then(
      [&] { return termsOf(call.options, {.cards = {.rolled_coins = call.rolled_coin ? 1 : 0}}); });
  if (!terms) return fail(terms.error());
  const Referee referee(call.map.empty() ? call.maps : call.map);
  ExitCode worst = ExitCode::kDone;
  std::string last_error;
  bool any_scored = false;
  for (size_t i = 0; i < call.photos.size(); ++i) {
    const Result<PhotoFile> file = PhotoFile::open(call.photos[i]);
    const int pages = file ? file->pageCount() : 1;
    for (int page = 1; page <= pages; ++page) {
      const Item item{i, pages == 1 ? 0 : page};
      const Reading reading = readItem(call, file, item, referee, *terms);
      // Asked only now, because it waits for the maps, which load while the first photo is decoded.
      if (i == 0 && page == 1 && referee.library()) {
        for (const Message& warning : referee.library()->warnings) printError(textOf(warning));
      }
      worst = std::max(worst, printReading(call, item, reading, last_error));
      const Result<void> safe = pages == 1 ? Result<void>() : checkOutputs(call, item);
      worst = std::max(worst, safe ? saveOutputs(call, item, reading) : fail(safe.error()));
      any_scored = any_scored || !reading.refusal;
    }
  }
  if (any_scored && !call.json && call.overlay.empty() && call.report.empty()) {
    printLine('\n' +
              textOf(message("cli.overlay_hint", "For a picture of what I saw, add --overlay seen.png")));
  }
  return worst;
}

Command scoreCommand() {
  const auto call = std::make_shared<ScoreCall>();
  std::vector<Argument> arguments{{.name = "PHOTO",
                                   .target = &call->photos,
                                   .help = "Photos or scans, one Room in each",
                                   .required = true},
                                  mapArgument(call->map),
                                  mapsArgument(call->maps)};
  std::ranges::copy(cardArguments(call->options, call->rolled_coin), std::back_inserter(arguments));
  std::ranges::copy(choiceArguments(call->options), std::back_inserter(arguments));
  arguments.insert(
      arguments.end(),
      {markerArgument(call->options.marker),
       {"--asteroid", &call->asteroid,
        "A photo of the Room's Asteroid\n(not needed if both sheets are in one photo)", "PHOTO"},
       {"--also", &call->also, "Another photo of the same sheet, for what the first hides", "PHOTO"},
       {"--overlay", &call->overlay,
        "Write a picture of what was seen\n(for several photos: OUT-1.png, OUT-2.png, ...)", "OUT.png"},
       {"--case", &call->case_file, "Keep the photo and the verdict in one file, for 'sleuth case'",
        "OUT.sleuth"},
       {"--report", &call->report, "Write a page with the tally and each close call enlarged", "OUT.html"},
       {"--json", &call->json, "Print one line of JSON for each photo, and nothing else"}});
  return {
      .name = "score",
      .summary = "Score photos of finished Complices Rooms",
      .details = R"(Photograph the whole sheet, any way up, with no hand or glare on the path.
A photo that cannot be judged is refused, with what to do about it.

Examples:
  sleuth score photo.jpg --overlay seen.png
  sleuth score photo.jpg --police sharp-sleuth --treasure cloud-box
  sleuth score photo.jpg --case room.sleuth --report room.html
  sleuth score *.jpg --maps my-rooms --json

Exit code: 0 judged, 1 the photo cannot be judged, 2 a wrong call or a bad file.
With several photos, the highest of theirs.)",
      .arguments = std::move(arguments),
      .run = [call] { return runScore(*call); },
  };
}

const Listing kListing(10, scoreCommand);

}  // namespace
}  // namespace sleuth::cli
