#include "cli/score/scorer.h"

#include <algorithm>

#include "cli/case_output.h"
#include "cli/console.h"
#include "cli/score/progress.h"
#include "platform/codec.h"
#include "platform/games/case_file.h"
#include "platform/library.h"
#include "platform/results_csv.h"
#include "platform/store/files.h"
#include "platform/store/own_picture.h"
#include "platform/video/video_file.h"
#include "referee/capture/room_film.h"
#include "referee/case/case_actions.h"
#include "referee/report/reading_report.h"

namespace sleuth::cli {
namespace {

namespace fs = std::filesystem;

fs::path realPathOf(const fs::path& file) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(file, ignored), ignored);
}

// The table is saved last, so what would stop that is looked for before the long work.
Result<void> checkCsvOutput(const std::string& name) {
  if (name.empty()) return {};
  const fs::path file = pathFromUtf8(name);
  std::error_code ignored;
  if (!fs::is_directory(realPathOf(file).parent_path(), ignored))
    return failure("unwritable_file.no_folder", "The folder of {0} does not exist. Make it first.", name);
  if (!fs::exists(file, ignored)) return {};
  if (fs::is_regular_file(file, ignored) &&
      (fs::is_empty(file, ignored) || fileStartsWith(file, csvHeader())))
    return {};
  return failure("unwritable_file.not_results",
                 "{0} exists, and is not a table as Sleuth wrote it. Choose another name.", name);
}

Result<Exhibit> exhibitOfVideo(const std::string& name, const Referee& referee,
                               std::optional<double> whistle_s) {
  RoomFilm film(referee);
  Progress progress;
  return playVideo(
             pathFromUtf8(name),
             [&](const VideoFrame& frame) {
               progress.show(message("cli.watching", "Watching: {0} of {1} seconds", cvFloor(frame.seconds),
                                     cvCeil(std::max(frame.seconds, frame.length_s))));
               film.see(frame.photo, frame.seconds);
             })
      .and_then([&] { return film.exhibit(whistle_s); });
}

}  // namespace

Scorer::Scorer(ScoreCall call, PhotoList list, Terms terms)
    : call_(std::move(call)),
      list_(std::move(list)),
      terms_(std::move(terms)),
      referee_(refereeFor(pathFromUtf8(call_.map.empty() ? call_.maps : call_.map))) {
  if (call_.overlay.empty()) return;
  std::vector<std::string> names = call_.also;
  names.insert(names.end(), {call_.map, call_.asteroid});
  for (const ListedPhoto& photo : list_.photos) names.push_back(photo.name);
  for (const std::string& name : names) inputs_.insert(realPathOf(pathFromUtf8(name)));
}

// Several photos give OUT-1.png, OUT-2.png, ..., and a file's pages OUT-p1.png, OUT-p2.png, ...
fs::path Scorer::outputFor(const std::string& name, Item item) const {
  fs::path file = pathFromUtf8(name);
  std::string suffix = list_.several ? '-' + std::to_string(item.index + 1) : "";
  if (item.page > 0) suffix += "-p" + std::to_string(item.page);
  if (name.empty() || suffix.empty()) return file;
  const fs::path extension = file.extension();
  return file.replace_extension().concat(suffix).concat(extension.native());
}

Result<void> Scorer::checkOutputs(Item item) const {
  const fs::path overlay = outputFor(call_.overlay, item);
  const auto [first, last] = inputs_.equal_range(realPathOf(overlay));
  return checkPictureOutput(overlay, {first, last})
      .and_then([&] { return checkCaseOutput(outputFor(call_.case_file, item)); })
      .and_then([&] { return checkReportOutput(outputFor(call_.report, item)); });
}

Result<void> Scorer::checkCall() const {
  if (list_.several && (!call_.asteroid.empty() || !call_.also.empty()))
    return failure("bad_choice.one_room", "--asteroid and --also go with one Room. Name one PHOTO.");
  std::set<fs::path> outputs;
  for (const std::string& name : {call_.overlay, call_.case_file, call_.report, call_.csv}) {
    if (!name.empty() && !outputs.insert(realPathOf(pathFromUtf8(name))).second)
      return failure("unwritable_file.twice", "{0} is named for two outputs. Give each its own name.", name);
  }
  for (size_t i = 0; i < list_.photos.size(); ++i) {
    if (Result<void> safe = checkOutputs({i}); !safe) return safe;
  }
  return checkCsvOutput(call_.csv);
}

Result<PhotoFile> Scorer::open(size_t index) const {
  const ListedPhoto& photo = list_.photos[index];
  if (photo.fault || call_.filmed) return failure(photo.fault.value_or(Message()));
  return PhotoFile::open(pathFromUtf8(photo.name),
                         {.use_second_core = list_.photos.size() == 1, .lazily = true});
}

Reading Scorer::read(Item item, const Result<PhotoFile>& file) const {
  if (!file && !call_.filmed) return {.refusal = file.error()};
  const bool is_kept = !call_.case_file.empty() || !call_.report.empty();
  const auto plain = [](Photo photo) { return Exhibit{std::move(photo)}; };
  std::vector<Result<Exhibit>> loaded;
  if (call_.filmed)
    loaded.push_back(exhibitOfVideo(list_.photos[item.index].name, referee_, call_.whistle_s));
  else
    loaded.push_back(is_kept && item.page == 0 ? exhibitFromFile(pathFromUtf8(list_.photos[item.index].name))
                                               : file->decode(std::max(0, item.page - 1)).map(plain));
  std::vector<std::string> others = call_.also;
  if (!call_.asteroid.empty()) others.push_back(call_.asteroid);
  for (const std::string& other : others)
    loaded.push_back(is_kept ? exhibitFromFile(pathFromUtf8(other))
                             : loadPhoto(pathFromUtf8(other), {.lazily = true}).map(plain));
  std::vector<Exhibit> exhibits;
  for (Result<Exhibit>& exhibit : loaded) {
    if (!exhibit) return {.refusal = exhibit.error()};
    exhibits.push_back(std::move(*exhibit));
  }
  exhibits.back().shows_asteroid = !call_.asteroid.empty();
  return readRoom(referee_, std::move(exhibits), terms_, is_kept ? &systemCodec() : nullptr);
}

void Scorer::saveOutputs(const Reading& reading, Scored& scored) const {
  const auto note = [&](const Result<void>& saved, const Message& where) {
    if (saved) scored.saved.push_back(where);
    if (!saved) scored.not_saved.push_back(saved.error());
    return saved.has_value();
  };
  if (const cv::Mat3b seen = call_.overlay.empty() ? cv::Mat3b() : readingOverlay(reading); !seen.empty()) {
    const fs::path file = outputFor(call_.overlay, scored.item);
    note(savePicture(file, seen), message("cli.overlay_saved", "A picture of what I saw: {0}", utf8Of(file)));
  }
  if (reading.refusal) return;
  fs::path case_file = outputFor(call_.case_file, scored.item);
  const fs::path report = outputFor(call_.report, scored.item);
  if (!case_file.empty() || !report.empty()) {
    const Result<Case> opened = caseOf(reading);
    if (!opened) {
      scored.not_saved.push_back(opened.error());
      return;
    }
    if (!case_file.empty() &&
        !note(saveCase(case_file, *opened), message("cli.case_saved", "The case: {0}", utf8Of(case_file))))
      case_file.clear();
    if (!report.empty())
      note(saveReport(report, *opened), message("cli.report_saved", "The report: {0}", utf8Of(report)));
  }
  scored.advice = adviceOn(reading.decision.verdict, utf8Of(case_file));
}

Scored Scorer::score(Item item, const Result<PhotoFile>& file) const {
  const std::string& name = list_.photos[item.index].name;
  const Reading reading = read(item, file);
  Scored scored{.item = item,
                .refusal = reading.refusal,
                .result = call_.json ? readingJson(reading, name, item.page) : readingText(reading),
                .csv_row = call_.csv.empty() ? "" : csvRow(reading, name, item.page)};
  // Only now is it known that the file has pages, whose outputs have names of their own.
  if (const Result<void> safe = item.page == 0 ? Result<void>() : checkOutputs(item); !safe) {
    scored.not_saved.push_back(safe.error());
  } else {
    saveOutputs(reading, scored);
  }
  return scored;
}

}  // namespace sleuth::cli
