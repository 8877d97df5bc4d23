#include "mapping/review/check_blank.h"

#include <opencv2/imgproc.hpp>

#include "scoring/complices/kinds.h"
#include "vision/pixels.h"
#include "vision/sheet_grid.h"

namespace sleuth {
namespace {

constexpr int kSidePx = 280;  // About one to the millimetre.

// A patch of skin that comes in over the edge, where the sheet has another colour.
bool showsHand(const cv::Mat3b& small) {
  constexpr int kFingerPx = 11;
  constexpr double kUnlikeMargin = 45;
  cv::Mat3b hsv;
  cv::cvtColor(small, hsv, cv::COLOR_BGR2HSV);
  cv::Mat1b skin;
  cv::inRange(hsv, cv::Scalar(2, 55, 70), cv::Scalar(19, 165, 255), skin);
  cv::Mat1b rim(small.size(), 255);
  rim(cv::Rect(3, 3, small.cols - 6, small.rows - 6)) = 0;
  const cv::Scalar margin = cv::mean(small, rim & ~skin);
  cv::Mat1i labels;
  const int count = cv::connectedComponents(byDisc(skin, cv::MORPH_OPEN, kFingerPx), labels);
  for (int label = 1; label < count; ++label) {
    const cv::Mat1b patch = labels == label;
    const int on_rim = cv::countNonZero(patch & rim);
    if (on_rim > 2 * kFingerPx && 5 * on_rim < cv::countNonZero(rim) &&
        cv::countNonZero(patch) > 6 * on_rim && cv::norm(cv::mean(small, patch) - margin) > kUnlikeMargin)
      return true;
  }
  return false;
}

// A white spot that fades out, on paper that is not white. White print has an edge.
bool showsGlare(const cv::Mat3b& small) {
  constexpr int kBurntLevel = 247;
  constexpr int kHaloLevel = 222;
  constexpr int kSpotPx = 7;
  const cv::Mat1b tone = darkestChannel(small);
  const cv::Mat1b burnt = byDisc(tone >= kBurntLevel, cv::MORPH_OPEN, kSpotPx);
  const cv::Mat1b halo = byDisc(burnt, cv::MORPH_DILATE, kSpotPx) & ~burnt;
  return quantileOf(std::vector<uchar>(tone.begin(), tone.end()), 0.75) < kHaloLevel &&
         cv::mean(tone, halo)[0] > kHaloLevel;
}

}  // namespace

std::optional<Message> whatHides(const cv::Mat3b& flat) {
  const cv::Mat3b small = resized(flat, {kSidePx, std::max(16, kSidePx * flat.rows / flat.cols)});
  if (showsHand(small))
    return message("not_blank.hand", "A hand seems to lie on the sheet. Take the photo again without it.");
  if (!showsGlare(small)) return std::nullopt;
  return message("not_blank.glare",
                 "Glare hides part of the sheet. Take another photo, from a different side.");
}

cv::Mat3b withoutGlare(const cv::Mat3b& flat, const cv::Mat3b& other) {
  constexpr double kLeastLikeness = 0.4;
  constexpr double kPalerLevels = 12;
  const auto tone_of = [](const cv::Mat3b& sheet, double blur_px) {
    cv::Mat1f tone;
    cv::GaussianBlur(cv::Mat1f(darkestChannel(resized(sheet, {kSidePx, kSidePx}))), tone, {}, blur_px);
    return tone;
  };
  const auto detail_of = [&](const cv::Mat3b& sheet) {
    const cv::Mat1f detail = tone_of(sheet, 1) - tone_of(sheet, 6);
    return cv::Mat1f(detail / (cv::norm(detail) + 1));
  };
  const cv::Mat1f detail = detail_of(flat);
  cv::Mat3b best;
  double most = kLeastLikeness;
  cv::Mat3b turned = other;
  for (int turn = 0; turn < 4; ++turn) {
    if (const double likeness = detail.dot(detail_of(turned)); likeness > most) {
      most = likeness;
      best = resized(turned, flat.size());
    }
    cv::Mat3b next;
    cv::rotate(turned, next, cv::ROTATE_90_CLOCKWISE);
    turned = next;
  }
  if (best.empty()) return flat;
  cv::multiply(
      best,
      cv::mean(flat).mul(cv::Scalar(1 / cv::mean(best)[0], 1 / cv::mean(best)[1], 1 / cv::mean(best)[2])),
      best);
  cv::Mat1f share = cv::min(cv::max((tone_of(flat, 3) - tone_of(best, 3)) / kPalerLevels - 1, 0), 1);
  cv::resize(share, share, flat.size());
  cv::Mat3b merged;
  cv::blendLinear(best, flat, share, cv::Mat1f(1 - share), merged);
  return merged;
}

std::optional<Message> lineOn(const cv::Mat3b& blank, const BoardMap& map) {
  constexpr double kInkedBelow = 0.6;  // Of the coin's own face, so that a shadow changes nothing.
  constexpr double kLineShare = 0.12;
  constexpr int kLeastCoins = 4;
  const SheetGrid grid(map.size, blank.size());
  std::vector<double> dark_shares;
  for (const Feature* coin : featuresOfKind(map, complices::kinds::kCoin)) {
    const BoxMm box = boundsOf(coin->shape);
    const cv::Point inset = (grid.nearestPixel(box.max) - grid.nearestPixel(box.min)) / 5;
    const cv::Mat3b face = blank(
        cv::Rect(grid.nearestPixel(box.min) + inset, grid.nearestPixel(box.max) - inset + cv::Point(1, 1)));
    std::vector<double> levels;
    for (const cv::Vec3b& color : face) levels.push_back(std::min(color[1], color[2]));
    const double inked = kInkedBelow * quantileOf(levels, 0.85);
    dark_shares.push_back(
        static_cast<double>(std::ranges::count_if(levels, [&](double level) { return level < inked; })) /
        static_cast<double>(levels.size()));
  }
  const double plain = quantileOf(dark_shares, 0.1);
  if (std::ranges::count_if(dark_shares, [&](double share) { return share > plain + kLineShare; }) <
      kLeastCoins)
    return std::nullopt;
  return message("not_blank.line",
                 "A line seems to be drawn on this sheet. Wipe it clean, and take the photo again.");
}

}  // namespace sleuth
