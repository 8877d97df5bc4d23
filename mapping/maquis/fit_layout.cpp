#include "mapping/maquis/fit_layout.h"

#include <numbers>
#include <opencv2/imgproc.hpp>

#include "boardmap/map_edits.h"
#include "mapping/maquis/day_track.h"
#include "mapping/maquis/layout.h"
#include "scoring/maquis/town.h"
#include "vision/pixels.h"
#include "vision/sheet_grid.h"

namespace sleuth::maquis {
namespace {

constexpr double kWorkingWidthPx = 420;
constexpr int kSpokes = 40;
constexpr double kLeastRingShare = 0.25;  // Pictures and name plates may cover half of a ring.

// For each spoke's direction, how plainly an edge crosses it at each pixel, from 0 to 1.
std::vector<cv::Mat1f> edgesAcrossSpokes(const cv::Mat3b& image) {
  constexpr double kPlainStep = 45;
  cv::Mat3f across;
  cv::Mat3f down;
  cv::Sobel(image, across, CV_32F, 1, 0);
  cv::Sobel(image, down, CV_32F, 0, 1);
  const auto strength = [](const cv::Mat3f& slope) {
    cv::Mat1f sum;
    cv::transform(cv::abs(slope), sum, cv::Matx13f::all(1.F / 3));
    return sum;
  };
  std::vector<cv::Mat1f> edges;
  for (int spoke = 0; spoke < kSpokes / 2; ++spoke) {
    const double angle = 2 * std::numbers::pi * spoke / kSpokes;
    const cv::Mat1f outward = strength(across * std::cos(angle) + down * std::sin(angle));
    const cv::Mat1f sideways = strength(down * std::cos(angle) - across * std::sin(angle));
    edges.emplace_back(cv::min(cv::max((outward - 2 * sideways) / kPlainStep, 0), 1));
  }
  return edges;
}

// About each pixel, the circle that has an edge across most of its spokes.
struct Rings {
  cv::Mat1f share;
  cv::Mat1b radius_px;
};

// The locations are all about one size, so only radii near the commonest are kept.
Rings ringsIn(const std::vector<cv::Mat1f>& edges) {
  constexpr int kLeastRadiusPx = 14;
  constexpr int kMostRadiusPx = 36;
  constexpr double kRadiusSlack = 0.2;
  const cv::Rect image({}, edges.front().size());
  std::vector<cv::Mat1f> shares(kMostRadiusPx + 1 - kLeastRadiusPx);
  std::vector<double> totals(shares.size());
  inParallel(shares.size(), [&](int i) {
    shares[i] = cv::Mat1f(image.size(), 0.F);
    for (int spoke = 0; spoke < kSpokes; ++spoke) {
      const double angle = 2 * std::numbers::pi * spoke / kSpokes;
      const cv::Point step = cv::Point2d(std::cos(angle), std::sin(angle)) * (kLeastRadiusPx + i);
      const cv::Rect seen = (image + step) & image;
      if (!seen.empty())
        cv::scaleAdd(edges[spoke % edges.size()](seen), 1.0 / kSpokes, shares[i](seen - step),
                     shares[i](seen - step));
    }
    cv::Mat1f left = shares[i].clone();
    for (size_t ring = 0; ring < town().locations.size(); ++ring) {
      double most = 0;
      cv::Point at;
      cv::minMaxLoc(left, nullptr, &most, nullptr, &at);
      cv::circle(left, at, 3 * kLeastRadiusPx, 0, cv::FILLED);
      totals[i] += most;
    }
  });
  const auto usual_px =
      static_cast<double>(kLeastRadiusPx + (std::ranges::max_element(totals) - totals.begin()));
  Rings rings{{image.size(), 0.F}, {image.size(), 0}};
  for (int radius_px = kLeastRadiusPx; radius_px <= kMostRadiusPx; ++radius_px) {
    if (std::abs(radius_px / usual_px - 1) > kRadiusSlack) continue;
    rings.radius_px.setTo(radius_px, shares[radius_px - kLeastRadiusPx] > rings.share);
    rings.share = cv::max(rings.share, shares[radius_px - kLeastRadiusPx]);
  }
  // What clutter gives by chance is no ring.
  rings.share -= medianOf(rings.share);
  return rings;
}

// Where the town's area lies, in pixels.
cv::Point placeIn(const cv::Rect2d& area, const Location& location) {
  return area.tl() + cv::Point2d(location.across * area.width, location.down * area.height);
}

// The published boards differ from the town's table by 3.5% of its width.
int reachPxIn(const cv::Rect2d& area) { return cvRound(0.045 * area.width); }

cv::Rect2d likeliestArea(const Rings& rings) {
  constexpr int kStepPx = 4;
  const cv::Rect image({}, rings.share.size());
  // A ring counts for less the further it lies from where the table has it.
  cv::Mat1f near(image.size(), 0.F);
  for (const int reach_px : {4, 9, 14, 19}) near += byDisc(rings.share, cv::MORPH_DILATE, 2 * reach_px + 1);
  cv::Rect2d best = image;
  float most = 0;
  for (int width = image.width / 2; width < 1.15 * image.width; width += 2 * kStepPx) {
    for (const double squash : {0.85, 0.9, 0.95, 1.0, 1.05, 1.1, 1.15}) {
      const cv::Rect2d area(0, 0, width, squash * width / town().width_over_height);
      std::vector<cv::Point> places;
      for (const Location& location : town().locations) places.push_back(placeIn(area, location));
      const cv::Rect spread = cv::boundingRect(places);
      for (int y = -spread.y; y + spread.br().y <= image.height; y += kStepPx) {
        for (int x = -spread.x; x + spread.br().x <= image.width; x += kStepPx) {
          float total = 0;
          for (const cv::Point place : places) total += near(place.y + y, place.x + x);
          if (total > most) best = area + cv::Point2d(x, y);
          most = std::max(most, total);
        }
      }
    }
  }
  return best;
}

// How plainly edges run along the middle of the way between two rings, from 0 to 1.
double roadBetween(cv::Point2d from, cv::Point2d to, const std::vector<cv::Mat1f>& edges) {
  constexpr int kHalfWidthPx = 5;
  const cv::Point2d across = cv::Point2d(from.y - to.y, to.x - from.x) / (cv::norm(to - from) + 1e-9);
  const int spoke = cvRound(std::atan2(across.y, across.x) / (2 * std::numbers::pi) * kSpokes) + kSpokes;
  double best = 0;
  for (int aside = -kHalfWidthPx; aside <= kHalfWidthPx; ++aside) {
    double sum = 0;
    for (const double share : {0.42, 0.46, 0.5, 0.54, 0.58})
      sum += sampled<float>(edges[spoke % edges.size()], from + (to - from) * share + across * aside) / 5;
    best = std::max(best, sum);
  }
  return best;
}

struct TownFit {
  BoardMap map;
  double evidence = 0;
};

TownFit fitTown(const cv::Mat3b& image, const SheetGrid& grid) {
  constexpr double kRoadWeight = 0.15;
  const std::vector<cv::Mat1f> edges = edgesAcrossSpokes(image);
  const Rings rings = ringsIn(edges);
  const cv::Rect2d area = likeliestArea(rings);
  TownFit fit{layoutOver(grid.size(), {grid.sheetFromPixel(area.tl()), grid.sheetFromPixel(area.br())})};
  cv::Mat1f free = rings.share.clone();
  for (const Location& location : town().locations) {
    const cv::Point reach(reachPxIn(area), reachPxIn(area));
    const cv::Point usual = placeIn(area, location);
    const cv::Rect window = cv::Rect(usual - reach, usual + reach) & cv::Rect({}, image.size());
    double share = 0;
    cv::Point at;
    if (!window.empty()) cv::minMaxLoc(free(window), nullptr, &share, nullptr, &at);
    at += window.tl();
    Feature& feature = *std::ranges::find(fit.map.features, location.id, &Feature::id);
    feature.guessed = share < kLeastRingShare;
    if (feature.guessed) continue;
    feature.shape = rounded(Circle{grid.sheetFromPixel(at), rings.radius_px(at) / grid.pxPerMm()});
    cv::circle(free, at, rings.radius_px(at), 0, cv::FILLED);
    fit.evidence += share * (1 - 0.25 * cv::norm(at - usual) / reach.x);
  }
  const auto pixel_of = [&](Place place) { return grid.pixelFromSheet(circleOf(fit.map, place).center); };
  for (const Road road : town().roads)
    fit.evidence += kRoadWeight * roadBetween(pixel_of(road.from), pixel_of(road.to), edges);
  return fit;
}

}  // namespace

FittedLayout fitLayout(const cv::Mat3b& blank, SizeMm size, bool may_turn) {
  FittedLayout best;
  cv::Mat3b best_blank;
  double most = -1;
  cv::Mat3b turned = blank;
  for (int turns = 0; turns < (may_turn ? 4 : 1); ++turns) {
    const SheetGrid grid(size, kWorkingWidthPx / std::max(size.width, size.height));
    if (TownFit fit = fitTown(resized(turned, grid.pixels()), grid); fit.evidence > most) {
      most = fit.evidence;
      best = {std::move(fit.map), turns};
      best_blank = turned;
    }
    cv::Mat3b next;
    cv::rotate(turned, next, cv::ROTATE_90_CLOCKWISE);
    turned = next;
    std::swap(size.width, size.height);
  }
  BoardMap& map = best.map;
  std::erase_if(map.features, [](const Feature& feature) { return feature.kind == "space"; });
  // A few rings fit any way up, so they vouch for nothing.
  if (3 * unconfirmedOf(map).size() > map.features.size()) {
    map.features = layoutOver(map.size, {{}, {map.size.width, map.size.height}}).features;
    std::erase_if(map.features, [](const Feature& feature) { return feature.kind == "space"; });
    for (Feature& feature : map.features) feature.guessed = true;
  }
  std::ranges::move(findDayTrack(best_blank, map.size), std::back_inserter(map.features));
  return best;
}

}  // namespace sleuth::maquis
