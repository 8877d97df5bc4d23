#include <gmock/gmock.h>
#include <tiffio.h>

#include <map>

#include "platform/store/photo_file.h"
#include "tests/cli/run_sleuth.h"
#include "tests/photo/picture_files.h"
#include "tests/support/scratch_folder.h"

namespace sleuth {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

const cv::Mat3b kRedBlue = (cv::Mat3b(1, 2) << cv::Vec3b(0, 0, 255), cv::Vec3b(255, 0, 0));
const cv::Mat3b kWhitePink = (cv::Mat3b(1, 2) << cv::Vec3b(255, 255, 255), cv::Vec3b(127, 127, 255));
const cv::Mat4b kClearAndHalfRed = (cv::Mat4b(1, 2) << cv::Vec4b(0, 0, 0, 0), cv::Vec4b(255, 0, 0, 128));
// A red pixel and a blue one.
const std::string kGif = "GIF89a\2\0\1\0\x80\0\0\xFF\0\0\0\0\xFF,\0\0\0\0\2\0\1\0\0\2\2\x44\x0A\0;"s;

std::string bmpOf(int height, int bits, int compression, const std::string& palette,
                  const std::string& pixels) {
  const size_t start = 54 + palette.size();
  return "BM" + littleEndian(start + pixels.size(), 8) + littleEndian(start, 4) + littleEndian(40, 4) +
         littleEndian(2, 4) + littleEndian(height, 4) + littleEndian(1, 2) + littleEndian(bits, 2) +
         littleEndian(compression, 4) + littleEndian(pixels.size(), 4) + littleEndian(0, 8) +
         littleEndian(palette.size() / 4, 8) + palette + pixels;
}

PdfPage scanOf(const cv::Mat3b& bgr, double dpi = 300) {
  return {bgr.size(), deflated(bytesOf(rgbOf(bgr))), dpi};
}

TEST(Formats, AllFollowTheirOrientationTag) {
  const cv::Mat3b rgb = rgbOf(ramp());
  for (int tag = 1; tag <= 8; ++tag) {
    SCOPED_TRACE(tag);
    const cv::Mat3b upright = shown(ramp(), tag);
    EXPECT_LE(errorOf(decodePhoto(jpegOf(ramp(), {.orientation = tag})), upright), 6);
    EXPECT_EQ(errorOf(decodePhoto(
                          pngOf(rgb.size(), pngRows(rgb), {.chunks_before = pngChunk("eXIf", exifOf(tag))})),
                      upright),
              0);
    EXPECT_EQ(errorOf(decodePhoto(tiffOf({rgb}, {.orientation = tag})), upright), 0);
    EXPECT_EQ(errorOf(decodePhoto(tiffOf({rgb}, {.orientation = tag, .tiled = true})), upright), 0);
    EXPECT_EQ(errorOf(decodePhoto(webpOf(ramp(), tag)), upright), 0);
    EXPECT_EQ(errorOf(decodePhoto(jxlOf(ramp(), tag)), upright), 0);
  }
}

TEST(Formats, NoneIsDecodedWhenHalfSent) {
  const cv::Mat3b picture = noise({64, 64});
  const std::map<std::string, std::string> files = {{"JPEG", jpegOf(picture, {.restart_blocks = 1})},
                                                    {"progressive", jpegOf(picture, {.progressive = true})},
                                                    {"PNG", savedByQt(picture, "png")},
                                                    {"TIFF", tiffOf({picture, picture})},
                                                    {"tiles", tiffOf({picture}, {.tiled = true})},
                                                    {"WebP", webpOf(picture)},
                                                    {"HEIC", heicOf(picture)},
                                                    {"JPEG XL", jxlOf(picture)},
                                                    {"PDF", pdfOf({scanOf(picture), scanOf(picture)})},
                                                    {"BMP", savedByQt(picture, "bmp")},
                                                    {"PNM", savedByQt(picture, "ppm")},
                                                    {"GIF", kGif}};
  for (const auto& [name, whole] : files) {
    ASSERT_EQ(refusalOf(whole), "decoded") << name;
    for (size_t length = whole.size() - 1; length > 0;
         length -= 1 + ((whole.size() - length) / 50 % length)) {
      EXPECT_THAT(refusalOf(whole.substr(0, length)), HasSubstr("unreadable_file.")) << name << " " << length;
    }
  }
}

TEST(Formats, NoneThatIsCompressedIsDecodedWhenItsEndWasNeverWritten) {
  const cv::Mat3b picture = noise({64, 64});
  for (std::string bytes : {jpegOf(picture), savedByQt(picture, "png"), tiffOf({picture}), webpOf(picture),
                            heicOf(picture), pdfOf({scanOf(picture)})}) {
    std::fill(bytes.begin() + (std::ssize(bytes) / 2), bytes.end(), '\0');
    EXPECT_THAT(refusalOf(bytes), HasSubstr("unreadable_file.")) << bytes.substr(0, 12);
  }
}

TEST(Png, AnyDepthPaletteOrInterlacing) {
  const std::string palette = pngChunk("PLTE", "\xFF\0\0\0\0\xFF"s);
  EXPECT_EQ(
      errorOf(decodePhoto(pngOf({2, 1}, "\0\x40"s, {.bits = 1, .color_type = 3, .chunks_before = palette})),
              kRedBlue),
      0);
  EXPECT_EQ(
      errorOf(decodePhoto(pngOf(
                  {2, 1}, "\0\x10"s,
                  {.bits = 4, .color_type = 3, .chunks_before = palette + pngChunk("tRNS", "\x80\0"s)})),
              kWhitePink),
      0);
  EXPECT_EQ(errorOf(decodePhoto(pngOf({2, 1}, "\0\xFF\0\0\0\0\0\xFF"s, {.interlaced = true})), kRedBlue), 0);
  EXPECT_EQ(decodePhoto(pngOf({1, 1}, "\0\x10\x00\x20\x20\xFF\xFF"s, {.bits = 16})).value().bgr(0, 0),
            cv::Vec3b(255, 32, 16));
  EXPECT_EQ(decodePhoto(pngOf({1, 1}, "\0\0\0\x80\x80"s, {.bits = 16, .color_type = 4})).value().bgr(0, 0),
            cv::Vec3b::all(127));
}

TEST(Png, AChangedByteIsRefused) {
  std::string png = savedByQt(noise({64, 64}), "png");
  png[png.size() - 100] ^= 1;
  EXPECT_EQ(refusalOf(png), "unreadable_file.damaged");
}

TEST(Tiff, AnyDepthOrCompression) {
  for (const auto& [depth, scale] : {std::pair{CV_8U, 1.0}, {CV_16U, 257.0}, {CV_32F, 1 / 255.0}}) {
    cv::Mat samples;
    rgbOf(ramp()).convertTo(samples, depth, scale);
    for (const int compression : {COMPRESSION_NONE, COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE}) {
      EXPECT_EQ(errorOf(decodePhoto(tiffOf({samples}, {.compression = compression})), ramp()), 0) << depth;
    }
  }
  EXPECT_LE(errorOf(decodePhoto(tiffOf({rgbOf(ramp())}, {.compression = COMPRESSION_JPEG})), ramp()), 6);
}

TEST(Tiff, ThirtyTwoBitsAreReadAndTwelveRefused) {
  const cv::Mat3b greys = (cv::Mat3b(1, 2) << cv::Vec3b::all(0x12), cv::Vec3b::all(0x45));
  const auto grey_tiff = [](int bits, const std::string& samples) {
    std::string tiff =
        "II*\0\x10\0\0\0"s + samples + std::string(8 - samples.size(), '\0') + littleEndian(6, 2);
    for (const auto& [tag, value] :
         {std::pair{256, 2}, {257, 1}, {258, bits}, {262, 1}, {273, 8}, {279, bits / 4}}) {
      tiff += littleEndian(tag, 2) + "\4\0\1\0\0\0"s + littleEndian(value, 4);
    }
    return tiff + littleEndian(0, 4);
  };
  EXPECT_EQ(refusalOf(grey_tiff(12, "\x12\x34\x56")), "unreadable_file.tiff");
  EXPECT_EQ(errorOf(decodePhoto(grey_tiff(32, "...\x12...\x45")), greys), 0);
}

TEST(Tiff, PaletteGreyInksAndAlpha) {
  const cv::Mat1b indices = (cv::Mat1b(1, 2) << 255, 0);
  EXPECT_EQ(errorOf(decodePhoto(tiffOf({indices}, {.photometric = PHOTOMETRIC_PALETTE})), kRedBlue), 0);
  const cv::Mat1b grey(50, 9, 55);
  EXPECT_EQ(decodePhoto(tiffOf({grey}, {.photometric = PHOTOMETRIC_MINISBLACK})).value().bgr(49, 8),
            cv::Vec3b::all(55));
  EXPECT_EQ(decodePhoto(tiffOf({grey}, {.photometric = PHOTOMETRIC_MINISWHITE})).value().bgr(49, 8),
            cv::Vec3b::all(200));
  const cv::Mat4b inks = (cv::Mat4b(1, 2) << cv::Vec4b(0, 255, 255, 0), cv::Vec4b(255, 255, 0, 0));
  EXPECT_EQ(errorOf(decodePhoto(tiffOf({inks}, {.photometric = PHOTOMETRIC_SEPARATED})), kRedBlue), 0);
  EXPECT_EQ(errorOf(decodePhoto(tiffOf({kClearAndHalfRed})), kWhitePink), 0);
  EXPECT_EQ(errorOf(decodePhoto(tiffOf({kClearAndHalfRed}, {.tiled = true})), kWhitePink), 0);
}

TEST(Tiff, PagesAreCountedWithoutThumbnails) {
  const std::string tiff =
      tiffOf({rgbOf(ramp()), noise({4, 4}), rgbOf(kRedBlue)}, {.second_is_thumbnail = true});
  const PhotoPages pages = PhotoPages::open(tiff).value();
  EXPECT_EQ(pages.count(), 2);
  EXPECT_EQ(errorOf(pages.decode(1), kRedBlue), 0);
  EXPECT_EQ(errorOf(pages.decode(0), ramp()), 0);
  EXPECT_EQ(pages.decode(2).error().code, "unreadable_file.no_such_page");
  EXPECT_EQ(refusalOf(tiff, {.max_pages = 1}), "unreadable_file.too_many_pages");
}

TEST(Webp, TransparencyLiesOverWhiteAndALargeOneShrinks) {
  const cv::Mat4b bgra = (cv::Mat4b(1, 2) << cv::Vec4b(0, 0, 0, 0), cv::Vec4b(0, 0, 255, 128));
  EXPECT_EQ(errorOf(decodePhoto(webpOf(bgra)), kWhitePink), 0);
  const cv::Vec3b color(9, 99, 199);
  EXPECT_LE(
      errorOf(decodePhoto(webpOf(cv::Mat3b(40, 80, color)), {.max_pixels = 800}), cv::Mat3b(20, 40, color)),
      1);
}

TEST(Bmp, AnyDepthPaletteOrRunLengths) {
  const std::string palette = "\0\0\xFF\0\xFF\0\0\0"s;
  EXPECT_EQ(errorOf(decodePhoto(bmpOf(1, 1, 0, palette, "\x40\0\0\0"s)), kRedBlue), 0);
  EXPECT_EQ(errorOf(decodePhoto(bmpOf(1, 8, 1, palette, "\1\0\1\1\0\1"s)), kRedBlue), 0);
  // Five bits a channel make steps of 8.
  EXPECT_LT(errorOf(decodePhoto(bmpOf(1, 16, 0, "", "\0\x7C\x1F\0"s)), kRedBlue), 8);
  EXPECT_EQ(errorOf(decodePhoto(bmpOf(-1, 32, 0, "", palette)), kRedBlue), 0);
  EXPECT_EQ(errorOf(decodePhoto(savedByQt(ramp(), "bmp")), ramp()), 0);
}

TEST(Gif, KeepsItsColours) { EXPECT_EQ(errorOf(decodePhoto(kGif), kRedBlue), 0); }

TEST(Heic, EightAndTenBitsTurnedUpright) {
  const cv::Mat3b stored = ramp()({0, 0, 144, 72}).clone();
  for (const int bits : {8, 10}) {
    for (const int tag : {1, 3, 6, 8}) {
      EXPECT_LE(errorOf(decodePhoto(heicOf(stored, {.bits = bits, .orientation = tag})), shown(stored, tag)),
                6)
          << bits << " " << tag;
    }
  }
}

TEST(Heic, OpensWhenItsMetadataRefersToSeveralItemsAsOnIos18) {
  const cv::Mat3b picture = ramp()({0, 0, 128, 64}).clone();
  std::string heic = heicOf(picture, {.exif_items = 2});
  // Two references with one target become one with two, and a filler, so that nothing else moves.
  const std::string two =
      "\0\0\0\x0E"
      "cdsc\0\2\0\1\0\1\0\0\0\x0E"
      "cdsc\0\3\0\1\0\1"s;
  heic.replace(heic.find(two), two.size(),
               "\0\0\0\x10"
               "cdsc\0\2\0\2\0\1\0\3\0\0\0\x0C"
               "free\0\3\0\0"s);
  EXPECT_LE(errorOf(decodePhoto(heic), picture), 6);
}

TEST(Pnm, AnyDepth) {
  EXPECT_EQ(errorOf(decodePhoto("P3 2 1 15 15 0 0 0 0 15\n"), kRedBlue), 0);
  EXPECT_EQ(errorOf(decodePhoto("P6 2 1 1023 \3\xFF\0\0\0\0\0\0\0\0\3\xFF"s), kRedBlue), 0);
  EXPECT_EQ(decodePhoto("P4 2 1 \x80").value().bgr(0, 1), cv::Vec3b::all(255));
}

TEST(Formats, NoOtherThatLibvipsKnowsIsRead) {
  for (const char* file :
       {R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>)", "2 1\n0 255\n"})
    EXPECT_EQ(refusalOf(file), "unreadable_file.not_a_picture");
}

TEST(Heic, OneThatCannotBeDecodedNamesThePhonesSetting) {
  std::string heic = heicOf(ramp());
  heic.replace(heic.find("hvcC"), 4, "what");
  EXPECT_THAT(textOf(decodePhoto(heic).error()), HasSubstr("Formats > Most Compatible"));
}

TEST(Pdf, EachPageGivesAScanOf300DotsAnInchPixelForPixel) {
  const cv::Mat3b first = noise({620, 877});
  const cv::Mat3b second = noise({901, 640});
  const std::string jpeg = jpegOf(noise({700, 700}), {.full_chroma = true});
  PdfPage turned = scanOf(second);
  turned.turn_degrees = 90;
  const std::string pdf = pdfOf({scanOf(first), scanOf(second), {{700, 700}, jpeg, 300}, turned});
  const PhotoPages pages = PhotoPages::open(pdf).value();
  ASSERT_EQ(pages.count(), 4);
  EXPECT_EQ(errorOf(pages.decode(0), first), 0);
  EXPECT_EQ(errorOf(pages.decode(1), second), 0);
  EXPECT_EQ(errorOf(pages.decode(2), decodePhoto(jpeg).value().bgr), 0);
  EXPECT_EQ(errorOf(pages.decode(3), shown(second, 6)), 0);
}

TEST(Pdf, ADrawnPageHas300DotsAnInch) {
  PdfPage page = scanOf(noise({20, 10}), 10);
  page.content = "1 0 0 rg 0 0 72 72 re f";
  const cv::Mat3b bgr = decodePhoto(pdfOf({page})).value().bgr;
  ASSERT_EQ(bgr.size(), cv::Size(600, 300));
  EXPECT_EQ(bgr(150, 290), cv::Vec3b(0, 0, 255));
  EXPECT_EQ(bgr(150, 310), cv::Vec3b::all(255));
}

TEST(Pdf, ALargePageIsDrawnSmaller) {
  const Photo photo = decodePhoto(pdfOf({scanOf(noise({20, 10}), 0.2)}), {.max_pixels = 20'000}).value();
  EXPECT_EQ(photo.bgr.size(), cv::Size(200, 100));
}

TEST(Pdf, WhatPopplerRepairsIsReadAndWhatItCannotIsRefused) {
  const cv::Mat3b picture = noise({600, 600});
  PdfPage page = scanOf(picture);
  page.content = "q 144 0 0 144 0 0 cm /Scan Do Q Q";
  EXPECT_EQ(errorOf(decodePhoto(pdfOf({page})), picture), 0);
  EXPECT_EQ(errorOf(decodePhoto("Scanned\n" + pdfOf({page})), picture), 0);
  EXPECT_EQ(refusalOf("%PDF-1.4\nnothing\n%%EOF"), "unreadable_file.damaged");
}

// Poppler draws what there is of a scan, and says nothing.
TEST(Pdf, ADamagedScanIsNotScored) {
  const ScratchFolder scratch;
  const std::string jpeg = readFile("samples/manor-1.jpg", 10 * kMegabyte).value();
  const cv::Size size = decodePhoto(jpeg).value().bgr.size();
  const auto exit_code_of = [&](const std::string& scan) {
    scratch.write("scan.pdf", pdfOf({{size, scan}}));
    return runSleuth(scratch, "score scan.pdf").exit_code;
  };
  EXPECT_EQ(exit_code_of(jpeg), 0);
  EXPECT_EQ(exit_code_of(jpeg.substr(0, jpeg.size() / 2)), 1);
  EXPECT_EQ(exit_code_of(std::string(jpeg).erase(jpeg.size() / 2, 5000)), 1);
}

TEST(Pdf, ALockedOneAsksForACopyWithoutAPassword) {
  const std::string key(64, 'a');
  const std::string lock = "<< /Filter /Standard /V 1 /R 2 /P -4 /O <" + key + "> /U <" + key + "> >>";
  EXPECT_EQ(refusalOf(pdfOf({scanOf(ramp())}, {lock}, "/Encrypt 3 0 R /ID [<01> <01>]")),
            "unreadable_file.locked");
}

TEST(PhotoFile, ReadsPagesUnderAnyNameAndNamesTheBadOne) {
  const ScratchFolder scratch;
  const cv::Mat3b picture = noise({64, 64});
  std::string tiff = tiffOf({rgbOf(ramp()), picture});
  tiff.replace(tiff.size() - 5000, 2000, 2000, '\xFF');
  const PhotoFile file = PhotoFile::open(scratch.write("部屋 1.jpg", tiff)).value();
  EXPECT_EQ(file.pageCount(), 2);
  EXPECT_EQ(errorOf(file.decode(0), ramp()), 0);
  EXPECT_THAT(textOf(file.decode(1).error()), HasSubstr("部屋 1.jpg, page 2: This TIFF is damaged"));
}

}  // namespace
}  // namespace sleuth
