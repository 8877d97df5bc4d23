#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/cli/run_sleuth.h"
#include "tests/photo/picture_files.h"

namespace sleuth {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

PdfPage tinyPage() { return {{1, 1}, deflated("rgb"), 1}; }

TEST(Limits, APdfThatNeverFinishesDrawingIsStopped) {
  // Each form draws the next one twice.
  constexpr int kForms = 50;
  std::vector<std::string> forms;
  forms.reserve(kForms);
  for (int i = 0; i < kForms; ++i) {
    forms.push_back(pdfStream(
        fmt::format("/Subtype /Form /BBox [0 0 9 9] /Resources << /XObject << /More {} 0 R >> >>", i + 4),
        i + 1 < kForms ? "/More Do /More Do" : "0 0 1 1 re f"));
  }
  PdfPage page = tinyPage();
  page.content = "/More Do";
  EXPECT_EQ(refusalOf(pdfOf({page}, forms), {.max_converter_time = std::chrono::milliseconds(500)}),
            "unreadable_file.too_slow");
}

TEST(Limits, AProgramWithoutItsConvertersSaysSo) {
  const ScratchFolder scratch;
  const std::filesystem::path program = scratch / "bin" / pathFromUtf8(SLEUTH_PROGRAM).filename();
  std::filesystem::create_directory(program.parent_path());
  std::filesystem::copy_file(pathFromUtf8(SLEUTH_PROGRAM), program);
  scratch.write("scan", pdfOf({tinyPage()}));
  const QString map = QString::fromStdString(utf8Of(std::filesystem::absolute("room_maps/manor-1.json")));
  const Outcome outcome =
      runProgram(QString::fromStdString(utf8Of(program)), scratch, {"score", "scan", "--json", "--map", map});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.out, HasSubstr("reads PDF files (sleuth-pictures) is missing"));
}

// Sanitizers reserve more memory than any cap, and are slower.
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)

std::string jpegClaiming(cv::Size size, const JpegStyle& style = {}) {
  std::string jpeg = jpegOf(ramp(), style);
  const size_t frame = jpeg.find(style.progressive ? "\xFF\xC2" : "\xFF\xC0");
  return jpeg.replace(frame + 5, 4, bigEndian(size.height, 2) + bigEndian(size.width, 2));
}

// One deflated strip of grey in which 0 is white.
std::string tiffClaiming(cv::Size size) {
  const std::vector<std::pair<int, int>> tags = {{256, size.width}, {257, size.height}, {258, 8}, {259, 8},
                                                 {262, 0},          {273, 8},           {279, 4}};
  std::string tiff = "II*\0\x0C\0\0\0...."s + littleEndian(tags.size(), 2);
  for (const auto& [tag, value] : tags)
    tiff += littleEndian(tag, 2) + "\4\0\1\0\0\0"s + littleEndian(value, 4);
  return tiff + littleEndian(0, 4);
}

std::string heicClaiming(cv::Size size) {
  std::string heic = heicOf(noise({64, 64}));
  return heic.replace(heic.find("ispe") + 8, 8, bigEndian(size.width, 4) + bigEndian(size.height, 4));
}

// The system ends the program if it takes more memory or processor time than this.
Outcome scoreUnderCaps(const ScratchFolder& scratch, int megabytes, int seconds) {
  const std::string script =
      fmt::format(R"(ulimit -d {} && ulimit -t {} && exec "$0" score photo --json --map "$1")",
                  megabytes * 1000, seconds);
  const QString map = QString::fromStdString(utf8Of(std::filesystem::absolute("room_maps/manor-1.json")));
  // The stacks of OpenCV's threads, one for each core, would count as memory.
  return runProgram(
      "env", scratch,
      {"OPENCV_FOR_THREADS_NUM=2", "sh", "-c", QString::fromStdString(script), SLEUTH_PROGRAM, map});
}

void expectRefusal(const ScratchFolder& scratch, const std::string& words) {
  const Outcome outcome = scoreUnderCaps(scratch, 200, 3);
  EXPECT_EQ(outcome.exit_code, 2) << words << outcome.err;
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("unreadable_file"), HasSubstr(words)));
}

void expectRefusal(const std::string& bytes, const std::string& words) {
  static const ScratchFolder kScratch;
  kScratch.write("photo", bytes);
  expectRefusal(kScratch, words);
}

TEST(Limits, TooManyPixelsInAnyFormat) {
  const cv::Size size(30'000, 20'000);
  const std::string bmp =
      savedByQt(ramp(), "bmp").replace(18, 8, littleEndian(size.width, 4) + littleEndian(size.height, 4));
  const std::string sides = littleEndian(size.width, 2) + littleEndian(size.height, 2);
  const std::string gif = "GIF89a" + sides + "\0\0\0,\0\0\0\0"s + sides + "\0\2\1\x44\0;"s;
  for (const std::string& bytes : {jpegClaiming(size), pngOf(size, "x"), tiffClaiming(size),
                                   heicClaiming(size), bmp, gif, "P6 30000 20000 255 x"s}) {
    expectRefusal(bytes, "30000 x 20000 pixels, and the limit is 300 megapixels");
  }
  expectRefusal(pngOf({65'536, 1}, "x"), "the limit for a side is 65535");
  expectRefusal(pngOf({200'000'000, 1}, "x"), "PNG file is damaged");
}

TEST(Limits, TooLargeToUnpackInAnyFormat) {
  const cv::Size size(16'384, 16'384);
  const std::string webp = "RIFF\x16\0\0\0WEBPVP8L\x0A\0\0\0\x2F\xFD\x7F\xFF\x1F\0\0\0\0\0"s;
  for (const std::string& bytes : {jpegClaiming(size, {.progressive = true}),
                                   pngOf(size, "x", {.interlaced = true}), heicClaiming(size)}) {
    expectRefusal(bytes, "takes over 700 MB to unpack");
  }
  expectRefusal(tiffClaiming(size), "TIFF is damaged");
  // libvips asks for a WebP's memory as it reads the header.
  expectRefusal(webp, "not enough memory");
  EXPECT_EQ(refusalOf(webp), "unreadable_file.too_large_to_unpack");
}

TEST(Limits, WithinThemButBeyondTheMachine) {
  expectRefusal(jpegClaiming({16'000, 12'000}, {.progressive = true}), "not enough memory");
  expectRefusal(pngOf({16'000, 12'000}, "x", {.interlaced = true}), "not enough memory");
}

TEST(Limits, TooManyScansPagesOrBytes) {
  std::string jpeg = jpegClaiming({8000, 8000}, {.progressive = true});
  const size_t last_scan = jpeg.rfind("\xFF\xDA");
  const std::string scan = jpeg.substr(last_scan, jpeg.size() - 2 - last_scan);
  for (int i = 0; i < 990; ++i) jpeg.insert(last_scan, scan);
  expectRefusal(jpeg, "1000 passes, and the limit is 64");
  expectRefusal(pdfOf(std::vector(501, tinyPage())), "more pages than the limit of 500");
  expectRefusal(tiffOf(std::vector<cv::Mat>(501, noise({1, 1}))), "more pages than the limit of 500");

  const ScratchFolder scratch;
  std::filesystem::resize_file(scratch.write("photo", jpeg), (500 * kMegabyte) + 1);
  expectRefusal(scratch, "over the limit of 500 MB");
}

TEST(Limits, FarMoreDataThanPixels) {
  const std::string zeros(60'000'000, '\0');
  const ScratchFolder scratch;
  for (const std::string& bytes : {pngOf({1, 1}, zeros), pdfOf({{{1, 1}, deflated(zeros), 1}})}) {
    scratch.write("photo", bytes);
    EXPECT_THAT(scoreUnderCaps(scratch, 200, 3).out, HasSubstr("unknown_sheet"));
  }
}

TEST(Limits, TwoHundredMegapixelsAreReadInModestMemory) {
  const cv::Size size(16'320, 12'240);
  const cv::Vec3b color(30, 60, 200);
  const std::string jpeg =
      jpegOf(cv::Mat3b(1, size.width, color), {.orientation = 6, .repeats = size.height});
  const std::string png =
      pngOf(size, std::string(size_t{2041} * size.height, '\0'),
            {.bits = 1, .color_type = 3, .chunks_before = pngChunk("PLTE", "\xC8\x3C\x1E")});
  EXPECT_LE(errorOf(decodePhoto(jpeg), cv::Mat3b(4080, 3060, color)), 1);
  const ScratchFolder scratch;
  for (const std::string& bytes : {jpeg, png}) {
    scratch.write("photo", bytes);
    EXPECT_THAT(scoreUnderCaps(scratch, 250, 20).out, HasSubstr("unknown_sheet"));
  }
}

#endif

}  // namespace
}  // namespace sleuth
