#include "mapping/propose/icons.h"

#include <opencv2/imgproc.hpp>

#include "mapping/flatten/color_gradient.h"
#include "mapping/propose/icon_outline.h"
#include "mapping/propose/likeness.h"
#include "mapping/review/shape_mask.h"
#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

constexpr double kLeastIconRadiusMm = 4.2;
constexpr double kLeastGoldShare = 0.03;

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

bool isSameSize(const Shape& a, const Shape& b) {
  constexpr double kSlackMm = 1;
  const auto short_side_mm = [](const Shape& shape) { return -2 * signedDistanceMm(shape, anchorOf(shape)); };
  return std::abs(longSideMm(a) - longSideMm(b)) < kSlackMm &&
         std::abs(short_side_mm(a) - short_side_mm(b)) < kSlackMm;
}

// Lines of the floor can close round a large area, but that has the floor's colours.
bool standsOut(const Artwork& art, const Shape& icon) {
  constexpr double kAlwaysMm = 19;
  if (longSideMm(icon) < kAlwaysMm) return true;
  const std::optional<Shape> patch = patchAround(art, anchorOf(icon));
  return patch && isSameSize(*patch, icon);
}

// Each icon with all that are like it, the boldest first.
std::vector<std::vector<Shape>> setsOfIcons(const Artwork& art, const cv::Mat1b& explained) {
  std::vector<Shape> seen;
  std::vector<std::vector<Shape>> sets;
  const auto is_explained = [&](const Shape& icon) { return art.isSet(explained, anchorOf(icon)); };
  const auto is_seen = [&](PointMm place) {
    return std::ranges::any_of(seen, [&](const Shape& icon) { return signedDistanceMm(icon, place) < 0; });
  };
  const auto outlined = [&](PointMm place) { return std::pair(place, iconAround(art, place)); };
  for (const auto& [place, icon] : mappedInParallel(busyPlaces(art, explained), outlined)) {
    if (!icon || is_seen(place) || longSideMm(*icon) < 2 * kLeastIconRadiusMm || is_explained(*icon) ||
        is_seen(anchorOf(*icon)) || !standsOut(art, *icon))
      continue;
    std::vector<Shape> set = iconsLike(art, *icon);
    std::erase_if(set, is_explained);
    seen.insert(seen.end(), set.begin(), set.end());
    sets.push_back(std::move(set));
  }
  return sets;
}

// The boldest two of a kind that lie far apart. In uneven light each may have found only itself.
std::vector<Shape> findEnds(const Artwork& art, const std::vector<std::vector<Shape>>& sets) {
  constexpr double kFarShare = 0.25;  // Of the sheet's diagonal.
  const auto are_far = [&](const Shape& a, const Shape& b) {
    return distanceMm(anchorOf(a), anchorOf(b)) >
           kFarShare * std::hypot(art.grid.size().width, art.grid.size().height);
  };
  const auto is_lone_plate = [&](const std::vector<Shape>& set) {
    return set.size() == 1 && isRegular(set[0]) && goldShareOf(art, set[0]) < kLeastGoldShare;
  };
  for (auto set = sets.begin(); set != sets.end(); ++set) {
    if (set->size() == 2 && are_far(set->front(), set->back())) return *set;
    for (auto earlier = sets.begin(); earlier != set; ++earlier) {
      if (isSameSize(earlier->front(), set->front()) && are_far(earlier->front(), set->front()) &&
          is_lone_plate(*earlier) && is_lone_plate(*set))
        return {earlier->front(), set->front()};
    }
  }
  return {};
}

}  // namespace

bool hasGold(const Artwork& art, const Shape& icon) { return goldShareOf(art, icon) > kLeastGoldShare; }

std::vector<Feature> findPlainIcons(const Artwork& art, const cv::Mat1b& explained, bool is_asteroid,
                                    std::vector<Feature>& suspects) {
  namespace kinds = complices::kinds;
  const std::vector<std::vector<Shape>> sets = setsOfIcons(art, explained);
  std::vector<Feature> icons;
  for (const Shape& end : findEnds(art, sets))
    icons.push_back({.kind = std::string(is_asteroid ? kinds::kJetPack : kinds::kFootprints),
                     .shape = end,
                     .guessed = true});
  std::vector<Shape> golden;
  for (const std::vector<Shape>& set : sets) {
    // A gold disc is a plate or a stray coin.
    if (set.size() == 1 && !std::holds_alternative<Circle>(set[0]) && isRegular(set[0]) &&
        signedDistanceMm(set[0], anchorOf(set[0])) < -kLeastIconRadiusMm &&
        goldShareOf(art, set[0]) > kLeastGoldShare)
      golden.push_back(set[0]);
  }
  const auto is_lone_gold = [&](const std::vector<Shape>& set) {
    return set.size() == 1 && hasGold(art, set[0]);
  };
  // Several are more likely Relics.
  if (golden.size() == 1 && std::ranges::count_if(sets, is_lone_gold) <= 2) {
    icons.push_back({.kind = std::string(kinds::kTreasure), .shape = golden.front(), .guessed = true});
    return icons;
  }
  for (const std::vector<Shape>& set : sets) {
    if (is_lone_gold(set)) suspects.push_back({.kind = std::string(kinds::kTreasure), .shape = set[0]});
  }
  return icons;
}

}  // namespace sleuth
