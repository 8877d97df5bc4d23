#include "mapping/maquis/fit_layout.h"

#include <array>
#include <numbers>
#include <opencv2/imgproc.hpp>

#include "boardmap/map_edits.h"
#include "mapping/maquis/layout.h"
#include "scoring/maquis/town.h"
#include "vision/pixels.h"
#include "vision/sheet_grid.h"

namespace sleuth::maquis {
namespace {

constexpr double kWorkingWidthPx = 420;
constexpr int kSpokes = 40;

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

struct Rim {
  Circle circle;
  double share = 0;  // Of its spokes that meet an edge.
};

Rim rimNear(const Circle& usual, const std::vector<cv::Mat1f>& edges, const SheetGrid& grid) {
  constexpr int kReachPx = 22;  // The published boards differ by less.
  constexpr double kSmallest = 0.7;
  constexpr double kLargest = 1.22;
  const cv::Point middle = grid.nearestPixel(usual.center);
  const cv::Rect image({}, grid.pixels());
  const cv::Rect centers(middle.x - kReachPx, middle.y - kReachPx, (2 * kReachPx) + 1, (2 * kReachPx) + 1);
  const double usual_px = usual.radius_mm * grid.pxPerMm();
  Rim best{usual};
  for (int radius_px = cvRound(kSmallest * usual_px); radius_px <= kLargest * usual_px; ++radius_px) {
    cv::Mat1f votes(centers.size(), 0.F);
    for (int spoke = 0; spoke < kSpokes; ++spoke) {
      const double angle = 2 * std::numbers::pi * spoke / kSpokes;
      const cv::Rect reached = centers + cv::Point(cv::Point2d(std::cos(angle), std::sin(angle)) * radius_px);
      const cv::Rect seen = reached & image;
      if (!seen.empty()) votes(seen - reached.tl()) += edges[spoke % edges.size()](seen);
    }
    double most = 0;
    cv::Point at;
    cv::minMaxLoc(votes, nullptr, &most, nullptr, &at);
    if (most / kSpokes > best.share)
      best = {{grid.sheetFromPixel(at + centers.tl()), radius_px / grid.pxPerMm()}, most / kSpokes};
  }
  return best;
}

Shape& shapeOf(BoardMap& map, std::string_view id) {
  return std::ranges::find(map.features, id, &Feature::id)->shape;
}

struct Patch {
  PointMm center;
  double area_mm2 = 0;
};

std::vector<Patch> orangePatches(const cv::Mat3b& image, const SheetGrid& grid) {
  constexpr int kLeastPx = 70;
  constexpr int kMostPx = 900;
  cv::Mat3b hsv;
  cv::cvtColor(image, hsv, cv::COLOR_BGR2HSV);
  cv::Mat1b orange;
  cv::inRange(hsv, cv::Scalar(8, 135, 150), cv::Scalar(23, 255, 255), orange);
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(orange, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
  std::vector<Patch> patches;
  for (const std::vector<cv::Point>& outline : outlines) {
    const cv::Rect box = cv::boundingRect(outline);
    if (cv::contourArea(outline) < kLeastPx || box.area() > kMostPx) continue;
    patches.push_back({grid.sheetFromPixel(cv::Point2d(box.tl() + box.br() - cv::Point(1, 1)) / 2),
                       box.area() / (grid.pxPerMm() * grid.pxPerMm())});
  }
  return patches;
}

// Days 3, 6, 9 and 12 are orange and evenly spaced, and day 14 says which way they run.
bool snapTrack(BoardMap& map, const std::vector<Patch>& patches) {
  std::optional<std::pair<Patch, PointMm>> best;
  int best_rank = 0;
  for (const Patch& third : patches) {
    for (const Patch& twelfth : patches) {
      const PointMm step = (twelfth.center - third.center) * (1.0 / 9);
      const auto is_orange = [&](int day) {
        return std::ranges::any_of(patches, [&](const Patch& patch) {
          return distanceMm(patch.center, third.center + step * (day - 3)) < 0.25 * lengthMm(step);
        });
      };
      const double fill = third.area_mm2 / (dot(step, step) + 1e-9);
      if (fill < 0.35 || fill > 2.5 || !is_orange(6) || !is_orange(9)) continue;
      const int rank = 1 + (is_orange(14) ? 2 : 0) + (step.x + step.y > 0 ? 1 : 0);
      if (rank > best_rank) best = {third, step};
      best_rank = std::max(best_rank, rank);
    }
  }
  if (!best) return false;
  const auto& [third, step] = *best;
  const PointMm along = step * 0.5;
  const PointMm across =
      quarterTurned(directionOf(step)) * (std::max(third.area_mm2 / lengthMm(step), lengthMm(step)) / 2);
  for (int day = 0; day <= town().last_day_space; ++day) {
    const PointMm center = third.center + step * (day - 3);
    shapeOf(map, dayId(day)) = rounded(Polygon{
        {center - along - across, center - along + across, center + along + across, center + along - across},
        {}});
  }
  return true;
}

FittedLayout fitUpright(const cv::Mat3b& image, const SheetGrid& grid) {
  constexpr double kPlainShare = 0.55;
  const SizeMm size = grid.size();
  FittedLayout fitted{.map = layoutOver(size, {{}, {size.width, size.height}})};
  const std::vector<cv::Mat1f> edges = edgesAcrossSpokes(image);
  for (const Location& location : town().locations) {
    const Rim rim = rimNear(circleOf(fitted.map, location.place), edges, grid);
    if (rim.share < kPlainShare) continue;
    shapeOf(fitted.map, location.id) = rounded(rim.circle);
    fitted.snapped.add(location.place);
  }
  fitted.track_snapped = snapTrack(fitted.map, orangePatches(image, grid));
  return fitted;
}

}  // namespace

FittedLayout fitLayout(const cv::Mat3b& blank, SizeMm size, bool may_turn) {
  const SheetGrid grid(size, kWorkingWidthPx / std::max(size.width, size.height));
  cv::Mat3b image = resized(blank, grid.pixels()).clone();
  FittedLayout upright = fitUpright(image, grid);
  if (!may_turn) return upright;
  cv::rotate(image, image, cv::ROTATE_180);
  FittedLayout turned = fitUpright(image, grid);
  turned.upside_down = true;
  return turned.snapped.count() > upright.snapped.count() ? turned : upright;
}

}  // namespace sleuth::maquis
