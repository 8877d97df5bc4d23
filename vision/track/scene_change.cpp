#include "vision/track/scene_change.h"

#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

// Fingers that hold a sheet up stay on its rim.
cv::Mat1b withoutRim(const cv::Mat1b& picture) {
  constexpr int kRimsAcross = 32;
  const int rim = std::min(picture.cols, picture.rows) / kRimsAcross;
  return picture({rim, rim, picture.cols - 2 * rim, picture.rows - 2 * rim});
}

double gainBetween(const cv::Mat1b& from, const cv::Mat1b& to) {
  constexpr int kStepPx = 7;
  std::vector<double> gains;
  for (int y = 0; y < from.rows; y += kStepPx) {
    for (int x = 0; x < from.cols; x += kStepPx) gains.push_back((to(y, x) + 1.0) / (from(y, x) + 1.0));
  }
  return quantileOf(std::move(gains), 0.5, 1.0);
}

// The area of the marks of which the other picture has no trace nearby.
int unmatchedPx(const cv::Mat1b& depth, const cv::Mat1b& other_depth) {
  constexpr int kPlainMarkDepth = 55;
  constexpr double kTraceShare = 0.35;
  constexpr int kNearbyPx = 5;
  const cv::Mat1b nearby = byDisc(other_depth, cv::MORPH_DILATE, kNearbyPx);
  return cv::countNonZero(withoutRim((depth > kPlainMarkDepth) & (nearby < depth * kTraceShare)));
}

}  // namespace

Scene::Scene(const cv::Mat1b& picture) : picture_(withoutRim(picture).clone()) {
  constexpr double kShadeShare = 0.14;
  constexpr double kNoiseLevels = 8;
  cv::erode(picture_, lowest_, {});
  cv::dilate(picture_, highest_, {});
  lowest_.convertTo(lowest_, CV_8U, 1 - kShadeShare, -kNoiseLevels);
  highest_.convertTo(highest_, CV_8U, 1 + kShadeShare, kNoiseLevels);
}

bool Scene::differsFrom(const cv::Mat1b& picture) const {
  constexpr double kMostChangedShare = 0.0007;  // A square of 6 mm on A4.
  const cv::Mat1b now = withoutRim(picture);
  if (now.size() != picture_.size()) return true;
  cv::Mat1b evened;
  now.convertTo(evened, CV_8U, gainBetween(now, picture_));
  cv::Mat1b same;
  cv::inRange(evened, lowest_, highest_, same);
  return 1 - cv::countNonZero(same) / static_cast<double>(same.total()) > kMostChangedShare;
}

bool showSameMarks(const cv::Mat1b& one, const cv::Mat1b& other) {
  constexpr int kSidePx = 240;
  constexpr int kWidestMarkPx = 9;
  constexpr int kMostUnmatchedPx = 60;
  if (one.empty() || other.empty()) return false;
  const cv::Mat1b depth = markDepth(resized(one, {kSidePx, kSidePx}), kWidestMarkPx);
  cv::Mat1b turned = markDepth(resized(other, {kSidePx, kSidePx}), kWidestMarkPx);
  for (int turn = 0; turn < 4; ++turn) {
    if (unmatchedPx(depth, turned) + unmatchedPx(turned, depth) <= kMostUnmatchedPx) return true;
    cv::rotate(turned.clone(), turned, cv::ROTATE_90_CLOCKWISE);
  }
  return false;
}

}  // namespace sleuth
