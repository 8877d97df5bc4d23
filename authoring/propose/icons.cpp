#include "authoring/propose/icons.h"

#include <opencv2/imgproc.hpp>

#include "authoring/flatten/color_gradient.h"
#include "authoring/propose/icon_outline.h"
#include "authoring/propose/likeness.h"
#include "authoring/review/shape_mask.h"
#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

constexpr double kLeastIconRadiusMm = 4.2;

// Where bold edges crowd together, the busiest first.
std::vector<PointMm> busyPlaces(const Artwork& fine, const cv::Mat1b& explained) {
  constexpr size_t kMost = 14;
  constexpr double kFloorPattern = 8;  // In levels a pixel.
  const Artwork art(fine.bgr, fine.grid.size(), 2);
  std::vector<cv::Mat> parts;
  cv::split(colorGradientOf(art.bgr, 0.7), parts);
  cv::Mat1f busy;
  cv::magnitude(parts[0], parts[1], busy);
  busy = cv::max(busy - kFloorPattern, 0);
  busy.setTo(0, art.bySquare(resized(explained, busy.size()) > 0, cv::MORPH_DILATE, 3));
  cv::GaussianBlur(busy, busy, {}, 4 * art.grid.pxPerMm());
  std::vector<PointMm> places;
  while (places.size() < kMost) {
    double most = 0;
    cv::Point at;
    cv::minMaxLoc(busy, nullptr, &most, nullptr, &at);
    if (most < 1) break;
    places.push_back(art.grid.sheetFromPixel(at));
    cv::circle(busy, at, cvRound(11 * art.grid.pxPerMm()), 0, cv::FILLED);
  }
  return places;
}

// Round, square or the like, as the edge of an icon is and that of scattered leaves is not.
bool isRegular(const Shape& icon) {
  constexpr double kLeastSolidity = 0.95;
  const auto* polygon = std::get_if<Polygon>(&icon);
  if (polygon == nullptr) return true;
  std::vector<cv::Point2f> points;
  for (const PointMm point : polygon->outline) points.emplace_back(point.x, point.y);
  std::vector<cv::Point2f> hull;
  cv::convexHull(points, hull);
  return cv::contourArea(points) > kLeastSolidity * cv::contourArea(hull);
}

double goldShareOf(const Artwork& art, const Shape& icon) {
  cv::Mat1b mask = art.emptyMask();
  fillShape(mask, art.grid, icon);
  std::vector<cv::Point> pixels;
  cv::findNonZero(mask, pixels);
  const auto gold = std::ranges::count_if(pixels, [&](cv::Point pixel) { return isGold(art.bgr(pixel)); });
  return static_cast<double>(gold) / static_cast<double>(pixels.size() + 1);
}

}  // namespace

std::vector<Feature> findPlainIcons(const Artwork& art, const cv::Mat1b& explained) {
  constexpr double kFarShare = 0.25;  // Of the sheet's diagonal.
  constexpr double kLeastGoldShare = 0.03;
  const double far_mm = kFarShare * std::hypot(art.grid.size().width, art.grid.size().height);
  std::vector<Shape> seen;
  std::vector<std::vector<Shape>> pairs;
  std::vector<Shape> golden;
  for (const PointMm place : busyPlaces(art, explained)) {
    if (std::ranges::any_of(seen, [&](const Shape& icon) { return signedDistanceMm(icon, place) < 0; }))
      continue;
    const std::optional<Shape> icon = closedEdgeAround(art, place);
    if (!icon || signedDistanceMm(*icon, anchorOf(*icon)) > -kLeastIconRadiusMm ||
        art.isSet(explained, anchorOf(*icon)))
      continue;
    std::vector<Shape> set = iconsLike(art, *icon);
    std::erase_if(set, [&](const Shape& other) { return art.isSet(explained, anchorOf(other)); });
    seen.insert(seen.end(), set.begin(), set.end());
    const bool is_golden = goldShareOf(art, *icon) > kLeastGoldShare;
    if (!isRegular(*icon)) continue;
    if (set.size() == 1 && is_golden) golden.push_back(*icon);
    if (set.size() == 2 && distanceMm(anchorOf(set[0]), anchorOf(set[1])) > far_mm) pairs.push_back(set);
  }
  std::vector<Feature> icons;
  if (pairs.size() == 1) {
    for (const Shape& shape : pairs.front())
      icons.push_back({.kind = std::string(complices::kinds::kFootprints), .shape = shape});
  }
  if (golden.size() == 1)
    icons.push_back({.kind = std::string(complices::kinds::kTreasure), .shape = golden.front()});
  return icons;
}

}  // namespace sleuth
