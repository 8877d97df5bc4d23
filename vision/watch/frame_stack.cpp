#include "vision/watch/frame_stack.h"

#include <opencv2/imgproc.hpp>

#include "vision/track/sheet_tracker.h"

namespace sleuth {

void FrameStack::add(const Photo& frame, const SheetWarp& warp) {
  constexpr size_t kMostFrames = 5;
  if (!frames_.empty() && frames_.back().first.bgr.size() != frame.bgr.size()) clear();
  frames_.emplace_back(frame, warp);
  if (frames_.size() > kMostFrames) frames_.pop_front();
}

Photo FrameStack::merged() const {
  constexpr double kBlurringStepPx = 3;
  const auto& [last, last_warp] = frames_.back();
  std::vector<cv::Point> corners;
  for (const PointPx corner : cornersOf(last_warp))
    corners.emplace_back(cvRound(corner.x), cvRound(corner.y));
  const cv::Rect area = cv::boundingRect(corners) & cv::Rect({}, last.bgr.size());
  Photo merged{last.bgr.clone()};
  if (area.empty()) return merged;
  cv::Mat3w sum = last.bgr(area);
  int count = 1;
  for (size_t i = 0; i + 1 < frames_.size(); ++i) {
    const auto& [frame, warp] = frames_[i];
    const cv::Matx33d from_last = warp.photoFromPlane() * last_warp.photoFromPlane().inv();
    const cv::Point2d middle = (area.tl() + area.br()) / 2;
    const cv::Point2d next =
        projected(frames_[i + 1].second.photoFromPlane() * last_warp.photoFromPlane().inv(), middle);
    if (cv::norm(projected(from_last, middle) - next) > kBlurringStepPx) continue;
    cv::Mat3b moved;
    cv::warpPerspective(frame.bgr, moved, from_last * cv::Matx33d(1, 0, area.x, 0, 1, area.y, 0, 0, 1),
                        area.size(), cv::INTER_CUBIC | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    cv::add(sum, moved, sum, cv::noArray(), CV_16U);
    ++count;
  }
  sum.convertTo(merged.bgr(area), CV_8U, 1.0 / count);
  return merged;
}

}  // namespace sleuth
