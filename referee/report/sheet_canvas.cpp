#include "referee/report/sheet_canvas.h"

#include <numbers>
#include <opencv2/imgproc.hpp>

namespace sleuth {
namespace {

// The photo is faded toward white by this share, so that the marks stand out.
constexpr double kFade = 0.25;
// Outlines stand off their features, to leave the evidence in view.
constexpr double kOutlineMarginMm = 0.8;
constexpr int kCirclePoints = 48;
constexpr Lettering kLabel{0.6, 2};

}  // namespace

SheetCanvas::SheetCanvas(const cv::Mat3b& flat, SizeMm size, int longer_side_px)
    : px_per_mm_(longer_side_px / std::max(size.width, size.height)) {
  const cv::Size pixels(std::max(1, cvRound(size.width * px_per_mm_)),
                        std::max(1, cvRound(size.height * px_per_mm_)));
  cv::resize(flat, image_, pixels, 0, 0, pixels.width < flat.cols ? cv::INTER_AREA : cv::INTER_CUBIC);
  image_.convertTo(image_, -1, 1 - kFade, 255 * kFade);
}

void SheetCanvas::trace(Mark mark, const Polyline& line, bool closed) {
  std::vector<cv::Point2d> points;
  for (const PointMm point : line) points.push_back(pixelOf(point));
  drawTrace(image_, mark, points, closed);
  used_.insert(mark);
}

void SheetCanvas::outline(Mark mark, const Shape& shape) {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    Ring ring;
    for (int i = 0; i < kCirclePoints; ++i) {
      const double angle = 2 * std::numbers::pi * i / kCirclePoints;
      ring.push_back(circle->center +
                     PointMm{std::cos(angle), std::sin(angle)} * (circle->radius_mm + kOutlineMarginMm));
    }
    trace(mark, ring, true);
  } else if (const auto* line = std::get_if<Line>(&shape)) {
    outlineBand(mark, *line);
  } else {
    trace(mark, std::get<Polygon>(shape).outline, true);
    for (const Ring& hole : std::get<Polygon>(shape).holes) trace(mark, hole, true);
  }
}

void SheetCanvas::stamp(Mark mark, PointMm at) {
  drawMark(image_, mark, pixelOf(at));
  used_.insert(mark);
}

void SheetCanvas::flag(const Pin& pin, const std::string& label) {
  const cv::Point center = pixelOf(pin.badge);
  if (pin.feature == nullptr || !std::holds_alternative<Circle>(pin.feature->shape))
    drawTrace(image_, Mark::kThread, {pixelOf(pin.at), center});
  if (!label.empty()) {
    const cv::Size size = sizeOfText(label, kLabel) + cv::Size(8, 10);
    const int left_px = center.x + (pin.badge.x < pin.at.x ? -kMarkRadiusPx - size.width : kMarkRadiusPx);
    const cv::Rect plate(
        {std::max(0, std::min(left_px, image_.cols - size.width)), center.y - (size.height / 2)}, size);
    cv::rectangle(image_, plate, cv::Scalar::all(255), cv::FILLED);
    drawText(image_, label, {plate.x + 4, plate.br().y - 6}, kLabel);
  }
  stamp(pin.mark, pin.badge);
  if (pin.flag) stamp(*pin.flag, pin.badge - PointMm{0, 1.7 * kMarkRadiusPx / px_per_mm_});
}

void SheetCanvas::tint(Mark mark, const cv::Mat1b& mask) {
  cv::Mat1b scaled;
  cv::resize(mask, scaled, image_.size(), 0, 0, cv::INTER_NEAREST);
  image_.setTo(colorOf(mark), scaled);
  used_.insert(mark);
}

void SheetCanvas::veil(Mark mark, const Ring& outline) {
  constexpr double kVeilShare = 0.16;
  std::vector<cv::Point> corners;
  for (const PointMm point : outline) corners.emplace_back(pixelOf(point));
  if (corners.empty()) return;
  cv::Mat3b veiled = image_.clone();
  cv::fillConvexPoly(veiled, corners, colorOf(mark));
  cv::addWeighted(veiled, kVeilShare, image_, 1 - kVeilShare, 0, image_);
  trace(mark, outline, true);
}

cv::Point2d SheetCanvas::pixelOf(PointMm point) const {
  return {(point.x * px_per_mm_) - 0.5, (point.y * px_per_mm_) - 0.5};
}

// The edge of a painted band is right for every bend and loop, where an offset curve is not.
void SheetCanvas::outlineBand(Mark mark, const Line& line) {
  std::vector<cv::Point> points;
  for (const PointMm point : line.points) points.emplace_back(pixelOf(point));
  const int width_px = cvRound((line.width_mm + (2 * kOutlineMarginMm)) * px_per_mm_);
  const cv::Rect tight = cv::boundingRect(points);
  const cv::Point reach(width_px, width_px);
  const cv::Rect area = cv::Rect(tight.tl() - reach, tight.br() + reach) & cv::Rect({}, image_.size());
  if (area.empty()) return;
  for (cv::Point& point : points) point -= area.tl();
  cv::Mat1b band = cv::Mat1b::zeros(area.size());
  cv::polylines(band, points, false, 255, std::clamp(width_px, 1, std::max(image_.cols, image_.rows)));
  std::vector<std::vector<cv::Point>> edges;
  cv::findContours(band, edges, cv::RETR_LIST, cv::CHAIN_APPROX_NONE, area.tl());
  for (const std::vector<cv::Point>& edge : edges) {
    std::vector<cv::Point> smooth;
    cv::approxPolyDP(edge, smooth, 1, true);
    drawTrace(image_, mark, {smooth.begin(), smooth.end()}, true);
  }
  used_.insert(mark);
}

}  // namespace sleuth
