#include <fmt/format.h>

#include <QProcess>
#include <QStandardPaths>
#include <chrono>
#include <functional>
#include <opencv2/imgproc.hpp>

#include "benchmark/inputs.h"
#include "benchmark/textbook.h"
#include "platform/library.h"
#include "platform/pictures/decoders.h"
#include "platform/store/files.h"
#include "referee/referee.h"
#include "scoring/complices/score.h"
#include "vision/pixels.h"
#include "vision/track/sheet_tracker.h"

namespace sleuth::benchmark {
namespace {

namespace fs = std::filesystem;

constexpr int kRounds = 7;

// Jobs take turns, so that a busy moment slows them all alike. The first round warms the caches.
class Race {
 public:
  size_t add(std::string name, std::function<void()> job) {
    jobs_.push_back({std::move(name), std::move(job)});
    return jobs_.size() - 1;
  }

  void run() {
    for (int round = 0; round <= kRounds; ++round) {
      for (Job& job : jobs_) {
        const auto start = std::chrono::steady_clock::now();
        job.run();
        const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
        if (round > 0) job.times_ms.push_back(took.count());
      }
    }
    fmt::print("{:44}{:>9}{:>9}\n", fmt::format("Median of {}", kRounds), "ms", "floors");
    for (size_t i = 0; i < jobs_.size(); ++i)
      fmt::print("{:44}{:9.1f}{:9.2f}\n", jobs_[i].name, ms(i), ms(i) / ms(0));
  }

  [[nodiscard]] double ms(size_t job) const { return quantileOf(jobs_[job].times_ms, 0.5); }

 private:
  struct Job {
    std::string name;
    std::function<void()> run;
    std::vector<double> times_ms;
  };
  std::vector<Job> jobs_;
};

QStringList scoring(const std::vector<fs::path>& photos, const fs::path& maps) {
  QStringList words{SLEUTH_PROGRAM, "score", "--json", "--maps", QString::fromStdString(utf8Of(maps))};
  for (const fs::path& photo : photos) words << QString::fromStdString(utf8Of(photo));
  return words;
}

// Gives what it wrote to standard error.
QByteArray runProcess(const QStringList& words, int highest_exit_code = 0) {
  QProcess process;
  process.start(words.front(), words.mid(1));
  if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
      process.exitCode() > highest_exit_code)
    throw std::runtime_error(words.join(' ').toStdString() + " failed");
  return process.readAllStandardError();
}

// From GNU time.
std::string peakMemoryOf(const QStringList& words) {
  const QString time = QStandardPaths::findExecutable("time");
  if (time.isEmpty()) return "install GNU time to see it";
  return fmt::format("{:.0f} MB",
                     runProcess(QStringList{time, "-f", "%M"} + words).trimmed().toDouble() * 1024 / 1e6);
}

// A hand-held camera's frames at 1080p, each a little moved.
std::vector<Photo> framesOf(const cv::Mat3b& photo) {
  constexpr int kFrames = 30;
  const cv::Mat3b small = resized(photo, photo.size() * 1080 / photo.rows);
  std::vector<Photo> frames(kFrames);
  for (int i = 0; i < kFrames; ++i) {
    const cv::Matx23d moved(1, 0, (1920 - small.cols) / 2.0 + 20 * std::sin(i / 5.0), 0, 1,
                            8 * std::sin(i / 3.0));
    cv::warpAffine(small, frames[i].bgr, moved, {1920, 1080}, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  }
  return frames;
}

void follow(SheetTracker tracker, const std::vector<Photo>& frames) {
  for (const Photo& frame : frames) {
    if (!tracker.follow(SmallFrame(frame))) throw std::runtime_error("the tracker lost the sheet");
  }
}

void compare(const Inputs& inputs) {
  constexpr size_t kBatch = 8;
  const std::string jpeg = readFile(inputs.photo, 100 * kMegabyte).value();
  const std::string png = readFile("room_maps/manor-1.png", 100 * kMegabyte).value();
  const Textbook textbook(inputs.blanks);
  const Referee referee = refereeFor(inputs.few_maps);
  cv::Mat3b image;
  Textbook::Features features;
  Textbook::Match match;
  Photo photo;
  Sighting sighting;
  Ink ink;
  Observation observation;

  const std::vector<Photo> frames = framesOf(decodeWholly(jpeg));
  const SheetWarp first = referee.locate(frames.front()).value().view.warp;
  const SheetTracker tracker(SmallFrame(frames.front()), cornersOf(first), first.size());

  Race race;
  const size_t floor = race.add("Floor: decode", [&] { image = decodeWholly(jpeg, image); });
  const size_t sift = race.add("Textbook: SIFT", [&] { features = Textbook::featuresOf(image); });
  const size_t matching = race.add("Textbook: match 20 maps", [&] { match = textbook.match(features); });
  const size_t red = race.add("Textbook: homography and threshold",
                              [&] { std::ignore = textbook.redOf(image, features, match); });
  race.add("Sleuth: load 20 maps", [&] { std::ignore = refereeFor(inputs.few_maps).library(); });
  const size_t direct = race.add("Sleuth: decode", [&] { decodePhoto(jpeg).value(); });
  race.add("Sleuth: decode at half the size", [&] { photo = decodePhoto(jpeg, {.lazily = true}).value(); });
  const size_t by_vips = race.add("libvips: decode", [&] {
    decodeOther({"JPEG", "jpegload"}, jpeg, 0, {}).value();
  });
  const size_t direct_blank = race.add("Sleuth: decode a blank", [&] { decodePhoto(png).value(); });
  const size_t blank_by_vips = race.add("libvips: decode a blank", [&] {
    decodeOther({"PNG", "pngload"}, png, 0, {}).value();
  });
  race.add("Sleuth: find and fit the sheet", [&] { sighting = referee.locate(photo).value(); });
  race.add("Sleuth: ink", [&] { ink = findInk(sighting.view); });
  race.add("Sleuth: path", [&] { observation = observeRoom(ink, sighting.known->map).value(); });
  race.add("Sleuth: score", [&] { complices::score(sighting.known->map, observation); });
  const size_t camera = race.add("Sleuth: follow 30 frames at 1080p", [&] { follow(tracker, frames); });
  const QStringList one = scoring({inputs.photo}, inputs.few_maps);
  const QStringList several = scoring(std::vector(kBatch, inputs.photo), inputs.few_maps);
  const size_t usual = race.add("Process: 20 maps", [&] { runProcess(one); });
  const size_t many =
      race.add("Process: 200 maps", [&] { runProcess(scoring({inputs.photo}, inputs.many_maps)); });
  const size_t scribbled = race.add("Process: ten times the path",
                                    [&] { runProcess(scoring({inputs.scribbled}, inputs.few_maps), 1); });
  const size_t batch = race.add(fmt::format("Process: {} photos", kBatch), [&] { runProcess(several); });
  const size_t unknown = race.add("Process: an unknown sheet",
                                  [&] { runProcess(scoring({inputs.stranger}, inputs.few_maps), 1); });
  const size_t mapping = race.add("Process: map new", [&] {
    runProcess({SLEUTH_PROGRAM, "map", "new", QString::fromStdString(utf8Of(inputs.blank)), "--size",
                "260x190", "--replace", "--out",
                QString::fromStdString(utf8Of(inputs.blank.parent_path() / "new-map.json"))});
  });
  race.run();

  const double textbook_ms = race.ms(floor) + race.ms(sift) + race.ms(matching) + race.ms(red);
  const auto print = [](std::string_view what, double ratio, std::string_view goal) {
    fmt::print("{:44}{:9.2f}   {}\n", what, ratio, goal);
  };
  fmt::print("\n");
  print("Whole process over the floor", race.ms(usual) / race.ms(floor), "at most 5");
  print("Textbook over the whole process", textbook_ms / race.ms(usual), "at least 5");
  print("A JPEG by libvips over the direct path", race.ms(by_vips) / race.ms(direct),
        "at least 1.5, or drop that path");
  print("A blank by libvips over the direct path", race.ms(blank_by_vips) / race.ms(direct_blank),
        "likewise");
  print("200 maps over 20", race.ms(many) / race.ms(usual), "at most 1.15");
  print("An unknown sheet over a known one", race.ms(unknown) / race.ms(usual), "at most 2");
  print("map new over the floor", race.ms(mapping) / race.ms(floor), "at most 15");
  print("Ten times the path over the usual", race.ms(scribbled) / race.ms(usual), "at most 5");
  print("Frames followed in a second", 1000 * static_cast<double>(frames.size()) / race.ms(camera),
        "at least 30");
  print("A photo of a batch over one alone", race.ms(batch) / kBatch / race.ms(usual), "");
  fmt::print("Peak memory: one photo {}, {} photos {}, {} photos {}\n", peakMemoryOf(one), kBatch,
             peakMemoryOf(several), 4 * kBatch,
             peakMemoryOf(scoring(std::vector(4 * kBatch, inputs.photo), inputs.few_maps)));
}

}  // namespace
}  // namespace sleuth::benchmark

int main(int argc, char** argv) {
  if (argc != 2 || argv[1][0] == '-') {
    fmt::print(
        stderr,
        "Usage, from the project's root: sleuth_benchmark FOLDER\nIts inputs are made and kept there.\n");
    return 2;
  }
  try {
    const std::filesystem::path folder = std::filesystem::absolute(argv[1]);
    qputenv("SLEUTH_CACHE_DIR", QByteArray::fromStdString(sleuth::utf8Of(folder / "cache")));
    sleuth::benchmark::compare(sleuth::benchmark::inputsIn(folder));
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
  return 0;
}
