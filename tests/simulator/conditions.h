#pragma once

#include <opencv2/core/mat.hpp>

#include "tests/simulator/camera_options.h"
#include "tests/simulator/sheet.h"
#include "tests/simulator/viewpoint.h"

// What real paper, light and apps do to a photo. With default options, each changes nothing.
namespace sleuth::simulator {

Sheet bandedAndCreased(const Sheet& sheet, const CameraOptions& options);
void addSleeveAndLamps(cv::Mat3b& photo, const Viewpoint& view, const CameraOptions& options);
void process(cv::Mat3b& photo, const CameraOptions& options);

}  // namespace sleuth::simulator
