#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <string>
#include <vector>

#include "boardmap/message.h"

// The signs and lettering of an overlay. Each sign has a shape of its own, so that none depends on colour.
namespace sleuth {

enum class Mark : std::uint8_t {
  kPath,
  kInferredPath,
  kPathEnd,
  kCoin,
  kLaser,
  kBlueLaser,
  kTreasure,
  kOtherTouch,
  kThread,
  kOverlap,
  kFoul,
  kCloseCall,
  kRuled,
  kNotCounted,
  kCloudBox,
  kHidden,
  kInk,
  kEarlierPass,
  kLaterPass,
};

inline constexpr int kMarkRadiusPx = 13;

cv::Scalar colorOf(Mark mark);
Message meaningOf(Mark mark);

// A badge, or for the marks that are lines a short sample of the line.
void drawMark(cv::Mat3b& image, Mark mark, cv::Point2d center);
// A line in the mark's style, with a dark edge that shows on any artwork.
void drawTrace(cv::Mat3b& image, Mark mark, const std::vector<cv::Point2d>& points, bool closed = false);

struct Lettering {
  double scale = 0.6;
  int thickness_px = 1;
};

// The font has only ASCII. The commonest accents are drawn in, and other letters become question marks.
cv::Size sizeOfText(const std::string& text, Lettering lettering);
void drawText(cv::Mat3b& image, const std::string& text, cv::Point baseline_start, Lettering lettering);

}  // namespace sleuth
