#include <QString>
#include <algorithm>
#include <memory>
#include <opencv2/core/utility.hpp>
#include <utility>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/score/in_order.h"
#include "cli/score/progress.h"
#include "cli/score/scorer.h"
#include "platform/games/owned_box.h"
#include "platform/results_csv.h"
#include "platform/store/files.h"
#include "referee/case/terms.h"

namespace sleuth::cli {
namespace {

// Each holds a photo and all that is made from it.
constexpr int kMostThreads = 4;

struct Task {
  Item item;
  Result<PhotoFile> file;
};

// Goes through the files and their pages, opening each file only when its turn comes.
class Tasks {
 public:
  explicit Tasks(const Scorer& scorer) : scorer_(&scorer), known_(scorer.list().photos.size()) { openFile(); }

  // Grows as files turn out to have pages.
  [[nodiscard]] size_t known() const { return known_; }

  std::optional<Task> next() {
    if (pages_given_ == pages_) {
      if (index_ + 1 == scorer_->list().photos.size()) return std::nullopt;
      ++index_;
      openFile();
    }
    ++pages_given_;
    return Task{{index_, pages_ == 1 ? 0 : pages_given_}, *file_};
  }

 private:
  void openFile() {
    file_.reset();
    file_ = scorer_->open(index_);
    pages_ = file_->has_value() ? file_->value().pageCount() : 1;
    pages_given_ = 0;
    known_ += pages_ - 1;
  }

  const Scorer* scorer_;
  size_t known_;
  size_t index_ = 0;
  std::optional<Result<PhotoFile>> file_;
  int pages_ = 0;
  int pages_given_ = 0;
};

// Says what became of each item, and of them all.
class Printer {
 public:
  explicit Printer(const Scorer& scorer) : scorer_(&scorer) {}

  [[nodiscard]] size_t done() const { return done_; }

  void print(const Scored& scored) {
    // Asked only now, because it waits for the maps, which load while the first photo is decoded.
    if (done_ == 0) printWarningsOf(scorer_->referee());
    printResult(scored);
    ++done_;
    csv_ += scored.csv_row;
    for (const Message& why : scored.not_saved) note(fail(why));
    if (scorer_->call().json) return;
    if (!scored.saved.empty()) printLine("");
    for (const Message& where : scored.saved) say(where);
    if (!scored.advice.empty()) printLine(scored.advice);
  }

  ExitCode finish() {
    const ScoreCall& call = scorer_->call();
    const Result<void> saved = call.csv.empty() ? Result<void>() : saveFile(pathFromUtf8(call.csv), csv_);
    if (!saved) note(fail(saved.error()));
    if (call.json) return worst_;
    std::string lines;
    const auto add = [&](const Message& line) { lines += '\n' + textOf(line); };
    if (done_ > 1 && scored_ > 0) add(message("cli.scored_count", "Scored {0} of {1}.", scored_, done_));
    if (saved && !call.csv.empty()) add(message("cli.csv_saved", "The table: {0}", call.csv));
    if (scored_ > 0 && call.overlay.empty() && call.report.empty())
      add(message("cli.overlay_hint", "For a picture of what I saw, add --overlay seen.png"));
    if (!lines.empty()) printLine(lines);
    return worst_;
  }

 private:
  void note(ExitCode code) { worst_ = std::max(worst_, code); }

  void printResult(const Scored& scored) {
    const bool json = scorer_->call().json;
    const int page = scored.item.page;
    std::string photo = scorer_->list().photos[scored.item.index].name;
    if (page > 0) photo = textOf(message("cli.page", "{0}, page {1}", photo, page));
    if (!json && !scored.refusal && (scorer_->list().several || page > 0))
      printLine((done_ == 0 ? "== " : "\n== ") + photo);
    if (json || !scored.refusal) printLine(scored.result);
    if (!scored.refusal) {
      ++scored_;
      return;
    }
    const ExitCode code = exitCodeFor(reasonOf(*scored.refusal));
    note(code);
    if (code == ExitCode::kBadCall) {
      // These messages name their file themselves. A fault of the maps is not repeated for each photo.
      if (std::exchange(last_error_, *scored.refusal) != *scored.refusal) printError(last_error_);
    } else if (!json) {
      printError(message("cli.not_scored", "{0} was not scored. {1}", photo, *scored.refusal));
    }
  }

  const Scorer* scorer_;
  std::string csv_{csvHeader()};
  Message last_error_;
  ExitCode worst_ = ExitCode::kDone;
  size_t done_ = 0;
  size_t scored_ = 0;
};

ExitCode runScore(const ScoreCall& call) {
  const Result<Terms> terms = loadOwnedBox().and_then([&](const complices::Box& box) {
    return termsOf(call.options, {.cards = {.rolled_coins = call.rolled_coin ? 1 : 0},
                                  .choices = {.card_size = box.card_size}});
  });
  if (!terms) return fail(terms.error());
  const Scorer scorer(call, call.filmed ? PhotoList{{{call.photos.front()}}} : listPhotos(call.photos),
                      *terms);
  if (const Result<void> sound = scorer.checkCall(); !sound) return fail(sound.error());
  Tasks tasks(scorer);
  Printer printer(scorer);
  Progress progress;
  progress.show(0, tasks.known());
  workInOrder(
      tasks.known() == 1 ? 1 : std::min(cv::getNumberOfCPUs(), kMostThreads), [&] { return tasks.next(); },
      [&](const Task& task) { return scorer.score(task.item, task.file); },
      [&](const Scored& scored) {
        progress.clear();
        printer.print(scored);
        progress.show(printer.done(), tasks.known());
      });
  return printer.finish();
}

std::vector<Argument> argumentsOf(const Argument& input, ScoreCall* call) {
  std::vector<Argument> arguments{required(input), mapArgument(call->map), mapsArgument(call->maps)};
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
       {"--csv", &call->csv, "Write a table for a spreadsheet, with a row for each photo", "OUT.csv"},
       {"--json", &call->json, "Print one line of JSON for each photo, and nothing else"}});
  return arguments;
}

Command scoreCommand() {
  const auto call = std::make_shared<ScoreCall>();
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
  sleuth score game-night/ --csv scores.csv

Exit code: 0 judged, 1 the photo cannot be judged, 2 a wrong call or a bad file.
With several photos, the highest of theirs.)",
      .arguments = argumentsOf(
          {"PHOTO", &call->photos, "Photos or scans, one Room in each, or folders of them"}, call.get()),
      .run = [call] { return runScore(*call); },
  };
}

struct WatchCall {
  ScoreCall score{.photos = {""}, .filmed = true};
  std::string until;
};

ExitCode runWatch(WatchCall call) {
  if (!call.until.empty()) {
    bool is_number = false;
    call.score.whistle_s = QString::fromStdString(call.until).replace(',', '.').toDouble(&is_number);
    if (!is_number || !(call.score.whistle_s > 0) || !std::isfinite(*call.score.whistle_s))
      return fail(message(
          "bad_choice.until",
          R"(--until takes the seconds from the video's start, such as 122.5, and not "{0}".)", call.until));
  }
  return runScore(call.score);
}

Command watchCommand() {
  const auto call = std::make_shared<WatchCall>();
  std::vector<Argument> arguments =
      argumentsOf({"VIDEO", &call->score.photos.front(), "A film of one Room being drawn"}, &call->score);
  arguments.insert(
      arguments.begin() + 1,
      {"--until", &call->until, "The whistle, from the video's start: later ink does not count", "SECONDS"});
  return {.name = "watch",
          .summary = "Score a video of a Room being drawn",
          .details = R"(Keep the whole sheet in view from before the first stroke until a second after the
hand has left. The film settles which way the pen went, and where it was at the whistle.

Examples:
  sleuth watch heist.mp4 --police sharp-sleuth
  sleuth watch heist.mov --until 124.5 --report room.html

Exit code: 0 judged, 1 the video cannot be judged, 2 a wrong call or a bad file.)",
          .arguments = std::move(arguments),
          .run = [call] { return runWatch(*call); }};
}

const Listing kListing(10, scoreCommand);
const Listing kWatchListing(12, watchCommand);

}  // namespace
}  // namespace sleuth::cli
