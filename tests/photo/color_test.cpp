#include <gmock/gmock.h>
#include <lcms2.h>

#include "platform/pictures/color_profile.h"
#include "tests/photo/picture_files.h"

namespace sleuth {
namespace {

using namespace std::string_literals;

std::string displayP3() { return profileOf({0.68, 0.32}, {0.265, 0.69}); }
std::string adobeRgb() { return profileOf({0.64, 0.33}, {0.21, 0.71}, 563 / 256.0); }

std::string savedAndClosed(cmsHPROFILE profile) {
  cmsUInt32Number size = 0;
  cmsSaveProfileToMem(profile, nullptr, &size);
  std::string bytes(size, '\0');
  cmsSaveProfileToMem(profile, bytes.data(), &size);
  cmsCloseProfile(profile);
  return bytes;
}

// A table by which a full first channel and nothing else is neutral grey of L* 50, and all else is white or
// black.
std::string tableProfile(cmsColorSpaceSignature space, int channels) {
  cmsHPROFILE profile = cmsCreateProfilePlaceholder(nullptr);
  cmsSetProfileVersion(profile, 4.3);
  cmsSetDeviceClass(profile, cmsSigInputClass);
  cmsSetColorSpace(profile, space);
  cmsSetPCS(profile, cmsSigLabData);
  std::vector<cmsUInt16Number> lab;
  for (int corner = 0; corner < 1 << channels; ++corner) {
    const bool white = corner == (channels == 4 ? 0 : 7);
    const cmsUInt16Number lightness = corner == 1 << (channels - 1) ? 0x8000 : (white ? 0xFFFF : 0);
    lab.insert(lab.end(), {lightness, 0x8080, 0x8080});
  }
  cmsPipeline* table = cmsPipelineAlloc(nullptr, channels, 3);
  cmsPipelineInsertStage(table, cmsAT_END, cmsStageAllocToneCurves(nullptr, channels, nullptr));
  cmsPipelineInsertStage(table, cmsAT_END, cmsStageAllocCLut16bit(nullptr, 2, channels, 3, lab.data()));
  cmsPipelineInsertStage(table, cmsAT_END, cmsStageAllocToneCurves(nullptr, 3, nullptr));
  cmsWriteTag(profile, cmsSigAToB0Tag, table);
  cmsPipelineFree(table);
  return savedAndClosed(profile);
}

cv::Mat3b flat(const cv::Vec3b& bgr) { return cv::Mat3b(64, 64).setTo(bgr); }

TEST(Color, TheFastPathIsWithinOneLevelOfLittleCms) {
  for (const std::string& profile : {displayP3(), adobeRgb()}) {
    cv::Mat3b ours = noise({400, 400});
    cv::Mat3b exact(ours.size());
    cmsHPROFILE from = cmsOpenProfileFromMem(profile.data(), profile.size());
    cmsHPROFILE to = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform = cmsCreateTransform(from, TYPE_BGR_8, to, TYPE_BGR_8,
                                                 INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_NOOPTIMIZE);
    cmsDoTransform(transform, ours.data, exact.data, ours.total());
    cmsDeleteTransform(transform);
    cmsCloseProfile(from);
    cmsCloseProfile(to);
    ColorConverter(profile, false).convert(ours, ours);
    EXPECT_LE(cv::norm(ours, exact, cv::NORM_INF), 1);
  }
}

TEST(Color, EveryFormatsProfileIsApplied) {
  // sRGB's (200, 60, 40), by the matrix from sRGB to Display P3.
  const cv::Mat3b stored = flat({51, 71, 185});
  const cv::Mat3b srgb = flat({40, 60, 200});
  const std::string profile = displayP3();
  const std::string chunk = pngChunk("iCCP", "P3\0\0"s + deflated(profile));
  EXPECT_LE(errorOf(decodePhoto(jpegOf(stored, {.profile = profile})), srgb), 3);
  EXPECT_LE(errorOf(decodePhoto(jpegOf(stored, {.orientation = 6, .profile = profile})), srgb), 3);
  EXPECT_LE(
      errorOf(decodePhoto(pngOf(stored.size(), pngRows(rgbOf(stored)), {.chunks_before = chunk})), srgb), 1);
  EXPECT_LE(errorOf(decodePhoto(tiffOf({rgbOf(stored)}, {.profile = profile})), srgb), 1);
  EXPECT_LE(errorOf(decodePhoto(webpOf(stored, 1, profile)), srgb), 1);
  EXPECT_LE(errorOf(decodePhoto(heicOf(stored, {.profile = profile})), srgb), 3);
  EXPECT_LE(errorOf(decodePhoto(heicOf(stored, {.bits = 10, .states_display_p3 = true})), srgb), 3);
}

TEST(Color, APngsGammaIsApplied) {
  const auto grey_at = [](int gamma) {
    const std::string png =
        pngOf({1, 1}, "\0\x37\x37\x37"s, {.chunks_before = pngChunk("gAMA", bigEndian(gamma, 4))});
    return decodePhoto(png).value().bgr(0, 0);
  };
  EXPECT_EQ(grey_at(100'000), cv::Vec3b::all(127));  // 255 x (0x37 / 255) ^ (1 / 2.2)
  EXPECT_EQ(grey_at(45'455), cv::Vec3b::all(0x37));
}

TEST(Color, ProfilesThatAreTablesAreApplied) {
  const cv::Mat3b grey = flat(cv::Vec3b::all(119));
  const std::string press = tableProfile(cmsSigCmykData, 4);
  const cv::Mat4b cyan(64, 64, {0, 255, 255, 255});
  EXPECT_LE(errorOf(decodePhoto(jpegOf(cyan, {.profile = press})), grey), 2);
  EXPECT_LE(errorOf(decodePhoto(jpegOf(cyan, {.ycck = true, .profile = press})), grey), 2);
  EXPECT_LE(errorOf(decodePhoto(tiffOf({cv::Mat(~cyan)}, {.photometric = 5, .profile = press})), grey), 2);
  EXPECT_LE(errorOf(decodePhoto(webpOf(flat({0, 0, 255}), 1, tableProfile(cmsSigRgbData, 3))), grey), 2);
}

TEST(Color, SrgbCostsNothingAndAProfileThatDoesNotFitIsIgnored) {
  EXPECT_TRUE(ColorConverter(displayP3(), false).changesRgb());
  for (const std::string& profile :
       {savedAndClosed(cmsCreate_sRGBProfile()), profileOf(), displayP3().substr(0, 200),
        tableProfile(cmsSigCmykData, 4), "nonsense"s}) {
    EXPECT_FALSE(ColorConverter(profile, false).changesRgb());
  }
}

}  // namespace
}  // namespace sleuth
