#include "platform/pictures/shareable.h"

#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

#include "platform/pictures/encode.h"
#include "tests/photo/picture_files.h"

namespace sleuth {
namespace {

using namespace std::string_literals;

std::string segment(char marker, const std::string& body) {
  return "\xFF"s + marker + bigEndian(body.size() + 2, 2) + body;
}

TEST(Shareable, KeepsPixelsAndWayUpAndNothingElse) {
  const cv::Mat3b image = noise({64, 40});
  const std::string linear = profileOf({0.64, 0.33}, {0.30, 0.60}, 1);
  const auto tagged = [](std::string jpeg) {
    return jpeg.insert(2, segment('\xE1', "Exif\0\0"s + exifOf(6) + "SECRET") +
                              segment('\xE1', "http://ns.adobe.com/xap/1.0/\0SECRET"s) +
                              segment('\xFE', "SECRET") + segment('\xE2', "MPF\0SECRET"s)) +
           "ftypmp42SECRET";
  };
  const auto png_with = [&](const std::string& chunk) {
    return pngOf(image.size(), pngRows(image), {.chunks_before = chunk}) + "SECRET";
  };
  for (const std::string& file :
       {tagged(jpegOf(image)), tagged(jpegOf(image, {.profile = linear})),
        tagged(jpegOf(image, {.progressive = true})), tagged(encodeJpeg(cv::Mat1b(9, 9, 70))),
        tagged(jpegOf(cv::Mat4b(20, 20, {255, 100, 50, 204}), {.ycck = true})),
        png_with(pngChunk("tEXt", "Place\0SECRET"s)), png_with(pngChunk("eXIf", exifOf(6) + "SECRET")),
        png_with(pngChunk("iCCP", "SECRET\0\0"s + deflated(linear))),
        "P6\n#SECRET\n64 40\n255\n" + bytesOf(image)}) {
    const Photo photo = decodePhoto(file).value();
    const std::string bare = withoutMetadata(file, photo);
    EXPECT_EQ(bare.find("SECRET"), std::string::npos);
    EXPECT_EQ(errorOf(decodePhoto(bare), photo.bgr), 0);
    EXPECT_EQ(bare.starts_with("\xFF\xD8"), file.starts_with("\xFF\xD8"));
    EXPECT_TRUE(withoutMetadata(bare, photo) == bare) << "An import would not know it again";
  }
}

TEST(Shareable, ARegionKeepsItsPixelsAndNothingFarFromIt) {
  const cv::Mat3b image = noise({501, 403});
  std::vector<std::string> files{encodePng(image), jpegOf(image, {.full_chroma = true})};
  for (int tag = 1; tag <= 8; ++tag) files.push_back(jpegOf(image, {.orientation = tag}));
  for (const std::string& file : files) {
    for (const DecodeOptions options : {DecodeOptions{}, {.max_pixels = 120'000}}) {
      const Photo photo = decodePhoto(file, options).value();
      const std::string region = onlyRegion(file, photo, {{-30, 48}, {191, 15}, {160, 207}, {64, 175}});
      EXPECT_EQ(region.substr(0, 2), file.substr(0, 2));
      cv::Mat1b within = cv::Mat1b::zeros(photo.bgr.size());
      cv::fillConvexPoly(within, std::vector<cv::Point>{{-30, 48}, {191, 15}, {160, 207}, {64, 175}}, 255);
      cv::Mat1f distance_px;
      cv::distanceTransform(~within, distance_px, cv::DIST_C, 3);
      const cv::Mat3b kept = decodePhoto(region, options).value().bgr;
      EXPECT_EQ(cv::norm(kept, photo.bgr, cv::NORM_INF, within), 0);
      EXPECT_EQ(cv::norm(kept, cv::Mat3b(kept.size(), cv::Vec3b::all(128)), cv::NORM_INF, distance_px > 48),
                0);
    }
  }
}

}  // namespace
}  // namespace sleuth
