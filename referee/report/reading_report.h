#pragma once

#include <string>

#include "referee/case/reading.h"

// A reading as `sleuth score` shows it, whether it was scored or refused.
namespace sleuth {

std::string readingText(const Reading& reading);
std::string readingJson(const Reading& reading, const std::string& photo_name, int page = 0);
cv::Mat3b readingOverlay(const Reading& reading);  // Empty if no sheet was found.

}  // namespace sleuth
