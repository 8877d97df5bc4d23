#include "mapping/maquis/day_track.h"

#include <array>
#include <opencv2/imgproc.hpp>

#include "boardmap/map_edits.h"
#include "mapping/flatten/color_gradient.h"
#include "mapping/maquis/layout.h"
#include "scoring/maquis/town.h"
#include "vision/pixels.h"
#include "vision/sheet_grid.h"

namespace sleuth::maquis {
namespace {

constexpr double kTrackSearchWidthPx = 1000;

struct Cell {
  cv::Point2d center;
  double side_px = 0;
};

// The plain patches that edges close round, and that could be a space with a number in it.
std::vector<Cell> cellsIn(const cv::Mat1f& steepness) {
  constexpr float kEdgeLevels = 7;
  constexpr double kLeastSidePx = 16;
  constexpr double kMostSidePx = 75;
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(steepness < kEdgeLevels, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
  std::vector<Cell> cells;
  for (const std::vector<cv::Point>& outline : outlines) {
    const cv::Rect2d box = cv::boundingRect(outline);
    std::vector<cv::Point> hull;
    cv::convexHull(outline, hull);
    if (cv::contourArea(outline, true) < 0 && std::min(box.width, box.height) > kLeastSidePx &&
        std::max(box.width, box.height) < kMostSidePx && cv::contourArea(hull) > 0.65 * box.area())
      cells.push_back({(box.tl() + box.br() - cv::Point2d(1, 1)) / 2, std::sqrt(box.area())});
  }
  return cells;
}

// Cells of one size at even steps.
struct Row {
  cv::Point2d first;
  cv::Point2d step;
  double side_px = 0;
  int span = 0;  // In steps, from its first cell to its last.
  size_t count = 0;
};

Row rowThrough(const Cell& one, cv::Point2d step, const std::vector<Cell>& cells) {
  constexpr int kMostSkipped = 2;  // A number may touch its cell's edge, and a shadow blur it.
  Row row{one.center, step, one.side_px, 0, 1};
  for (int index = 1; index <= row.span + kMostSkipped + 1; ++index) {
    const auto met = std::ranges::find_if(cells, [&](const Cell& cell) {
      return cv::norm(cell.center - row.first - row.step * index) < 0.22 * cv::norm(step) &&
             std::abs(std::log(cell.side_px / one.side_px)) < 0.25;
    });
    if (met == cells.end()) continue;
    row = {row.first, (met->center - row.first) / index, row.side_px, index, row.count + 1};
  }
  return row;
}

Row longestRow(const std::vector<Cell>& cells) {
  Row best;
  for (const Cell& one : cells) {
    for (const Cell& next : cells) {
      const cv::Point2d step = next.center - one.center;
      if (step.x + step.y <= 0 || cv::norm(step) < 0.7 * one.side_px || cv::norm(step) > 2 * one.side_px)
        continue;
      if (const Row row = rowThrough(one, step, cells); row.count > best.count) best = row;
    }
  }
  return best;
}

}  // namespace

std::vector<Feature> findDayTrack(const cv::Mat3b& blank, SizeMm size) {
  constexpr size_t kLeastCells = 10;
  constexpr double kPlainlyMore = 1.15;
  const int last = town().last_day_space;
  const SheetGrid grid(size, kTrackSearchWidthPx / std::max(size.width, size.height));
  std::array<cv::Mat1f, 2> slopes;
  cv::split(colorGradientOf(resized(blank, grid.pixels()), 0.7), slopes.data());
  cv::Mat1f steepness;
  cv::magnitude(slopes[0], slopes[1], steepness);
  Row row = longestRow(cellsIn(steepness));
  if (row.count < kLeastCells || row.span > last) return {};

  const auto busy = [&](int index, double share) {
    const int side = std::max(1, cvRound(share * row.side_px));
    cv::Mat patch;
    cv::getRectSubPix(steepness, {side, side}, row.first + row.step * index, patch);
    return cv::mean(patch)[0];
  };
  // The words Start and End fill their spaces, which may then not be found as cells.
  const bool is_whole = row.span >= last - 2;
  for (; row.span < last; ++row.span) {
    if (busy(-1, 1) > busy(row.span + 1, 1)) row.first -= row.step;
  }
  // Days 10 to 14 have two digits each.
  double early = 0;
  double late = 0;
  for (int day = 1; day <= 5; ++day) {
    early += busy(day, 0.8);
    late += busy(last - day, 0.8);
  }
  if (early > late) row = {row.first + row.step * last, -row.step, row.side_px};

  const PointMm along = PointMm{row.step.x, row.step.y} * (0.5 / grid.pxPerMm());
  const PointMm across = quarterTurned(along) * std::max(1.0, row.side_px / cv::norm(row.step));
  std::vector<Feature> days;
  for (int day = 0; day <= last; ++day) {
    const PointMm center = grid.sheetFromPixel(row.first + row.step * day);
    days.push_back({.id = dayId(day),
                    .kind = "space",
                    .shape = rounded(Polygon{{center - along - across, center - along + across,
                                              center + along + across, center + along - across}}),
                    .guessed = !is_whole || std::max(early, late) < kPlainlyMore * std::min(early, late)});
  }
  return days;
}

}  // namespace sleuth::maquis
