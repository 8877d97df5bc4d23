#pragma once

#include <opencv2/core/mat.hpp>

class QVideoFrame;

namespace sleuth::gui {

// A copy of the frame's pixels; empty if it is damaged. Any thread may call it.
cv::Mat3b pixelsOfFrame(QVideoFrame frame);

}  // namespace sleuth::gui
