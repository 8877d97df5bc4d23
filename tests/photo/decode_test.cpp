#include "platform/pictures/decode.h"

#include <gmock/gmock.h>

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <opencv2/imgproc.hpp>

#include "platform/pictures/encode.h"
#include "tests/photo/picture_files.h"

namespace sleuth {
namespace {

using namespace std::string_literals;

std::string exifSegment(int orientation, bool big_endian) {
  return "Exif\0\0"s + exifOf(orientation, big_endian);
}

std::string withSegment(std::string jpeg, const std::string& segment) {
  return jpeg.insert(2, "\xFF\xE1\0"s + static_cast<char>(segment.size() + 2) + segment);
}

cv::Mat3b asQtSeesIt(const std::string& bytes) {
  QByteArray data = QByteArray::fromStdString(bytes);
  QBuffer buffer(&data);
  QImageReader reader(&buffer);
  reader.setAutoTransform(true);
  QImage image = reader.read().convertToFormat(QImage::Format_BGR888);
  return cv::Mat(image.height(), image.width(), CV_8UC3, image.bits(), image.bytesPerLine()).clone();
}

std::string bytesOfImage(const QImage& image, const char* format) {
  QBuffer buffer;
  image.save(&buffer, format);
  return buffer.data().toStdString();
}

TEST(Decode, APngComesBackExactly) {
  EXPECT_EQ(cv::norm(decodePhoto(encodePng(ramp())).value().bgr, ramp(), cv::NORM_INF), 0);
}

TEST(Decode, AJpegKeepsItsColours) {
  EXPECT_LE(cv::norm(decodePhoto(encodeJpeg(ramp(), 95)).value().bgr, ramp(), cv::NORM_INF), 6);
}

TEST(Decode, GreyBecomesThreeChannels) {
  const cv::Mat1b grey(16, 16, 80);
  EXPECT_EQ(decodePhoto(encodeJpeg(grey)).value().bgr(3, 3), cv::Vec3b::all(80));
  EXPECT_EQ(decodePhoto(encodePng(grey)).value().bgr(3, 3), cv::Vec3b::all(80));
}

TEST(Decode, TurnsAllEightOrientationsAsQtDoes) {
  for (int orientation = 1; orientation <= 8; ++orientation) {
    for (const bool big_endian : {false, true}) {
      const std::string jpeg = withSegment(encodeJpeg(ramp(), 95), exifSegment(orientation, big_endian));
      const cv::Mat3b ours = decodePhoto(jpeg).value().bgr;
      ASSERT_EQ(ours.size(), orientation >= 5 ? cv::Size(75, 150) : cv::Size(150, 75));
      EXPECT_LE(cv::norm(ours, asQtSeesIt(jpeg), cv::NORM_INF), 2) << orientation;
    }
  }
}

TEST(Decode, DamagedExifLeavesThePictureAsStored) {
  const std::string segment = exifSegment(6, true);
  const auto size_with = [](const std::string& exif) {
    return decodePhoto(withSegment(encodeJpeg(ramp()), exif)).value().bgr.size();
  };
  for (size_t length = 0; length < 26; ++length)
    EXPECT_EQ(size_with(segment.substr(0, length)), ramp().size());
  EXPECT_EQ(size_with(exifSegment(9, true)), ramp().size());
}

TEST(Decode, TransparencyLiesOverWhite) {
  QImage image(2, 1, QImage::Format_ARGB32);
  image.setPixel(0, 0, qRgba(0, 0, 0, 0));
  image.setPixel(1, 0, qRgba(255, 0, 0, 128));
  const cv::Mat3b bgr = decodePhoto(bytesOfImage(image, "png")).value().bgr;
  EXPECT_EQ(bgr(0, 0), cv::Vec3b::all(255));
  EXPECT_EQ(bgr(0, 1), cv::Vec3b(127, 127, 255));
}

TEST(Decode, ReadsOtherFormatsByTheirContent) {
  QImage image(8, 8, QImage::Format_RGB32);
  image.fill(qRgb(10, 20, 30));
  for (const char* format : {"bmp", "ppm"}) {
    EXPECT_EQ(decodePhoto(bytesOfImage(image, format)).value().bgr(7, 7), cv::Vec3b(30, 20, 10)) << format;
  }
}

TEST(Decode, RefusesAFileCutShortAnywhere) {
  for (const std::string& whole : {encodeJpeg(ramp()), encodePng(ramp())}) {
    for (size_t length = 0; length + 20 < whole.size(); length += 13) {
      EXPECT_THAT(refusalOf(whole.substr(0, length)), testing::StartsWith("unreadable_file.")) << length;
    }
  }
}

TEST(Decode, RefusesAJpegThatWasClosedEarly) {
  const std::string whole = encodeJpeg(ramp());
  EXPECT_EQ(refusalOf(whole.substr(0, whole.size() - 300)), "unreadable_file.cut_short");
  EXPECT_EQ(refusalOf(whole.substr(0, whole.size() - 300) + "\xFF\xD9"), "unreadable_file.damaged_jpeg");
}

TEST(Decode, IgnoresAVideoAfterTheJpeg) {
  EXPECT_EQ(refusalOf(encodeJpeg(ramp()) + "....ftypmp42"), "decoded");
}

TEST(Jpeg, ProgressiveGivesTheSamePixels) {
  EXPECT_EQ(
      errorOf(decodePhoto(jpegOf(ramp(), {.progressive = true})), decodePhoto(jpegOf(ramp())).value().bgr),
      0);
}

TEST(Jpeg, InksWithoutAProfileAreTakenAsIdeal) {
  const cv::Mat4b inks(20, 20, {255, 100, 50, 204});
  for (const bool ycck : {false, true}) {
    EXPECT_LE(errorOf(decodePhoto(jpegOf(inks, {.ycck = ycck})), cv::Mat3b(20, 20, {40, 80, 204})), 2)
        << ycck;
  }
}

TEST(Jpeg, TwoCoresGiveTheSamePixelsAsOne) {
  const cv::Mat3b picture = noise({1001, 763});
  for (const unsigned restart_blocks : {0, 1, 5, 63, 126}) {
    for (const bool full_chroma : {false, true}) {
      const std::string jpeg = jpegOf(
          picture,
          {.full_chroma = full_chroma, .restart_blocks = restart_blocks, .orientation = full_chroma ? 1 : 6});
      for (const std::int64_t max_pixels : {1'000'000, 600'000}) {
        const Photo alone = decodePhoto(jpeg, {.max_pixels = max_pixels, .use_second_core = false}).value();
        EXPECT_EQ(errorOf(decodePhoto(jpeg, {.max_pixels = max_pixels}), alone.bgr), 0) << restart_blocks;
      }
    }
  }
}

TEST(Jpeg, AGapInEitherHalfIsRefused) {
  const std::string whole = jpegOf(noise({1001, 763}), {.restart_blocks = 63});
  for (const size_t quarter : {1, 3}) {
    const size_t marker = whole.find("\xFF\xD3", whole.size() * quarter / 4);
    EXPECT_EQ(refusalOf(std::string(whole).erase(marker - 2000, 2000)), "unreadable_file.damaged_jpeg");
  }
}

TEST(Decode, ShrinkingLeavesNoSeamsBetweenStrips) {
  cv::Mat3b slope(1000, 800);
  for (int y = 0; y < slope.rows; ++y) slope.row(y).setTo(cv::Scalar(y / 4.0, 250 - (y / 4.0), 9));
  const std::string png =
      pngOf(slope.size(), pngRows(rgbOf(slope)), {.chunks_before = pngChunk("eXIf", exifOf(6))});
  cv::Mat3b expected;
  cv::resize(slope, expected, {489, 612}, 0, 0, cv::INTER_AREA);
  EXPECT_LE(errorOf(decodePhoto(png, {.max_pixels = 300'000}), shown(expected, 6)), 1);
}

TEST(Decode, RefusesAVideo) {
  EXPECT_EQ(refusalOf("\0\0\0\x10"s + "ftypqt  ...."), "unreadable_file.not_a_picture");
}

TEST(Decode, RefusesWhatIsNoPicture) { EXPECT_EQ(refusalOf("Dear diary"), "unreadable_file.not_a_picture"); }

TEST(Decode, ShrinksALargePictureAndRefusesAHugeOne) {
  for (const std::string& bytes : {encodeJpeg(ramp()), encodePng(ramp())}) {
    const cv::Mat3b small = decodePhoto(bytes, {.max_pixels = 3000}).value().bgr;
    EXPECT_THAT(small.total(), testing::AllOf(testing::Gt(2500), testing::Le(3000)));
    EXPECT_EQ(refusalOf(bytes, {.max_file_pixels = 3000}), "unreadable_file.too_many_pixels");
  }
}

}  // namespace
}  // namespace sleuth
