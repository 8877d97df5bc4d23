#include "platform/pictures/color_profile.h"

#include <lcms2.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <opencv2/core.hpp>

namespace sleuth {
namespace {

constexpr int kLevels = 256;

struct CloseProfile {
  void operator()(void* profile) const { cmsCloseProfile(profile); }
};
using Profile = std::unique_ptr<void, CloseProfile>;

double srgbOfLight(double light) {
  return light <= 0.0031308 ? 12.92 * light : (1.055 * std::pow(light, 1 / 2.4)) - 0.055;
}

// XYZ from linear blue, green and red. Zero if the profile lacks one.
cv::Matx33d colorantsOf(const Profile& profile) {
  constexpr std::array kTags = {cmsSigBlueColorantTag, cmsSigGreenColorantTag, cmsSigRedColorantTag};
  cv::Matx33d colorants;
  for (int c = 0; c < 3; ++c) {
    const auto* xyz = static_cast<const cmsCIEXYZ*>(cmsReadTag(profile.get(), kTags[c]));
    if (xyz == nullptr) return {};
    colorants(0, c) = xyz->X;
    colorants(1, c) = xyz->Y;
    colorants(2, c) = xyz->Z;
  }
  return colorants;
}

}  // namespace

// Phones' profiles are three curves and a matrix. Each stored channel looks up what it adds to the light of
// all three sRGB channels, packed side by side in one integer, so that a pixel takes six look-ups and two
// sums.
class ColorConverter::MatrixTables {
 public:
  // Null if the profile is of another kind, or its colours lie too far outside sRGB for the lanes.
  static std::shared_ptr<const MatrixTables> of(const Profile& profile, const Profile& srgb) {
    constexpr std::array kCurveTags = {cmsSigBlueTRCTag, cmsSigGreenTRCTag, cmsSigRedTRCTag};
    if (cmsIsMatrixShaper(profile.get()) == 0 || cmsIsTag(profile.get(), cmsSigAToB0Tag) != 0) return nullptr;
    const cv::Matx33d colorants = colorantsOf(profile);
    const cv::Matx33d srgb_from_stored = colorantsOf(srgb).inv() * colorants;
    if (cv::determinant(colorants) == 0 || cv::norm(cv::Mat(srgb_from_stored), cv::NORM_INF) > kMaxWeight) {
      return nullptr;
    }
    auto tables = std::make_shared<MatrixTables>();
    for (int from = 0; from < 3; ++from) {
      const auto* curve = static_cast<const cmsToneCurve*>(cmsReadTag(profile.get(), kCurveTags[from]));
      if (curve == nullptr) return nullptr;
      for (int level = 0; level < kLevels; ++level) {
        const double light = cmsEvalToneCurveFloat(curve, static_cast<float>(level) / 255);
        const double clamped = light > 0 ? std::min(light, 1.0) : 0;
        for (int to = 0; to < 3; ++to) {
          const int share = cvRound(srgb_from_stored(to, from) * clamped * kWhite) + kBias;
          tables->shares_[from][level] |= static_cast<std::uint64_t>(share) << (kLaneBits * to);
        }
      }
    }
    const auto black = tables->levels_.begin() + (3 * kBias);
    for (int light = 0; light < kWhite; ++light)
      black[light] = cvRound(255 * srgbOfLight(light / double{kWhite}));
    std::fill(black + kWhite, tables->levels_.end(), 255);
    return tables;
  }

  void convert(uchar* pixel, int count) const {
    for (const uchar* end = pixel + (3 * count); pixel != end; pixel += 3) {
      const std::uint64_t light = shares_[0][pixel[0]] + shares_[1][pixel[1]] + shares_[2][pixel[2]];
      const uchar blue = levels_[static_cast<std::uint16_t>(light)];
      const uchar green = levels_[static_cast<std::uint32_t>(light) >> kLaneBits];
      const uchar red = levels_[light >> (2 * kLaneBits)];
      pixel[0] = blue;
      pixel[1] = green;
      pixel[2] = red;
    }
  }

  // Most profiles are one of the many spellings of sRGB.
  [[nodiscard]] bool changesNothing() const {
    for (int level = 0; level < kLevels; ++level) {
      for (const cv::Vec3b& color :
           {cv::Vec3b(level, 0, 0), cv::Vec3b(0, level, 0), cv::Vec3b(0, 0, level)}) {
        cv::Vec3b converted = color;
        convert(converted.val, 1);
        if (cv::norm(cv::Vec3i(converted) - cv::Vec3i(color), cv::NORM_INF) > 1) return false;
      }
    }
    return true;
  }

 private:
  static constexpr unsigned kLaneBits = 16;
  static constexpr int kWhite = 6000;
  // Added to each share to keep it positive. Three shares of twice this still fit a lane.
  static constexpr int kBias = 10'900;
  static constexpr double kMaxWeight = double{kBias} / kWhite;

  std::array<std::array<std::uint64_t, kLevels>, 3> shares_{};
  std::array<uchar, size_t{1} << kLaneBits> levels_{};
};

ColorConverter::ColorConverter(std::string_view icc_profile, bool cmyk) {
  if (icc_profile.empty()) return;
  const Profile profile(
      cmsOpenProfileFromMem(icc_profile.data(), static_cast<cmsUInt32Number>(icc_profile.size())));
  const Profile srgb(cmsCreate_sRGBProfile());
  if (!profile || !srgb || cmsGetColorSpace(profile.get()) != (cmyk ? cmsSigCmykData : cmsSigRgbData)) return;
  if (const auto tables = cmyk ? nullptr : MatrixTables::of(profile, srgb)) {
    if (!tables->changesNothing()) tables_ = tables;
    return;
  }
  // Without its cache a transform can be shared by threads.
  void* transform =
      cmsCreateTransform(profile.get(), cmyk ? TYPE_CMYK_8_REV : TYPE_BGR_8, srgb.get(), TYPE_BGR_8,
                         INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_NOCACHE | cmsFLAGS_BLACKPOINTCOMPENSATION);
  if (transform != nullptr) transform_.reset(transform, cmsDeleteTransform);
}

void ColorConverter::convert(const cv::Mat& stored, cv::Mat3b& bgr) const {
  const bool cmyk = stored.channels() == 4;
  if (!cmyk) bgr = stored;
  bgr.create(stored.size());
  for (int y = 0; y < stored.rows; ++y) {
    if (tables_) tables_->convert(bgr.ptr(y), bgr.cols);
    if (transform_) cmsDoTransform(transform_.get(), stored.ptr(y), bgr.ptr(y), bgr.cols);
    for (int x = 0; cmyk && !transform_ && x < bgr.cols; ++x) {
      const uchar* inks = stored.ptr(y, x);
      for (int c = 0; c < 3; ++c) bgr(y, x)[c] = ((inks[2 - c] * inks[3]) + 127) / 255;
    }
  }
}

}  // namespace sleuth
