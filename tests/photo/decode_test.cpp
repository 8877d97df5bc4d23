#include "vision/photo/decode.h"

#include <gmock/gmock.h>

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <opencv2/core.hpp>

#include "vision/photo/encode.h"
#include "vision/photo/orientation.h"

namespace sleuth {
namespace {

using namespace std::string_literals;

// No turn or mirroring leaves it the same, and its sides are no multiple of a block or a tile.
cv::Mat3b ramp() {
  cv::Mat3b image(75, 150);
  for (int y = 0; y < image.rows; ++y) {
    for (int x = 0; x < image.cols; ++x) image(y, x) = cv::Vec3b(x, 3 * y, 200);
  }
  return image;
}

std::string exifSegment(int orientation, bool big_endian) {
  const char value = static_cast<char>(orientation);
  return big_endian ? "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + value + "\0\0\0\0\0\0"s
                    : "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + value + "\0\0\0\0\0\0\0"s;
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

std::string savedByQt(const QImage& image, const char* format) {
  QBuffer buffer;
  image.save(&buffer, format);
  return buffer.data().toStdString();
}

std::string refusalOf(const std::string& bytes, const DecodeOptions& options = {}) {
  const Result<Photo> photo = decodePhoto(bytes, options);
  return photo ? "decoded" : photo.error().code;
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
  for (size_t length = 0; length < 26; ++length) EXPECT_EQ(exifOrientation(segment.substr(0, length)), 1);
  EXPECT_EQ(exifOrientation(exifSegment(9, true)), 1);
}

TEST(Decode, TransparencyLiesOverWhite) {
  QImage image(2, 1, QImage::Format_ARGB32);
  image.setPixel(0, 0, qRgba(0, 0, 0, 0));
  image.setPixel(1, 0, qRgba(255, 0, 0, 128));
  const cv::Mat3b bgr = decodePhoto(savedByQt(image, "png")).value().bgr;
  EXPECT_EQ(bgr(0, 0), cv::Vec3b::all(255));
  EXPECT_EQ(bgr(0, 1), cv::Vec3b(127, 127, 255));
}

TEST(Decode, ReadsOtherFormatsByTheirContent) {
  QImage image(8, 8, QImage::Format_RGB32);
  image.fill(qRgb(10, 20, 30));
  for (const char* format : {"bmp", "ppm"}) {
    EXPECT_EQ(decodePhoto(savedByQt(image, format)).value().bgr(7, 7), cv::Vec3b(30, 20, 10)) << format;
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
