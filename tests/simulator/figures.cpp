#include "tests/simulator/figures.h"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>

#include "tests/simulator/random.h"

namespace sleuth::simulator {
namespace {

constexpr int kLevels = 40;
constexpr int kSubpixelBits = 4;

using Points = std::vector<cv::Vec3d>;

// The camera is where two lines of sight meet. Each runs from the table through the curled sheet above it.
cv::Vec3d eyeOf(const Viewpoint& view, SizeMm size) {
  cv::Matx33d normal;
  cv::Vec3d sum;
  for (const PointMm share : {PointMm{0.1, 0.1}, {0.9, 0.2}, {0.8, 0.9}, {0.2, 0.8}}) {
    const PointMm raised{share.x * size.width, share.y * size.height};
    const PointMm behind = view.tableFromPhoto(view.photoFromSheet(raised));
    if (view.heightMm(raised) < 1e-7) continue;
    const cv::Vec3d way =
        cv::normalize(cv::Vec3d(raised.x - behind.x, raised.y - behind.y, view.heightMm(raised)));
    const cv::Matx33d across = cv::Matx33d::eye() - way * way.t();
    normal += across;
    sum += across * cv::Vec3d(behind.x, behind.y, 0);
  }
  return normal.solve(sum, cv::DECOMP_LU);
}

// As a share of the widest, at a share of the height.
double girthOf(const Figure& figure, double up) {
  constexpr double kHead = 0.7;
  const double head_radius = kHead * figure.width_mm / 2 / figure.height_mm;
  const double off_head = (up - 1 + head_radius) / head_radius;
  const double head = kHead * std::sqrt(std::max(0.0, 1 - (off_head * off_head)));
  switch (figure.form) {
    case Form::kSkittle:
      return std::max({head, up < 1 - head_radius ? 1 - (0.95 * up) : 0, 0.02});
    case Form::kMeeple:
      if (up < 0.45) return 1 - up;
      return up < 0.68 ? 1 : std::max(0.15, 0.42 * std::sin(kPi * (up - 0.6) / 0.42));
    case Form::kCone:
      return 1 - (0.85 * up);
    default:
      return 1;
  }
}

Points ringOf(const Figure& figure, double up) {
  constexpr int kRoundCorners = 36;
  const double half_mm = girthOf(figure, up) * figure.width_mm / 2;
  std::vector<PointMm> plan;
  if (figure.form == Form::kMeeple || figure.form == Form::kCube) {
    const double deep_mm = figure.form == Form::kCube ? half_mm : 0.28 * figure.width_mm;
    plan = {{half_mm, deep_mm}, {-half_mm, deep_mm}, {-half_mm, -deep_mm}, {half_mm, -deep_mm}};
  } else {
    for (int i = 0; i < kRoundCorners; ++i) plan.push_back(heading(2 * kPi * i / kRoundCorners) * half_mm);
  }
  const PointMm way = heading(figure.turn_radians);
  Points ring;
  for (const PointMm point : plan) {
    const PointMm at = figure.foot + way * point.x + quarterTurned(way) * point.y;
    ring.emplace_back(at.x, at.y, up * figure.height_mm);
  }
  return ring;
}

// From the bottom up, which is also from hidden to seen. The corners of each run anticlockwise from outside.
std::vector<Points> facesOf(const Figure& figure) {
  std::vector<Points> faces;
  Points below = ringOf(figure, 0);
  for (int level = 1; level <= kLevels; ++level) {
    const Points above = ringOf(figure, static_cast<double>(level) / kLevels);
    for (size_t i = 0; i < below.size(); ++i) {
      const size_t next = (i + 1) % below.size();
      faces.push_back({below[i], below[next], above[next], above[i]});
    }
    below = above;
  }
  faces.push_back(below);
  return faces;
}

// Fills what a face covers of the sheet, as seen from `from`.
void fillSeen(cv::Mat& image, double px_per_mm, const Points& face, const cv::Vec3d& from,
              const cv::Scalar& color) {
  std::vector<cv::Point> corners;
  for (const cv::Vec3d& corner : face) {
    const cv::Vec3d on_sheet = from + (corner - from) * (from[2] / (from[2] - corner[2]));
    corners.emplace_back((cv::Point2d(on_sheet[0], on_sheet[1]) * px_per_mm - cv::Point2d(0.5, 0.5)) *
                         (1 << kSubpixelBits));
  }
  cv::fillConvexPoly(image, corners, color, cv::LINE_8, kSubpixelBits);
}

cv::Vec3d towardLamp(const Lamp& lamp) {
  return cv::normalize(cv::Vec3d(-lamp.shadow_per_mm.x, -lamp.shadow_per_mm.y, 1));
}

void paintFigure(Sheet& sheet, const Figure& figure, const Lamp& lamp, const cv::Vec3d& eye) {
  for (const Points& face : facesOf(figure)) {
    const cv::Vec3d normal = cv::normalize((face[1] - face[0]).cross(face[2] - face[1]));
    if (normal.dot(eye - face[0]) <= 0) continue;
    const double direct = std::max(0.0, normal.dot(towardLamp(lamp))) / towardLamp(lamp)[2];
    const double light = (lamp.ambient * (0.92 + (0.08 * normal[2]))) + ((1 - lamp.ambient) * direct);
    fillSeen(sheet.bgr, pxPerMm(sheet), face, eye, cv::Scalar(figure.bgr * light));
  }
  for (size_t i = 0; i < figure.picture.size(); ++i) {
    const double angle =
        figure.turn_radians + (2 * kPi * static_cast<double>(i) / static_cast<double>(figure.picture.size()));
    const Figure spot{.form = i % 2 == 0 ? Form::kCube : Form::kCylinder,
                      .foot = figure.foot + heading(angle) * (0.28 * figure.width_mm),
                      .width_mm = 0.19 * figure.width_mm,
                      .height_mm = figure.height_mm};
    fillSeen(sheet.bgr, pxPerMm(sheet), ringOf(spot, 1), eye, cv::Scalar(figure.picture[i]));
  }
}

void castShadows(Sheet& sheet, const std::vector<Figure>& figures, const Lamp& lamp) {
  constexpr double kFarMm = 1e5;
  cv::Mat3b light(sheet.bgr.size(), cv::Vec3b::all(255));
  for (const Figure& figure : figures) {
    for (int level = 0; level <= kLevels; ++level) {
      fillSeen(light, pxPerMm(sheet), ringOf(figure, static_cast<double>(level) / kLevels),
               towardLamp(lamp) * kFarMm, cv::Scalar::all(255 * (1 - lamp.shadow)));
    }
  }
  cv::GaussianBlur(light, light, {}, lamp.softness_mm * pxPerMm(sheet));
  cv::multiply(sheet.bgr, light, sheet.bgr, 1.0 / 255);
}

}  // namespace

Shot photograph(const Sheet& sheet, const std::vector<Figure>& figures, const Lamp& lamp,
                const CameraOptions& camera) {
  constexpr double kLeastCurlMm = 0.01;  // For eyeOf.
  constexpr double kTileMm = 2.2;
  CameraOptions curled = camera;
  curled.curl_mm = std::max(camera.curl_mm, kLeastCurlMm);
  const cv::Vec3d eye = eyeOf(Viewpoint(sheet.map.size, curled), sheet.map.size);
  std::vector<Figure> far_first = figures;
  std::ranges::sort(far_first, std::greater{}, [&](const Figure& figure) {
    return distanceMm(figure.foot, {eye[0], eye[1]});
  });

  Sheet scene{sheet.map, sheet.bgr.clone()};
  for (const Figure& figure : far_first) {
    if (figure.height_mm < kTileMm) paintFigure(scene, figure, lamp, eye);
  }
  std::erase_if(far_first, [](const Figure& figure) { return figure.height_mm < kTileMm; });
  castShadows(scene, far_first, lamp);
  for (const Figure& figure : far_first) paintFigure(scene, figure, lamp, eye);
  return photograph(scene, curled);
}

}  // namespace sleuth::simulator
