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

// A photo does not show a sheet's size, and a person may give a wrong one. So the print is searched as if the
// sheet had the usual area of its kind, which is that of a square with this side.
constexpr double kRoomSideMm = 230;
constexpr double kAsteroidSideMm = kRoomSideMm / 2;

// From the sheet's millimetres to those of the search.
double zoomOf(SizeMm size, bool is_asteroid) {
  return (is_asteroid ? kAsteroidSideMm : kRoomSideMm) / std::sqrt(size.width * size.height);
}

Artwork artworkAt(double zoom, const cv::Mat3b& blank, SizeMm size) {
  return {blank, {size.width * zoom, size.height * zoom}};
}

Artwork artworkOf(const MappedSheet& sheet) {
  return artworkAt(zoomOf(sheet.map.size, sheet.is_asteroid), sheet.blank, sheet.map.size);
}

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

std::vector<Shape> findCoins(const Artwork& art, std::optional<PointMm> coin_at,
                             std::vector<Shape>* near_misses = nullptr) {
  const std::optional<Shape> example =
      coin_at ? iconAt(art, *coin_at) : std::optional<Shape>(findExampleCoin(art));
  if (!example) return {};
  std::vector<Shape> coins = iconsLike(art, *example, near_misses);
  if (!coin_at && (!areStrewn(coins, art.grid.size()) || areDetails(art, coins))) coins.clear();
  return coins;
}

// Numbered as one reads: in bands from the top, and each band from the left.
BoardMap numbered(BoardMap found) {
  constexpr double kBandMm = 30;
  std::ranges::stable_sort(found.features, {}, [](const Feature& feature) {
    const PointMm at = anchorOf(feature.shape);
    return std::tuple(feature.kind, std::floor(at.y / kBandMm), at.x);
  });
  BoardMap map;
  for (Feature& feature : found.features) addFeature(map, std::move(feature));
  for (Feature& suspect : found.suspects) {
    suspect.id = freshId(map, suspect.kind);
    map.suspects.push_back(std::move(suspect));
  }
  return map;
}

BoardMap featuresIn(const Artwork& art, const std::vector<Shape>& coins,
                    const std::vector<Shape>& near_misses, LaserStrengths inks, bool is_asteroid) {
  constexpr double kLargestChestMm = 26;
  const Solids solids = findSolids(art, coins);
  BoardMap map;
  cv::Mat1b explained = solids.outside.clone();
  for (const Shape& coin : coins) {
    if (art.isSet(solids.mask, anchorOf(coin))) continue;  // A gold plate on a table.
    map.features.push_back({.kind = std::string(kinds::kCoin), .shape = coin});
    fillShape(explained, art.grid, coin);
  }
  Lasers lasers = findLasers(art, solids.mask, explained, inks);
  std::ranges::move(lasers.found, std::back_inserter(map.features));
  for (const Feature& feature : map.features) fillShape(explained, art.grid, feature.shape);
  explained |= solids.mask;
  for (Feature& icon : findPlainIcons(art, explained, is_asteroid, map.suspects))
    map.features.push_back(std::move(icon));
  for (const Feature& feature : map.features) fillShape(explained, art.grid, feature.shape);
  for (const Shape& coin : near_misses)
    lasers.suspects.push_back({.kind = std::string(kinds::kCoin), .shape = coin});
  for (Feature& suspect : lasers.suspects) {
    if (suspect.kind == kinds::kCoin && art.isSet(explained, anchorOf(suspect.shape))) continue;
    fillShape(explained, art.grid, suspect.shape);
    map.suspects.push_back(std::move(suspect));
  }
  // A chest with a black outline looks like any other object.
  const bool lacks_chest = !complices::hasKind(map, kinds::kTreasure);
  for (Polygon& outline : outlinesOf(art, solids)) {
    const bool may_be_chest = lacks_chest && longSideMm(outline) < kLargestChestMm && hasGold(art, outline);
    if (may_be_chest) map.suspects.push_back({.kind = std::string(kinds::kTreasure), .shape = outline});
    map.features.push_back(
        {.kind = std::string(kinds::kWall), .shape = std::move(outline), .guessed = may_be_chest});
  }
  return numbered(std::move(map));
}

// A disc of the coins' size and colour may lack their design. If many do, the photo does not show that.
void doubtUnlikeCoins(BoardMap& map, const std::vector<Shape>& like) {
  constexpr size_t kMostDoubted = 3;
  std::vector<Feature*> unlike;
  for (Feature& feature : map.features) {
    const auto is_it = [&](const Shape& coin) { return signedDistanceMm(coin, anchorOf(feature.shape)) < 0; };
    if (feature.kind == kinds::kCoin && std::ranges::none_of(like, is_it)) unlike.push_back(&feature);
  }
  for (Feature* coin : unlike) coin->guessed = unlike.size() <= kMostDoubted && !like.empty();
}

}  // namespace

BoardMap proposedMap(const cv::Mat3b& blank, SizeMm size, const ProposeOptions& options) {
  constexpr double kLikeShare = 0.12;
  double zoom = zoomOf(size, false);
  Artwork art = artworkAt(zoom, blank, size);
  std::optional<PointMm> coin_at = options.coin_at ? std::optional(*options.coin_at * zoom) : std::nullopt;
  LaserStrengths inks{};
  std::vector<Shape> like;
  if (const MappedSheet* taught = options.same_box) {
    const Artwork its_art = artworkOf(*taught);
    const BoardMap its_map = scaled(taught->map, zoomOf(taught->map.size, taught->is_asteroid));
    inks = strengthsOf(its_art, its_map.features);
    if (const auto coins = featuresOfKind(its_map, kinds::kCoin); !coins.empty() && !options.is_asteroid) {
      like = iconsLikeThatOn(its_art, coins.front()->shape, art);
      // One that is cleanly outlined, and not joined to a laser or to a pattern of the floor.
      const auto example = std::ranges::find_if(like, [&](const Shape& coin) {
        const std::optional<Shape> icon = iconAt(art, anchorOf(coin));
        return icon && icon->index() == coin.index() &&
               std::abs(longSideMm(*icon) / longSideMm(coin) - 1) < kLikeShare;
      });
      if (example != like.end()) coin_at = anchorOf(*example);
    }
  }
  std::vector<Shape> near_misses;
  const std::vector<Shape> coins =
      options.is_asteroid ? std::vector<Shape>() : findCoins(art, coin_at, &near_misses);
  if (coins.empty()) {
    near_misses.clear();
    art = artworkAt(zoom = zoomOf(size, true), blank, size);
  }
  BoardMap map = featuresIn(art, coins, near_misses, inks, coins.empty());
  doubtUnlikeCoins(map, like);
  map = scaled(std::move(map), 1 / zoom);
  map.game = "complices";
  map.size = size;
  return map;
}

std::vector<Shape> findOn(const MappedSheet& sheet, const MappedSheet& other, const Shape& example) {
  std::vector<Shape> shapes = iconsLikeThatOn(
      artworkOf(other), scaled(example, zoomOf(other.map.size, other.is_asteroid)), artworkOf(sheet));
  for (Shape& shape : shapes) shape = scaled(shape, 1 / zoomOf(sheet.map.size, sheet.is_asteroid));
  return shapes;
}

std::optional<Feature> featureTappedOn(const MappedSheet& sheet, const std::string& kind, PointMm point) {
  const double zoom = zoomOf(sheet.map.size, sheet.is_asteroid);
  std::optional<Feature> feature = featurePrintedAt(
      sheet.blank, {sheet.map.size.width * zoom, sheet.map.size.height * zoom}, kind, point * zoom);
  if (feature) feature->shape = scaled(feature->shape, 1 / zoom);
  return feature;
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
