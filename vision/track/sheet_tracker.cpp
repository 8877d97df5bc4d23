#include "vision/track/sheet_tracker.h"

#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr int kSmallFrameSidePx = 700;  // At most.
constexpr double kPictureSidePx = 288;
constexpr int kFineCellPx = 32;
constexpr int kFineReachPx = 4;
constexpr int kCoarseShrink = 3;
constexpr int kCoarseCellPx = 14;
constexpr int kCoarseReachPx = 13;
constexpr double kAgreeWithinPx = 1.2;
constexpr int kMostRansacRounds = 150;
constexpr size_t kLeastMatches = 10;
// Of the patches. Another Room in the same style shares only its outer walls.
constexpr double kLeastMatchedShare = 0.35;
constexpr double kAmpleMatchedShare = 0.7;

cv::Matx33d shiftBy(double px) { return {1, 0, px, 0, 1, px, 0, 0, 1}; }

SheetGrid gridFor(SizeMm size) {
  constexpr int kLeastCoarseSidePx = 24;
  const double coarse_px_per_mm = kPictureSidePx / kCoarseShrink / std::max(size.width, size.height);
  const auto side = [&](double mm) {
    return kCoarseShrink * std::max(kLeastCoarseSidePx, cvRound(mm * coarse_px_per_mm));
  };
  return {size, cv::Size(side(size.width), side(size.height))};
}

std::vector<cv::Point2f> outerCornersOf(cv::Size picture) {
  const float right = static_cast<float>(picture.width) - 0.5F;
  const float bottom = static_cast<float>(picture.height) - 0.5F;
  return {{-0.5F, -0.5F}, {right, -0.5F}, {right, bottom}, {-0.5F, bottom}};
}

cv::Mat1b coarsened(const cv::Mat1b& picture) {
  cv::Mat1b coarse;
  cv::resize(picture, coarse, picture.size() / kCoarseShrink, 0, 0, cv::INTER_AREA);
  cv::GaussianBlur(coarse, coarse, {3, 3}, 0);
  return coarse;
}

// Matches that huddle on one side of the sheet can fling its other corners anywhere.
bool isSmallStep(const cv::Matx33d& step, cv::Size picture) {
  constexpr double kMostCornerStepPx = 6.0 * kFineReachPx;
  return std::ranges::all_of(outerCornersOf(picture), [&](cv::Point2d corner) {
    return cv::norm(projected(step, corner) - corner) < kMostCornerStepPx;
  });
}

}  // namespace

SmallFrame::SmallFrame(const Photo& frame) {
  cv::cvtColor(frame.bgr, grey, cv::COLOR_BGR2GRAY);
  cv::Size size = grey.size();
  while (std::max(size.width, size.height) > kSmallFrameSidePx && std::min(size.width, size.height) > 1)
    size /= 2;
  grey = resized(grey, size);
  small_from_frame = resizedFromOriginal(frame.bgr.size(), size);
}

SheetTracker::SheetTracker(const SmallFrame& first, const std::array<PointPx, 4>& corners, SizeMm size)
    : grid_(gridFor(size)) {
  std::vector<cv::Point2f> in_frame;
  in_frame.reserve(corners.size());
  for (const PointPx corner : corners) in_frame.emplace_back(cv::Point2d(corner.x, corner.y));
  frame_from_picture_ = cv::getPerspectiveTransform(outerCornersOf(grid_.pixels()), in_frame);
  picture_ = squareOn(first, frame_from_picture_, 0);
  fine_ = Patches(picture_, kFineCellPx);
  coarse_ = Patches(coarsened(picture_), kCoarseCellPx);
}

bool SheetTracker::follow(const SmallFrame& frame) {
  Fit fit = refined(frame, frame_from_picture_);
  if (fit.matched_share < kAmpleMatchedShare) {
    const Fit jumped = afterJump(frame);
    if (jumped.matched_share > fit.matched_share) fit = jumped;
  }
  if (fit.matched_share < kLeastMatchedShare) return false;
  frame_from_picture_ = fit.frame_from_picture * (1 / fit.frame_from_picture(2, 2));
  picture_ = squareOn(frame, frame_from_picture_, 0);
  return true;
}

SheetWarp SheetTracker::warp() const {
  const double x = grid_.pixels().width / grid_.size().width;
  const double y = grid_.pixels().height / grid_.size().height;
  return {frame_from_picture_ * cv::Matx33d(x, 0, -0.5, 0, y, -0.5, 0, 0, 1), grid_.size()};
}

std::array<PointPx, 4> SheetTracker::corners() const { return cornersOf(warp()); }

cv::Mat1b SheetTracker::squareOn(const SmallFrame& frame, const cv::Matx33d& frame_from_picture,
                                 int margin_px) const {
  cv::Mat1b picture;
  cv::warpPerspective(frame.grey, picture, frame.small_from_frame * frame_from_picture * shiftBy(-margin_px),
                      grid_.pixels() + cv::Size(2 * margin_px, 2 * margin_px),
                      cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
  cv::GaussianBlur(picture, picture, {3, 3}, 0);
  return picture;
}

SheetTracker::Fit SheetTracker::refined(const SmallFrame& frame,
                                        const cv::Matx33d& frame_from_picture) const {
  const Patches::Matches matches =
      fine_.findIn(squareOn(frame, frame_from_picture, kFineReachPx), kFineReachPx);
  if (matches.was.size() < kLeastMatches) return {};
  cv::Mat agreeing;
  const cv::Mat step =
      cv::findHomography(matches.was, matches.is, cv::RANSAC, kAgreeWithinPx, agreeing, kMostRansacRounds);
  if (step.empty() || !isSmallStep(step, grid_.pixels())) return {};
  return {frame_from_picture * cv::Matx33d(step),
          cv::countNonZero(agreeing) / static_cast<double>(fine_.size())};
}

SheetTracker::Fit SheetTracker::afterJump(const SmallFrame& frame) const {
  constexpr size_t kLeastCoarseMatches = 4;
  const Patches::Matches matches = coarse_.findIn(
      coarsened(squareOn(frame, frame_from_picture_, kCoarseReachPx * kCoarseShrink)), kCoarseReachPx);
  if (matches.was.size() < kLeastCoarseMatches) return {};
  cv::Mat step = cv::estimateAffinePartial2D(matches.was, matches.is, cv::noArray(), cv::RANSAC,
                                             kAgreeWithinPx, kMostRansacRounds);
  if (step.empty()) return {};
  step.push_back(cv::Mat(cv::Matx13d(0, 0, 1)));
  const cv::Matx33d coarse_from_fine = resizedFromOriginal(grid_.pixels(), grid_.pixels() / kCoarseShrink);
  return refined(frame, frame_from_picture_ * coarse_from_fine.inv() * cv::Matx33d(step) * coarse_from_fine);
}

std::array<PointPx, 4> cornersOf(const SheetWarp& warp) {
  const auto [width, height] = warp.size();
  return {warp.photoFromSheet({0, 0}), warp.photoFromSheet({width, 0}), warp.photoFromSheet({width, height}),
          warp.photoFromSheet({0, height})};
}

}  // namespace sleuth
