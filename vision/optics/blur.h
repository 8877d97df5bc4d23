#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "boardmap/message.h"

namespace sleuth {

// Beyond this, a thin line melts into its neighbours.
inline constexpr double kMostBlurMm = 0.9;

// The standard deviation of the Gaussian that makes the blank most like the aligned photo, for each of
// four by four areas.
cv::Mat1f blurOfPx(const cv::Mat3b& photo, const cv::Mat3b& blank, const cv::Mat1b& usable);

// Why a photo with this blur and resolution cannot be judged, if it cannot.
std::optional<Message> sharpnessFault(double blur_mm, double px_per_mm);

}  // namespace sleuth
