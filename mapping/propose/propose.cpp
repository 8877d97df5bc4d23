#include "mapping/propose/propose.h"

#include <opencv2/imgproc.hpp>

#include "boardmap/map_edits.h"
#include "mapping/propose/discs.h"
#include "mapping/propose/icon_outline.h"
#include "mapping/propose/icons.h"
#include "mapping/propose/lasers.h"
#include "mapping/propose/likeness.h"
#include "mapping/propose/walls.h"
#include "mapping/review/shape_mask.h"
#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

namespace kinds = complices::kinds;

constexpr double kLargestAsteroidMm = 200;

bool isOnSheet(SizeMm size, PointMm point) {
  return point.x >= 0 && point.y >= 0 && point.x <= size.width && point.y <= size.height;
}

std::optional<Shape> iconAt(const Artwork& art, PointMm point) {
  if (!isOnSheet(art.grid.size(), point)) return std::nullopt;
  constexpr double kWholeIconMm = 10;  // A smaller patch is one of several marks, such as one sole.
  std::optional<Shape> icon = iconAround(art, point);
  if (icon && (std::holds_alternative<Circle>(*icon) || longSideMm(*icon) > kWholeIconMm)) return icon;
  const std::optional<Shape> marks = marksAround(art, point);
  return marks ? marks : icon;
}

// Coins are strewn over a Room. Discs that huddle together are the studs of a chest, or the like.
bool areStrewn(const std::vector<Shape>& discs, SizeMm size) {
  constexpr double kLeastShare = 0.2;  // Of the sheet's diagonal.
  return std::ranges::any_of(discs, [&](const Shape& disc) {
    return distanceMm(anchorOf(disc), anchorOf(discs.front())) >
           kLeastShare * std::hypot(size.width, size.height);
  });
}

// A coin is a whole icon. A few discs that mostly lie within larger ones are details of those.
bool areDetails(const Artwork& art, const std::vector<Shape>& discs) {
  constexpr std::ptrdiff_t kFew = 10;
  const auto is_detail = [&](const Shape& disc) {
    const std::optional<Shape> whole = patchAround(art, anchorOf(disc));
    return whole && longSideMm(*whole) > 2 * longSideMm(disc);
  };
  return std::ssize(discs) <= kFew && 2 * std::ranges::count_if(discs, is_detail) > std::ssize(discs);
}

std::vector<Shape> findCoins(const Artwork& art, std::optional<PointMm> coin_at) {
  const std::optional<Shape> example =
      coin_at ? iconAt(art, *coin_at) : std::optional<Shape>(findExampleCoin(art));
  if (!example) return {};
  std::vector<Shape> coins = iconsLike(art, *example);
  if (!coin_at && (!areStrewn(coins, art.grid.size()) || areDetails(art, coins))) coins.clear();
  return coins;
}

// Numbered as one reads: in bands from the top, and each band from the left.
std::vector<Feature> numbered(std::vector<Feature> features) {
  constexpr double kBandMm = 30;
  std::ranges::stable_sort(features, {}, [](const Feature& feature) {
    const PointMm at = anchorOf(feature.shape);
    return std::tuple(feature.kind, std::floor(at.y / kBandMm), at.x);
  });
  BoardMap map;
  for (Feature& feature : features) {
    feature.shape = rounded(feature.shape);
    addFeature(map, std::move(feature));
  }
  return map.features;
}

}  // namespace

std::vector<Feature> proposeFeatures(const cv::Mat3b& blank, SizeMm size, const ProposeOptions& options) {
  const Artwork art(blank, size);
  const std::vector<Shape> coins = findCoins(art, options.coin_at);
  const Solids solids = findSolids(art, coins);
  std::vector<Feature> features;
  cv::Mat1b explained = solids.outside.clone();
  for (const Shape& coin : coins) {
    if (art.isSet(solids.mask, anchorOf(coin))) continue;  // A gold plate on a table.
    features.push_back({.kind = std::string(kinds::kCoin), .shape = coin});
    fillShape(explained, art.grid, coin);
  }
  for (Feature& laser : findLasers(art, solids.mask, explained)) features.push_back(std::move(laser));
  for (const Feature& feature : features) fillShape(explained, art.grid, feature.shape);
  const bool is_asteroid = coins.empty() && std::max(size.width, size.height) < kLargestAsteroidMm;
  for (Feature& icon : findPlainIcons(art, explained | solids.mask, is_asteroid))
    features.push_back(std::move(icon));
  for (Polygon& outline : outlinesOf(art, solids))
    features.push_back({.kind = std::string(kinds::kWall), .shape = std::move(outline)});
  return numbered(std::move(features));
}

std::optional<Shape> outlineIconAt(const cv::Mat3b& blank, SizeMm size, PointMm point) {
  const std::optional<Shape> icon = iconAt(Artwork(blank, size), point);
  return icon ? std::optional(rounded(*icon)) : std::nullopt;
}

std::vector<Shape> findAllLike(const cv::Mat3b& blank, SizeMm size, const Shape& example) {
  std::vector<Shape> shapes = iconsLike(Artwork(blank, size), example);
  std::ranges::transform(shapes, shapes.begin(), rounded);
  return shapes;
}

std::optional<Feature> traceLaserAt(const cv::Mat3b& blank, SizeMm size, PointMm point) {
  if (!isOnSheet(size, point)) return std::nullopt;
  const Artwork art(blank, size);
  std::optional<Feature> laser = findLaserAt(art, findSolids(art, findCoins(art, {})).mask, point);
  if (laser) laser->shape = rounded(laser->shape);
  return laser;
}

std::optional<Shape> outlineWallAt(const cv::Mat3b& blank, SizeMm size, PointMm point) {
  const Artwork art(blank, size);
  for (const Polygon& outline : outlinesOf(art, findSolids(art, findCoins(art, {})))) {
    if (signedDistanceMm(outline, point) <= 0) return rounded(outline);
  }
  return std::nullopt;
}

std::optional<Feature> featurePrintedAt(const cv::Mat3b& blank, SizeMm size, const std::string& kind,
                                        PointMm point) {
  if (kind == kinds::kLaser) return traceLaserAt(blank, size, point);
  std::optional<Shape> shape = kind == kinds::kWall ? outlineWallAt(blank, size, point) : std::nullopt;
  if (!shape) shape = outlineIconAt(blank, size, point);
  return shape ? std::optional(Feature{.kind = kind, .shape = *shape}) : std::nullopt;
}

}  // namespace sleuth
