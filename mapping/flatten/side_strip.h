#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace sleuth {

// The part of a photo along one side of a frame, laid straight. A unit is a thousandth of the frame's longer
// side. `along` runs from the side's first corner, and `out` away from the frame.
class SideStrip {
 public:
  // How far out an edge lies: a polynomial over the side, from -1 to 1.
  using Curve = cv::Vec<double, 5>;

  struct Edge {
    Curve curve;
    cv::Vec3f inside;  // The colours to either side of it.
    cv::Vec3f outside;
  };

  SideStrip(const cv::Mat3b& photo, const cv::Matx33d& photo_from_side, double length);

  [[nodiscard]] double length() const { return length_; }
  [[nodiscard]] double outAt(const Curve& curve, double along) const;
  [[nodiscard]] cv::Point2d photoPoint(const Curve& curve, double along) const;

  // The frame's own edge, then every edge further out that runs beside it and stops near its corners.
  [[nodiscard]] std::vector<Edge> edges() const;
  // The curve, moved onto the edge that is within a few units of it.
  [[nodiscard]] Curve fitted(Curve curve, double from, double to) const;

 private:
  [[nodiscard]] Curve frameEdge() const;
  [[nodiscard]] std::vector<cv::Point> cellsOn(const Curve& curve, double from, double to) const;
  [[nodiscard]] float sharpnessOn(const Curve& curve, double from, double to) const;
  [[nodiscard]] cv::Vec3f colorOn(const Curve& curve) const;
  [[nodiscard]] bool isPlain(const Curve& curve) const;
  [[nodiscard]] bool isSheetEdge(const Curve& curve) const;
  [[nodiscard]] bool isStreaked(const Curve& inner, const Curve& outer) const;

  cv::Matx33d photo_from_side_;
  double length_;
  cv::Mat3f colors_;     // A column for each station along the side, and a row for each unit out.
  cv::Mat1f sharpness_;  // The step in colour, less that of soft shadows. Negative outside the photo.
};

}  // namespace sleuth
