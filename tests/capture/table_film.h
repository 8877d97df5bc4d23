#pragma once

#include <opencv2/imgproc.hpp>

#include "tests/simulator/scenario.h"
#include "vision/photo.h"

// Frames for a make-believe webcam above a table.
namespace sleuth {

inline simulator::CameraOptions webcam(cv::Size size = {1280, 720}) {
  return {
      .size_px = size, .fill = 0.85, .turn_degrees = 3, .tilt_degrees = 8, .table = simulator::Table::kWood};
}

inline simulator::Sheet blankRoom(const std::string& id) {
  return simulator::loadSheet("room_maps/" + id + ".json");
}

inline simulator::Sheet playedRoom(const std::string& id, const simulator::PlayOptions& play = {}) {
  const simulator::Sheet blank = blankRoom(id);
  return simulator::drawOn(blank, simulator::playRoom(blank.map, play));
}

inline Photo frameOf(const simulator::Sheet& sheet, const simulator::CameraOptions& camera = webcam()) {
  return {simulator::photograph(sheet, camera).bgr};
}

// An arm from the bottom of the frame to a place given in shares of it.
inline Photo withArm(const Photo& frame, cv::Point2d hand) {
  Photo covered{frame.bgr.clone()};
  const cv::Point at(cvRound(hand.x * frame.bgr.cols), cvRound(hand.y * frame.bgr.rows));
  cv::line(covered.bgr, at, {at.x + 60, frame.bgr.rows + 60}, {110, 140, 205}, frame.bgr.rows / 6,
           cv::LINE_AA);
  return covered;
}

inline Photo warped(const Photo& frame, const cv::Matx23d& motion) {
  Photo moved;
  cv::warpAffine(frame.bgr, moved.bgr, motion, frame.bgr.size(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  return moved;
}

inline Photo shifted(const Photo& frame, double x_px, double y_px) {
  return warped(frame, {1, 0, x_px, 0, 1, y_px});
}

}  // namespace sleuth
