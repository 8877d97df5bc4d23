#include "mapping/propose/laser_routes.h"

#include <numbers>
#include <opencv2/imgproc.hpp>
#include <optional>
#include <tuple>

#include "vision/path/polyline.h"
#include "vision/path/skeleton.h"

namespace sleuth {
namespace {

constexpr double kRouteStepMm = 0.4;
constexpr size_t kMostPieces = 1500;  // Beyond this it is a picture, not a set of lasers.

struct Piece {
  Polyline points;
  size_t from = 0;
  size_t to = 0;
};

std::vector<int> degreesOf(const std::vector<Piece>& pieces, size_t nodes) {
  std::vector<int> degrees(nodes);
  for (const Piece& piece : pieces) {
    ++degrees[piece.from];
    ++degrees[piece.to];
  }
  return degrees;
}

void mergeAt(std::vector<Piece>& pieces, size_t node) {
  const auto touches = [&](const Piece& piece) { return piece.from == node || piece.to == node; };
  const auto first = std::ranges::find_if(pieces, touches);
  const auto second = std::find_if(first + 1, pieces.end(), touches);
  if (second == pieces.end()) return;
  if (first->from == node) *first = {reversed(first->points), first->to, first->from};
  if (second->to == node) *second = {reversed(second->points), second->to, second->from};
  first->points.insert(first->points.end(), second->points.begin(), second->points.end());
  first->to = second->to;
  pieces.erase(second);
}

// The stretches between ends and forks, cut back to where a fork no longer bends them.
std::vector<Polyline> cleanPieces(const Artwork& art, const Skeleton& skeleton, const cv::Mat1f& depth_px,
                                  double width_mm) {
  std::vector<Piece> pieces;
  for (const Skeleton::Branch& branch : skeleton.branches) {
    Piece piece{{art.grid.sheetFromPixel(skeleton.nodes[branch.from])}, branch.from, branch.to};
    for (const cv::Point pixel : branch.pixels) piece.points.push_back(art.grid.sheetFromPixel(pixel));
    piece.points.push_back(art.grid.sheetFromPixel(skeleton.nodes[branch.to]));
    pieces.push_back(std::move(piece));
  }
  std::vector<int> degrees = degreesOf(pieces, skeleton.nodes.size());
  std::erase_if(pieces, [&](const Piece& piece) {
    const bool is_spur = (degrees[piece.from] == 1) != (degrees[piece.to] == 1) || piece.from == piece.to;
    return is_spur && lengthMm(piece.points) < 1.5 * width_mm;
  });
  degrees = degreesOf(pieces, skeleton.nodes.size());
  for (size_t node = 0; node < degrees.size(); ++node) {
    if (degrees[node] == 2) mergeAt(pieces, node);
  }
  std::vector<Polyline> cleaned;
  for (const Piece& piece : pieces) {
    const Polyline points = resampled(smoothed(piece.points, 6), kRouteStepMm);
    const bool between_forks = degrees[piece.from] > 2 && degrees[piece.to] > 2;
    const auto is_wide = [&](PointMm at) {
      return depth_px(art.grid.nearestPixel(at)) > 0.57 * width_mm * art.grid.pxPerMm();
    };
    // Two lasers that cross at a narrow angle share a stretch.
    if (between_forks && lengthMm(points) < 10 * width_mm &&
        3 * std::ranges::count_if(points, is_wide) > 2 * std::ssize(points))
      continue;
    const auto cut_at = [&](size_t node) {
      return cvRound((degrees[node] > 2 ? 1.2 : 0.4) * width_mm / kRouteStepMm);
    };
    if (cut_at(piece.from) + cut_at(piece.to) + 3 > std::ssize(points)) continue;
    cleaned.emplace_back(points.begin() + cut_at(piece.from), points.end() - cut_at(piece.to));
  }
  return cleaned;
}

struct End {
  PointMm at;
  PointMm way;  // Out of its piece.
};

// Nothing if the two cannot be one laser.
std::optional<double> costOfJoining(const Artwork& art, const End& a, const End& b, const LaserCover& cover,
                                    double width_mm) {
  constexpr double kLongestGapMm = 30;
  constexpr double kMostBareMm = 0.9;
  constexpr double kLongestUnderThingsMm = 13;
  const double gap_mm = distanceMm(a.at, b.at);
  if (gap_mm > kLongestGapMm) return std::nullopt;
  const PointMm way = directionOf(b.at - a.at + (a.way - b.way) * kRouteStepMm);
  const double bend =
      std::acos(std::clamp(dot(a.way, way), -1.0, 1.0)) + std::acos(std::clamp(-dot(b.way, way), -1.0, 1.0));
  double bare_mm = 0;
  double under_things_mm = 0;
  for (const PointMm at : resampled({a.at, b.at}, kRouteStepMm / 2)) {
    if (art.isSet(cover.things, at)) {
      under_things_mm += kRouteStepMm / 2;
    } else if (!art.isSet(cover.crossing, at)) {
      bare_mm += kRouteStepMm / 2;
    }
  }
  // A zigzag may turn just where another laser crosses it.
  const bool may_turn = gap_mm < 4.5 * width_mm && under_things_mm == 0;
  const double most_bend = (may_turn ? 120 : 35) * std::numbers::pi / 180;
  if (bend > most_bend || bare_mm > kMostBareMm || under_things_mm > kLongestUnderThingsMm)
    return std::nullopt;
  return bend + gap_mm / kLongestGapMm;
}

// For end 2i, the start of piece i, and end 2i + 1: the end that it is joined to, or itself.
std::vector<size_t> pairEnds(const Artwork& art, const std::vector<Polyline>& pieces, const LaserCover& cover,
                             double width_mm) {
  const auto reach = static_cast<size_t>(1.5 * width_mm / kRouteStepMm) + 2;
  std::vector<End> ends;
  for (const Polyline& piece : pieces) {
    ends.push_back({piece.front(), directionAt(piece, 0, reach) * -1});
    ends.push_back({piece.back(), directionAt(piece, piece.size() - 1, reach)});
  }
  std::vector<std::tuple<double, size_t, size_t>> joins;
  std::vector<size_t> partners(ends.size());
  for (size_t a = 0; a < ends.size(); ++a) {
    partners[a] = a;
    for (size_t b = 0; b < a; ++b) {
      if (const auto cost = costOfJoining(art, ends[a], ends[b], cover, width_mm))
        joins.emplace_back(*cost, a, b);
    }
  }
  std::ranges::sort(joins);
  for (const auto& [cost, a, b] : joins) {
    if (partners[a] == a && partners[b] == b) std::swap(partners[a], partners[b]);
  }
  return partners;
}

}  // namespace

std::vector<Line> routesIn(const Artwork& art, const cv::Mat1b& mask, const LaserCover& cover) {
  const Skeleton skeleton = skeletonOf(mask);
  if (skeleton.branches.size() > kMostPieces) return {};
  cv::Mat1f depth_px;
  cv::distanceTransform(mask, depth_px, cv::DIST_L2, cv::DIST_MASK_5);
  std::vector<double> depths;
  for (const Skeleton::Branch& branch : skeleton.branches) {
    for (const cv::Point pixel : branch.pixels) depths.push_back(depth_px(pixel));
  }
  const double width_mm = std::max(1.0, 2 * quantileOf(depths, 0.5) / art.grid.pxPerMm());
  const std::vector<Polyline> pieces = cleanPieces(art, skeleton, depth_px, width_mm);
  const std::vector<size_t> partners = pairEnds(art, pieces, cover, width_mm);

  std::vector<Line> routes;
  std::vector<bool> used(pieces.size());
  for (const bool rings : {false, true}) {
    for (size_t start = 0; start < partners.size(); ++start) {
      if (used[start / 2] || (!rings && partners[start] != start)) continue;
      Polyline route;
      for (size_t end = start; !used[end / 2]; end = partners[end ^ 1U]) {
        used[end / 2] = true;
        const Polyline piece = end % 2 == 0 ? pieces[end / 2] : reversed(pieces[end / 2]);
        route.insert(route.end(), piece.begin(), piece.end());
      }
      if (rings) route.push_back(route.front());
      routes.push_back({resampled(route, kRouteStepMm), width_mm});
    }
  }
  return routes;
}

}  // namespace sleuth
