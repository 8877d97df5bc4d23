#include <gmock/gmock.h>
#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

#include "tests/cli/run_sleuth.h"
#include "tests/simulator/scenario.h"

namespace sleuth {
namespace {

using nlohmann::json;
using testing::HasSubstr;
namespace sim = simulator;

constexpr double kPxPerMm = 8;
constexpr double kMmPerPoint = 25.4 / 72;

class Printout {
 public:
  Printout(const ScratchFolder& scratch, const QString& flags) {
    const Outcome outcome = runSleuth(scratch, "print --out sheets.pdf " + flags);
    if (outcome.exit_code != 0) throw std::runtime_error(outcome.err);
    document_.reset(poppler::document::load_from_file(utf8Of(scratch / "sheets.pdf")));
  }

  [[nodiscard]] int pages() const { return document_->pages(); }
  [[nodiscard]] SizeMm paper() const {
    const poppler::rectf rect = page(0)->page_rect();
    return {rect.width() * kMmPerPoint, rect.height() * kMmPerPoint};
  }
  [[nodiscard]] std::string text(int index) const {
    const poppler::byte_array bytes = page(index)->text({}, poppler::page::raw_order_layout).to_utf8();
    return QString::fromUtf8(bytes.data(), std::ssize(bytes)).simplified().toStdString();
  }

  // The part of a page that is `size` large, with its middle `offset` from the paper's. Both are in the
  // millimetres of the Rooms, which Letter shrinks from 260 to 253.
  [[nodiscard]] cv::Mat3b raster(int index, SizeMm size, PointMm offset = {}) const {
    return raster(index, size, offset, paper().width < 290 ? 254.0 / 261 : 1);
  }

  // Dark where there is print.
  [[nodiscard]] cv::Mat1b wholePage(int index) const {
    cv::Mat1b grey;
    cv::cvtColor(raster(index, paper(), {}, 1), grey, cv::COLOR_BGR2GRAY);
    return grey;
  }

 private:
  [[nodiscard]] cv::Mat3b raster(int index, SizeMm size, PointMm offset, double scale) const {
    poppler::page_renderer renderer;
    renderer.set_render_hints(poppler::page_renderer::antialiasing |
                              poppler::page_renderer::text_antialiasing);
    const auto px = [](double mm) { return static_cast<int>(std::lround(mm * kPxPerMm)); };
    const double dpi = 25.4 * kPxPerMm / scale;
    poppler::image image = renderer.render_page(
        page(index).get(), dpi, dpi, px(offset.x + (((paper().width / scale) - size.width) / 2)),
        px(offset.y + (((paper().height / scale) - size.height) / 2)), px(size.width), px(size.height));
    cv::Mat3b bgr;
    cv::cvtColor(cv::Mat(image.height(), image.width(), CV_8UC4, image.data(), image.bytes_per_row()), bgr,
                 cv::COLOR_BGRA2BGR);
    return bgr;
  }

  [[nodiscard]] std::unique_ptr<poppler::page> page(int index) const {
    return std::unique_ptr<poppler::page>(document_->create_page(index));
  }

  std::unique_ptr<poppler::document> document_;
};

sim::Sheet printedSheet(const Printout& printout, const std::string& name, int index) {
  sim::Sheet sheet = sim::loadSheet("room_maps/" + name + '-' + std::to_string(index + 1) + ".json");
  if (name != "asteroid") return {sheet.map, printout.raster(index, sheet.map.size)};
  // The Asteroids follow the Rooms, two on a page and turned.
  const SizeMm turned{sheet.map.size.height, sheet.map.size.width};
  cv::rotate(printout.raster(4 + (index / 2), turned, {index % 2 == 0 ? -65.0 : 65.0, 0}), sheet.bgr,
             cv::ROTATE_90_COUNTERCLOCKWISE);
  return sheet;
}

// Every contact is right, unless the result names it as a close call and it really is close.
void expectScoredRight(const json& result, const BoardMap& map, const sim::Truth& truth) {
  constexpr double kCloseMm = 1;
  ASSERT_EQ(result["status"], "scored") << result;
  ASSERT_EQ(result["map"], map.id);
  const auto in_doubt = [&](const json& about) {
    return std::ranges::any_of(result["close_calls"],
                               [&](const json& call) { return call["about"] == about; });
  };
  int total = 0;
  for (const json& contact : result["contacts"]) {
    const double gap_mm = truth.gap_mm.at(contact["id"]);
    const bool excused = std::abs(gap_mm) < kCloseMm && in_doubt(contact["id"]);
    const bool touched = excused ? contact["touched"].get<bool>() : gap_mm <= 0;
    EXPECT_EQ(contact["touched"], touched) << contact << " is really " << gap_mm;
    if (touched)
      total += static_cast<int>(contact["kind"] == "coin") - static_cast<int>(contact["kind"] == "laser");
  }
  EXPECT_EQ(result["total"], std::max(0, total));
  EXPECT_EQ(result["wall_passes"], truth.wall_passes);
  EXPECT_EQ(result["lifts"], truth.lifts);
}

struct Batch {
  std::string name;  // Of the sheets.
  std::string flags;
};

void PrintTo(const Batch& batch, std::ostream* out) { *out << batch.name; }

class PrintedSheetsTest : public testing::TestWithParam<Batch> {};

TEST_P(PrintedSheetsTest, AreRecognisedAmongAllAndScoredRight) {
  const ScratchFolder scratch;
  const Printout printout(scratch, QString::fromStdString("--only rooms " + GetParam().flags));
  std::vector<std::pair<BoardMap, sim::Truth>> drawn;
  for (int index = 0; index < 4; ++index) {
    sim::Sheet sheet = printedSheet(printout, GetParam().name, index);
    for (Feature& feature : sheet.map.features) {
      if (GetParam().name == "asteroid" && feature.kind == "jet_pack") feature.kind = "footprints";
    }
    const std::uint64_t seed = index + 1;
    const sim::Simulation played =
        sim::simulate(sheet, {.play = {.pen = {.width_variation = 0.12, .wobble_mm = 0.7, .seed = seed}},
                              .marker = {.seed = seed},
                              .camera = sim::cameraPreset("everyday", seed)});
    scratch.write(std::to_string(index) + ".jpg", played.shot.jpeg);
    drawn.emplace_back(sheet.map, played.truth);
  }
  std::istringstream results(runSleuth(scratch, "score 0.jpg 1.jpg 2.jpg 3.jpg --json").out);
  for (const auto& [map, truth] : drawn) {
    SCOPED_TRACE(map.id);
    std::string line;
    ASSERT_TRUE(std::getline(results, line));
    expectScoredRight(json::parse(line), map, truth);
  }
}

INSTANTIATE_TEST_SUITE_P(Bundled, PrintedSheetsTest,
                         testing::Values(Batch{"manor", "--level manor --paper a4"},
                                         Batch{"casino", "--level casino --paper letter"},
                                         Batch{"museum", "--level museum --paper a4"},
                                         Batch{"asteroid", "--level space-station --paper a4"}));

INSTANTIATE_TEST_SUITE_P(SpaceStation, PrintedSheetsTest,
                         testing::Values(Batch{"space-station", "--level space-station --paper letter"}));
// The inks furthest from those of the maps' images.
INSTANTIATE_TEST_SUITE_P(OtherInks, PrintedSheetsTest,
                         testing::Values(Batch{"manor", "--level manor --red-ink 4 --blue-ink 4"},
                                         Batch{"casino", "--level casino --red-ink 4 --blue-ink 4"}));

TEST(PrintTest, OtherInksChangeOnlyTheLasersAndStillVanish) {
  const ScratchFolder scratch;
  const sim::Sheet usual = printedSheet(Printout(scratch, "--level museum --only rooms"), "museum", 0);
  const cv::Mat3b paler =
      printedSheet(Printout(scratch, "--level museum --only rooms --red-ink 3"), "museum", 0).bgr;
  cv::Mat3b difference;
  cv::absdiff(usual.bgr, paler, difference);
  std::vector<cv::Mat1b> channels;
  cv::split(difference, channels);
  // Slivers along edges are the rasteriser's.
  const auto changed = [](const cv::Mat1b& channel) {
    cv::Mat1b mask = channel > 8;
    cv::erode(mask, mask, cv::Mat());
    return mask;
  };
  EXPECT_EQ(cv::countNonZero(changed(channels[2])), 0);
  cv::Mat1b green = changed(channels[1]);
  EXPECT_GT(cv::countNonZero(green), 100 * kPxPerMm * kPxPerMm);
  for (const Feature& feature : usual.map.features) {
    if (feature.color != "red") continue;
    std::vector<cv::Point> points;
    for (const PointMm point : std::get<Line>(feature.shape).points)
      points.emplace_back(point.x * kPxPerMm, point.y * kPxPerMm);
    cv::polylines(green, points, false, 0, static_cast<int>(2.5 * kPxPerMm));
  }
  EXPECT_EQ(cv::countNonZero(green), 0);
}

TEST(PrintTest, HoldsEveryPartOnEitherPaper) {
  const ScratchFolder scratch;
  const Printout museum(scratch, "--level museum --paper a4");
  EXPECT_NEAR(museum.paper().width, 297, 0.3);
  ASSERT_EQ(museum.pages(), 12);
  EXPECT_THAT(museum.text(0), testing::AllOf(HasSubstr("Before you play"), testing::Not(HasSubstr("--"))));
  EXPECT_THAT(museum.text(1), HasSubstr("Setting up"));
  EXPECT_THAT(museum.text(7), HasSubstr("Daring Mode"));
  EXPECT_THAT(museum.text(8), HasSubstr("Cloud Box"));
  EXPECT_THAT(museum.text(9), testing::AllOf(HasSubstr("POLICE"), testing::Not(HasSubstr("Shh"))));
  EXPECT_THAT(museum.text(10), HasSubstr("Scarab"));
  EXPECT_THAT(museum.text(11), testing::AllOf(HasSubstr("RELIC"), testing::Not(HasSubstr("Scarab"))));
  EXPECT_THAT(scratch.read("sheets.pdf"), testing::Not(HasSubstr("/Subtype /Image")));
  const Printout casino(scratch, "--level casino --paper letter --only cards");
  EXPECT_NEAR(casino.paper().height, 215.9, 0.3);
  EXPECT_THAT(casino.text(2), HasSubstr("With an ordinary die"));
  EXPECT_THAT(Printout(scratch, "--level manor --only cards --language fr").text(0), HasSubstr("Fin limier"));
}

TEST(PrintTest, LetterKeepsHalfAnInchClearAndTheRulerTrue) {
  const ScratchFolder scratch;
  for (const QString kit : {"--level casino", "--level space-station --only rooms", "--maquis"}) {
    const Printout printout(scratch, kit + " --paper letter");
    for (int index = 0; index < printout.pages(); ++index) {
      SCOPED_TRACE(kit.toStdString() + ", page " + std::to_string(index + 1));
      const cv::Mat1b print = printout.wholePage(index) < 200;
      const cv::Rect used = cv::boundingRect(print);
      const int margin_px = std::min({used.x, used.y, print.cols - used.br().x, print.rows - used.br().y});
      EXPECT_GE(margin_px, std::floor(12.7 * kPxPerMm));
      if (printout.text(index).find("100 mm long") == std::string::npos) continue;
      // The ruler is the lowest thing on the page's right.
      const cv::Mat1b right = print.colRange(static_cast<int>(162 * kPxPerMm), print.cols);
      const int foot = cv::boundingRect(right).br().y;
      EXPECT_NEAR(cv::boundingRect(right.rowRange(foot - 4, foot)).width / kPxPerMm, 100.2, 0.3);
    }
  }
  EXPECT_THAT(Printout(scratch, "--level manor --only cards --paper letter").text(0),
              HasSubstr("61.3 x 85.6 mm"));
}

TEST(PrintTest, ThePaperFollowsTheLocaleForPaper) {
  const ScratchFolder scratch;
  const auto is_letter = [&](const char* all, const char* paper, const char* language) {
    qputenv("LC_ALL", all);
    qputenv("LC_PAPER", paper);
    qputenv("LANG", language);
    return Printout(scratch, "--level manor --only rules").paper().width < 290;
  };
  EXPECT_TRUE(is_letter("", "", "en_US.UTF-8"));
  EXPECT_TRUE(is_letter("", "es_CL.UTF-8", "en_GB.UTF-8"));
  EXPECT_FALSE(is_letter("", "de_DE.UTF-8", "en_US.UTF-8"));
  EXPECT_FALSE(is_letter("C.UTF-8", "en_US.UTF-8", "en_US.UTF-8"));
  EXPECT_FALSE(is_letter("", "", ""));
}

TEST(PrintTest, CardsHaveTheSizeInTheBox) {
  const ScratchFolder scratch;
  scratch.write("data/complices-box.json",
                R"({"format": "sleuth-box", "version": 1, "card_mm": [140, 100]})");
  const cv::Mat3b above_footer =
      Printout(scratch, "--level manor --only cards --paper a4").raster(0, {260, 180}, {0, -10});
  cv::Mat1b grey;
  cv::cvtColor(above_footer, grey, cv::COLOR_BGR2GRAY);
  const cv::Rect card = cv::boundingRect(grey < 230);
  EXPECT_NEAR(card.width / kPxPerMm, 140, 0.4);
  EXPECT_NEAR(card.height / kPxPerMm, 100, 0.4);
}

TEST(PrintTest, NeedsNoDisplayAndReplacesNoOtherFile) {
  const ScratchFolder scratch;
  scratch.write("notes.txt", "mine");
  EXPECT_EQ(runSleuth(scratch, "print --level manor --out notes.txt").exit_code, 2);
  EXPECT_EQ(scratch.read("notes.txt"), "mine");
  qunsetenv("DISPLAY");
  qunsetenv("WAYLAND_DISPLAY");
  EXPECT_EQ(Printout(scratch, "--level manor --only rules").pages(), 1);
}

}  // namespace
}  // namespace sleuth
