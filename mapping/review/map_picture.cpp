#include "mapping/review/map_picture.h"

#include <opencv2/imgproc.hpp>

#include "mapping/review/shape_mask.h"
#include "scoring/complices/kinds.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

namespace kinds = complices::kinds;

constexpr double kSheetPx = 1900;
constexpr int kRulerPx = 48;
constexpr int kFont = cv::FONT_HERSHEY_SIMPLEX;
constexpr double kFontScale = 0.5;

cv::Scalar colorOf(const Feature& feature) {
  if (feature.kind == kinds::kWall) return {0, 120, 235};
  if (feature.kind == kinds::kLaser) return {120, 0, 110};
  if (feature.kind == kinds::kCoin) return {20, 115, 0};
  return {210, 60, 0};
}

void drawOutline(cv::Mat3b& sheet, const SheetGrid& grid, const Feature& feature) {
  constexpr double kWallTint = 0.3;
  cv::Mat1b mask(grid.pixels(), 0);
  fillShape(mask, grid, feature.shape);
  const cv::Rect box =
      (cv::boundingRect(mask) - cv::Point(2, 2) + cv::Size(4, 4)) & cv::Rect({}, mask.size());
  cv::Mat3b part = sheet(box);
  if (feature.kind == kinds::kWall)
    cv::Mat3b(part * (1 - kWallTint) + colorOf(feature) * kWallTint).copyTo(part, mask(box));
  const cv::Mat1b edge = byDisc(mask(box), cv::MORPH_GRADIENT, 3);
  part.setTo(colorOf(feature), edge);
}

void drawGrid(cv::Mat3b& picture, const SheetGrid& grid) {
  constexpr double kLeastSpacingPx = 45;
  int step_mm = 10;
  while (step_mm * grid.pxPerMm() < kLeastSpacingPx) step_mm *= 2;
  const cv::Scalar ink = cv::Scalar::all(40);
  const cv::Rect sheet({kRulerPx, kRulerPx}, grid.pixels());
  for (int mm = 0; mm <= std::max(grid.size().width, grid.size().height); mm += step_mm) {
    const cv::Point at = grid.nearestPixel({1.0 * mm, 1.0 * mm}) + sheet.tl();
    const double shade = mm % (5 * step_mm) == 0 ? 0.55 : 0.8;
    const std::string number = std::to_string(mm);
    const cv::Size size = cv::getTextSize(number, kFont, kFontScale, 1, nullptr);
    if (mm <= grid.size().width) {
      picture(cv::Rect(at.x, sheet.y - 8, 1, sheet.height + 16)) *= shade;
      for (const int y : {sheet.y - 14, sheet.br().y + 26})
        cv::putText(picture, number, {at.x - size.width / 2, y}, kFont, kFontScale, ink, 1, cv::LINE_AA);
    }
    if (mm <= grid.size().height) {
      picture(cv::Rect(sheet.x - 8, at.y, sheet.width + 16, 1)) *= shade;
      for (const int x : {sheet.x - 11 - size.width, sheet.br().x + 11})
        cv::putText(picture, number, {x, at.y + size.height / 2}, kFont, kFontScale, ink, 1, cv::LINE_AA);
    }
  }
  cv::putText(picture, "mm", {6, 20}, kFont, kFontScale, ink, 1, cv::LINE_AA);
}

// Below an icon, so as not to hide it, and on the edge of a wall whose middle is floor.
PointMm labelPlace(const Feature& feature) {
  constexpr double kBelowMm = 2;
  const PointMm anchor = anchorOf(feature.shape);
  if (std::holds_alternative<Line>(feature.shape)) return anchor;
  if (feature.kind != kinds::kWall) return {anchor.x, boundsOf(feature.shape).max.y + kBelowMm};
  const auto* polygon = std::get_if<Polygon>(&feature.shape);
  if (polygon == nullptr || polygon->outline.empty() || signedDistanceMm(feature.shape, anchor) < 0)
    return anchor;
  return std::ranges::min(polygon->outline, {}, [&](PointMm point) { return distanceMm(point, anchor); });
}

void drawLabels(cv::Mat3b& picture, const SheetGrid& grid, const BoardMap& map) {
  std::vector<cv::Rect> taken;
  for (const Feature& feature : map.features) {
    const PointMm place = labelPlace(feature);
    const cv::Point at = grid.nearestPixel({std::clamp(place.x, 0.0, map.size.width),
                                            std::clamp(place.y, 0.0, map.size.height)}) +
                         cv::Point(kRulerPx, kRulerPx);
    const cv::Size size = cv::getTextSize(feature.id, kFont, kFontScale, 1, nullptr) + cv::Size(6, 8);
    cv::Rect box;
    for (const int rows : {0, 1, -1, 2, -2, 3}) {
      box = cv::Rect(at + cv::Point(-size.width / 2, rows * (size.height + 2) - size.height / 2), size);
      if (std::ranges::all_of(taken, [&](const cv::Rect& other) { return (other & box).empty(); })) break;
    }
    taken.push_back(box);
    cv::line(picture, at, (box.tl() + box.br()) / 2, colorOf(feature), 1, cv::LINE_AA);
    cv::rectangle(picture, box, colorOf(feature), cv::FILLED);
    cv::putText(picture, feature.id, {box.x + 3, box.br().y - 5}, kFont, kFontScale, cv::Scalar::all(255), 1,
                cv::LINE_AA);
  }
}

}  // namespace

cv::Mat3b drawMapPicture(const cv::Mat3b& blank, const BoardMap& map) {
  constexpr double kFade = 0.25;
  const SheetGrid grid(map.size, kSheetPx / std::max(map.size.width, map.size.height));
  cv::Mat3b sheet;
  resized(blank, grid.pixels()).convertTo(sheet, -1, 1 - kFade, 255 * kFade);
  for (const Feature& feature : map.features) drawOutline(sheet, grid, feature);
  cv::Mat3b picture;
  cv::copyMakeBorder(sheet, picture, kRulerPx, kRulerPx, kRulerPx, kRulerPx, cv::BORDER_CONSTANT,
                     cv::Scalar::all(255));
  drawGrid(picture, grid);
  drawLabels(picture, grid, map);
  return picture;
}

std::vector<const Feature*> numberedOn(const BoardMap& map) {
  constexpr std::array<std::string_view, 4> kPlain{kinds::kCoin, kinds::kLaser, kinds::kWall, "space"};
  std::vector<const Feature*> numbered;
  for (const Feature& feature : map.features) {
    if (std::ranges::count(kPlain, feature.kind) == 0) numbered.push_back(&feature);
  }
  return numbered;
}

cv::Mat3b drawTaughtPicture(const cv::Mat3b& blank, const BoardMap& map,
                            const std::vector<std::string>& asked) {
  constexpr double kSidePx = 1200;
  const SheetGrid grid(map.size, kSidePx / std::max(map.size.width, map.size.height));
  cv::Mat3b sheet = resized(blank, grid.pixels()).clone();
  cv::Mat1b mapped(grid.pixels(), 0);
  cv::Mat1b ringed = mapped.clone();
  for (const std::string& id : asked) {
    if (const Feature* feature = findFeature(map, id)) fillShape(ringed, grid, feature->shape);
  }
  for (const Feature& feature : map.features) {
    if (feature.kind == kinds::kCoin || feature.kind == kinds::kLaser) fillShape(mapped, grid, feature.shape);
  }
  sheet.setTo(cv::Scalar::all(150),
              byDisc(mapped, cv::MORPH_DILATE, 5) & ~byDisc(ringed, cv::MORPH_DILATE, 5));
  for (const Feature& feature : map.features) {
    if (feature.kind != kinds::kCoin && feature.kind != kinds::kLaser) drawOutline(sheet, grid, feature);
  }
  const cv::Mat1b inside = byDisc(ringed, cv::MORPH_DILATE, 21);
  sheet.setTo(cv::Scalar::all(0), byDisc(inside, cv::MORPH_GRADIENT, 11));
  sheet.setTo(cv::Scalar(255, 60, 255), byDisc(inside, cv::MORPH_GRADIENT, 7));
  for (int number = 0; const Feature* feature : numberedOn(map)) {
    constexpr int kRadiusPx = 19;
    constexpr double kScale = 0.8;
    const std::string text = std::to_string(++number);
    const cv::Point corner = grid.nearestPixel(boundsOf(feature->shape).min);
    const cv::Point at(std::max(corner.x, kRadiusPx), std::max(corner.y, kRadiusPx));
    const cv::Size size = cv::getTextSize(text, kFont, kScale, 2, nullptr);
    cv::circle(sheet, at, kRadiusPx, colorOf(*feature), cv::FILLED, cv::LINE_AA);
    cv::putText(sheet, text, at + cv::Point(-size.width, size.height) / 2, kFont, kScale,
                cv::Scalar::all(255), 2, cv::LINE_AA);
  }
  return sheet;
}

}  // namespace sleuth
