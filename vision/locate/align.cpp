#include "vision/locate/align.h"

#include <opencv2/imgproc.hpp>

#include "vision/optics/color_model.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kLargestFullyResolvedMm2 = 420.0 * 297;
constexpr double kCellMm = 8;
constexpr int kMostRounds = 4;
constexpr double kSettledMm = 0.3;
constexpr double kBestCellPrecisionMm = 0.12;  // However sharp its edges, no cell is believed more.

struct Pass {
  float likely_miss_px = 0;  // A difference that a shift this large does not explain is ink, not misfit.
  double stiffness = 0;
};

struct Cells {
  cv::Size count;
  std::vector<CurlClue> clues;  // Their pull is towards the shift still to be made.
};

CurlClue clueIn(const cv::Mat3b& photo, const cv::Mat3b& expected, const cv::Mat1b& in_frame, cv::Rect cell,
                const SheetGrid& grid, const Pass& pass) {
  constexpr float kNoiseLevels = 16;
  constexpr int kFaintestEdge = 40;
  constexpr float kCorrelatedNoise = 500;  // Levels squared; neighbouring pixels err together.
  cv::Matx22d precision;
  cv::Vec2d pull;
  double printed = 1;
  double seen = 0;
  for (int y = cell.y; y < cell.br().y; ++y) {
    for (int x = cell.x; x < cell.br().x; ++x) {
      const cv::Vec3i across = cv::Vec3i(expected(y, x + 1)) - cv::Vec3i(expected(y, x - 1));
      const cv::Vec3i down = cv::Vec3i(expected(y + 1, x)) - cv::Vec3i(expected(y - 1, x));
      const int edge = across.dot(across) + down.dot(down);
      if (edge < kFaintestEdge || in_frame(y, x) == 0) continue;
      const cv::Vec3i seen_across = cv::Vec3i(photo(y, x + 1)) - cv::Vec3i(photo(y, x - 1));
      const cv::Vec3i seen_down = cv::Vec3i(photo(y + 1, x)) - cv::Vec3i(photo(y - 1, x));
      printed += edge;
      seen += seen_across.dot(seen_across) + seen_down.dot(seen_down);
      const cv::Vec3i miss = cv::Vec3i(expected(y, x)) - cv::Vec3i(photo(y, x));
      const float allowed = kNoiseLevels * kNoiseLevels +
                            static_cast<float>(edge) / 4 * pass.likely_miss_px * pass.likely_miss_px;
      const double trust = allowed / (allowed + static_cast<float>(miss.dot(miss)));
      const double weight = trust * trust / kCorrelatedNoise;
      precision +=
          cv::Matx22d(across.dot(across), across.dot(down), across.dot(down), down.dot(down)) * (weight / 4);
      pull += cv::Vec2d(across.dot(miss), down.dot(miss)) * (weight / 2);
    }
  }
  precision *= grid.pxPerMm() * grid.pxPerMm();
  pull *= grid.pxPerMm();
  // An edge that is not there, as where a printer left a strip white, would pull for ever.
  const double there = std::min(1.0, std::pow(3 * seen / printed, 4));
  const double cap = there / (1 + cv::trace(precision) * kBestCellPrecisionMm * kBestCellPrecisionMm);
  return {grid.sheetFromPixel(cv::Point2d(cell.tl() + cell.br() - cv::Point(1, 1)) / 2), precision * cap,
          pull * cap};
}

Cells cellsOf(const cv::Mat3b& photo, const cv::Mat3b& expected, const cv::Mat1b& in_frame,
              const SheetGrid& grid, const Pass& pass) {
  constexpr int kRimPx = 2;  // The table shows through there.
  const cv::Rect inner(kRimPx, kRimPx, photo.cols - 2 * kRimPx, photo.rows - 2 * kRimPx);
  const int side = std::max(6, cvRound(kCellMm * grid.pxPerMm()));
  Cells cells{{(photo.cols + side - 1) / side, (photo.rows + side - 1) / side}, {}};
  cells.clues.resize(cells.count.area());
  const cv::Mat1b usable = bySquare(in_frame, cv::MORPH_ERODE, 5);
  inParallel(cells.clues.size(), [&](int i) {
    const cv::Rect cell(i % cells.count.width * side, i / cells.count.width * side, side, side);
    cells.clues[i] = clueIn(photo, expected, usable, cell & inner, grid, pass);
  });
  return cells;
}

SheetWarp bent(const SheetWarp& warp, std::vector<CurlClue> clues, double stiffness) {
  for (CurlClue& clue : clues) {
    const PointMm so_far = warp.curl().shiftAt(clue.at);
    clue.pull += clue.precision * cv::Vec2d(so_far.x, so_far.y);
  }
  return {warp.photoFromPlane(), warp.size(), Curl(warp.size(), clues, stiffness)};
}

// The root mean square of the shifts that the cells still ask for, tending to a guess where there is no
// print.
cv::Mat1f misfitOf(const Cells& cells, const SheetWarp& before, const SheetWarp& after) {
  constexpr double kMisfitWithoutPrintMm = 0.3;
  constexpr double kWeightOfGuess = 1;
  constexpr double kReachCells = 1.5;
  cv::Mat2f sums(cells.count);
  std::transform(cells.clues.begin(), cells.clues.end(), sums.begin(), [&](const CurlClue& clue) {
    const PointMm made = after.curl().shiftAt(clue.at) - before.curl().shiftAt(clue.at);
    const cv::Vec2d left = clue.pull - clue.precision * cv::Vec2d(made.x, made.y);
    const double weight = cv::trace(clue.precision) + 1e-6;
    return cv::Vec2f(cv::Vec2d(2 * left.dot(left) / weight, weight));
  });
  cv::GaussianBlur(sums, sums, {}, kReachCells);
  cv::Mat1f misfit_mm(cells.count);
  std::transform(sums.begin(), sums.end(), misfit_mm.begin(), [](const cv::Vec2f& sum) {
    return std::sqrt((sum[0] + kWeightOfGuess * kMisfitWithoutPrintMm * kMisfitWithoutPrintMm) /
                     (sum[1] + kWeightOfGuess));
  });
  return misfit_mm;
}

cv::Mat3b softened(const cv::Mat3b& image, double sigma_px) {
  cv::Mat3b soft;
  cv::GaussianBlur(image, soft, {5, 5}, sigma_px);
  return soft;
}

// The photo shrunk once, so that each pass need not do it again.
Photo shrunkFor(const Photo& photo, const SheetWarp& warp, const SheetGrid& grid) {
  constexpr double kOversampling = 1.55;
  Photo small = photo;
  double px_per_mm = warp.pxPerMmAt(grid.center());
  while (px_per_mm > kOversampling * grid.pxPerMm() && std::min(small.bgr.rows, small.bgr.cols) > 16) {
    px_per_mm /= 2;
    small = {resized(small.bgr, small.bgr.size() / 2)};
  }
  return small;
}

}  // namespace

SheetGrid workingGrid(SizeMm size, double px_per_mm) {
  return {size, px_per_mm * std::min(1.0, std::sqrt(kLargestFullyResolvedMm2 / (size.width * size.height)))};
}

Alignment alignBlank(const Photo& photo, const cv::Mat3b& blank, SheetWarp warp) {
  Alignment result;
  result.grid = workingGrid(warp.size(), 2);
  result.blank = resized(blank, result.grid.pixels());
  const SheetGrid coarse_grid = workingGrid(warp.size(), 1);
  const Photo fine_photo = shrunkFor(photo, warp, result.grid);
  const Photo coarse_photo = shrunkFor(
      fine_photo, warp.into(resizedFromOriginal(photo.bgr.size(), fine_photo.bgr.size())), coarse_grid);
  const auto flatten = [&](const Photo& source, const SheetGrid& grid) {
    return warp.into(resizedFromOriginal(photo.bgr.size(), source.bgr.size()))
        .flatten(source, grid, &result.in_frame);
  };

  const cv::Mat3b coarse_blank = softened(resized(result.blank, coarse_grid.pixels()), 1);
  cv::Mat3b expected = ColorModel().applied(coarse_blank);
  cv::Mat3b flat = softened(flatten(coarse_photo, coarse_grid), 0.9);
  result.lighting = fitLighting(flat, expected, result.in_frame, coarse_grid);
  for (const Pass pass : {Pass{2.5F, 60}, Pass{2, 30}, Pass{1.5F, 20}, Pass{1, 10}}) {
    const Cells cells =
        cellsOf(evenlyLit(flat, result.lighting), expected, result.in_frame, coarse_grid, pass);
    warp = bent(warp, cells.clues, pass.stiffness);
    flat = softened(flatten(coarse_photo, coarse_grid), 0.9);
  }

  const ColorModel colors(coarse_blank, evenlyLit(flat, result.lighting), result.in_frame);
  flat = flatten(coarse_photo, coarse_grid);
  expected = colors.applied(softened(resized(result.blank, coarse_grid.pixels()), 0.5));
  result.lighting = fitLighting(flat, expected, result.in_frame, coarse_grid);
  expected = colors.applied(softened(result.blank, 0.85));
  // Gives how far the blank moved, where it moved most.
  const auto refine = [&](const Pass& pass) {
    result.flat = flatten(fine_photo, result.grid);
    const cv::Mat3b even = evenlyLit(softened(result.flat, 0.7), result.lighting);
    const Cells cells = cellsOf(even, expected, result.in_frame, result.grid, pass);
    result.warp = bent(warp, cells.clues, pass.stiffness);
    result.misfit_mm = misfitOf(cells, warp, result.warp);
    double moved_mm = 0;
    for (const CurlClue& clue : cells.clues)
      moved_mm =
          std::max(moved_mm, distanceMm(result.warp.curl().shiftAt(clue.at), warp.curl().shiftAt(clue.at)));
    warp = result.warp;
    return moved_mm;
  };
  // A corner that curls far takes longer to settle than the rest.
  for (int round = 0; round < kMostRounds && refine({1.2F, round == 0 ? 6.0 : 2.0}) > kSettledMm; ++round) {
  }
  refine({0.7F, 2});
  return result;
}

}  // namespace sleuth
