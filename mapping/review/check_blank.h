#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "boardmap/board_map.h"
#include "boardmap/message.h"

// What makes a photo no photo of a blank sheet. Each message has the reason not_blank.
namespace sleuth {

// A hand or a glare. `flat` is the sheet as the camera saw it, before its light was evened out.
std::optional<Message> whatHides(const cv::Mat3b& flat);

// Where `flat` is much paler than `other`, it is taken from that. Either may be upside down. Unchanged if
// they show different sheets.
cv::Mat3b withoutGlare(const cv::Mat3b& flat, const cv::Mat3b& other);

// A line that was not wiped off runs through many of the map's coins.
std::optional<Message> lineOn(const cv::Mat3b& blank, const BoardMap& map);

}  // namespace sleuth
