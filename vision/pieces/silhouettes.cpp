#include "vision/pieces/silhouettes.h"

#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kLeastPieceMm2 = 20;
constexpr double kWidestPieceMm = 25;
constexpr double kTallestPieceMm = 34;
constexpr double kThinnestPieceMm = 3;
constexpr double kWidestGapMm = 7;
constexpr double kMarginMm = 3;

// Operations on masks, in millimetres.
class MaskTools {
 public:
  explicit MaskTools(const SheetGrid& grid) : grid_(grid) {}

  [[nodiscard]] cv::Mat1b morphed(const cv::Mat1b& mask, cv::MorphTypes how, double diameter_mm) const {
    cv::Mat1b result;
    cv::morphologyEx(mask, result, how, discOf(grid_.oddWindowPx(diameter_mm)));
    return result;
  }
  [[nodiscard]] double areaMm2(const cv::Mat1b& mask) const {
    return cv::countNonZero(mask) / (grid_.pxPerMm() * grid_.pxPerMm());
  }
  [[nodiscard]] cv::Mat1b thick(const cv::Mat1b& mask) const {
    return morphed(mask, cv::MORPH_OPEN, kThinnestPieceMm);
  }
  [[nodiscard]] std::vector<Silhouette> patchesOf(const cv::Mat1b& mask, PieceColor color,
                                                  double least_mm2 = kLeastPieceMm2) const {
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centers;
    const int count = cv::connectedComponentsWithStats(mask, labels, stats, centers);
    const int margin = cvCeil(kMarginMm * grid_.pxPerMm());
    std::vector<Silhouette> patches;
    for (int i = 1; i < count; ++i) {
      if (stats(i, cv::CC_STAT_AREA) < least_mm2 * grid_.pxPerMm() * grid_.pxPerMm()) continue;
      const cv::Rect box = cv::Rect(stats(i, 0) - margin, stats(i, 1) - margin, stats(i, 2) + (2 * margin),
                                    stats(i, 3) + (2 * margin)) &
                           cv::Rect({}, mask.size());
      patches.push_back({color, box, labels(box) == i});
    }
    return patches;
  }

 private:
  SheetGrid grid_;
};

cv::Mat1b withoutHoles(const cv::Mat1b& mask) {
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
  cv::Mat1b filled(mask.size(), 0);
  cv::drawContours(filled, outlines, -1, 255, cv::FILLED);
  return filled;
}

void paint(cv::Mat1b& image, const Silhouette& patch) { image(patch.box).setTo(255, patch.mask); }

// Glare has no edges, the rim of a shadow is narrow, and the print shows through both.
bool isAnObject(const Silhouette& patch, const Changes& changes, const MaskTools& tools) {
  constexpr double kLeastEdgesMm2 = 5;
  constexpr double kNarrowestMm = 4.5;
  constexpr double kPlainPrintMm2 = 3;
  const cv::Mat1b around = tools.morphed(patch.mask, cv::MORPH_DILATE, kMarginMm);
  if (tools.areaMm2(around & changes.edges(patch.box)) < kLeastEdgesMm2 ||
      cv::countNonZero(tools.morphed(patch.mask, cv::MORPH_ERODE, kNarrowestMm)) == 0)
    return false;
  const cv::Mat1b within = tools.morphed(patch.mask, cv::MORPH_ERODE, 1);
  return tools.areaMm2(within & changes.intact(patch.box)) < kPlainPrintMm2 ||
         tools.areaMm2(within & changes.lost(patch.box)) > kPlainPrintMm2;
}

cv::Mat1b coversIn(const Changes& changes, const MaskTools& tools) {
  constexpr double kMostOddColorMm2 = 230;
  const cv::Mat1b odd = pixelsOf(changes, PieceColor::kOther) | pixelsOf(changes, PieceColor::kBlack);
  // Skin on a tan ground differs from a shadow only in hiding the print.
  const cv::Mat1b skin = tools.morphed((changes.changed | changes.lost) & changes.in_frame & odd,
                                       cv::MORPH_CLOSE, kWidestGapMm) &
                         odd & ~changes.intact;
  const cv::Mat1b anything = tools.thick(
      withoutHoles(tools.morphed(changes.changed | tools.thick(skin), cv::MORPH_CLOSE, kMarginMm)));
  cv::Mat1b covers(anything.size(), 0);
  for (const Silhouette& patch : tools.patchesOf(anything, PieceColor::kOther, kMostOddColorMm2)) {
    cv::Mat1f depth_px;
    cv::distanceTransform(patch.mask, depth_px, cv::DIST_L2, cv::DIST_MASK_5);
    const bool wide = 2 * cv::norm(depth_px, cv::NORM_INF) > kWidestPieceMm * changes.grid.pxPerMm();
    if ((wide || tools.areaMm2(patch.mask & odd(patch.box)) > kMostOddColorMm2) &&
        isAnObject(patch, changes, tools))
      paint(covers, patch);
  }
  return covers;
}

// A piece shows no change where it stands before print of its own colour, so such gaps are bridged. White
// on a pale ground may show little but its edges.
cv::Mat1b bodiesOf(PieceColor color, const Changes& changes, const MaskTools& tools, const cv::Mat1b& free) {
  constexpr double kWidestHighlightMm = 5;
  const cv::Mat1b colored = pixelsOf(changes, color) & free & ~(changes.intact & ~changes.changed);
  const cv::Mat1b signs =
      (color == PieceColor::kWhite ? cv::Mat1b(changes.changed | changes.edges) : changes.changed) & colored;
  if (tools.areaMm2(signs) < kLeastPieceMm2 / 2) return {signs.size(), 0};
  const cv::Mat1b bridged = withoutHoles(tools.morphed(signs, cv::MORPH_CLOSE, kWidestGapMm) & colored);
  return tools.thick(bridged & tools.morphed(colored, cv::MORPH_CLOSE, kWidestHighlightMm)) & free;
}

// Two pieces of one colour that touch in the photo are cut apart where each has half.
std::vector<Silhouette> cutApart(const Silhouette& patch, const SheetGrid& grid, const CameraPose& camera) {
  constexpr double kLeastLean = 1e-3;
  std::vector<cv::Point> pixels;
  cv::findNonZero(patch.mask, pixels);
  const PointMm lean = camera.leanAt(grid.sheetFromPixel((patch.box.tl() + patch.box.br()) / 2));
  const PointMm along = lengthMm(lean) > kLeastLean ? directionOf(lean) : PointMm{1, 0};
  const double longest_mm =
      std::max(kWidestPieceMm, (0.6 * kWidestPieceMm) + (kTallestPieceMm * lengthMm(lean)));
  // In these units one piece spans at most 1 either way.
  cv::Mat1d places(static_cast<int>(pixels.size()), 2);
  for (int i = 0; i < places.rows; ++i) {
    const PointMm point = grid.sheetFromPixel(pixels[i]);
    places(i, 0) = dot(point, along) / longest_mm;
    places(i, 1) = cross(point, along) / kWidestPieceMm;
  }
  const cv::PCA axes(places, cv::noArray(), cv::PCA::DATA_AS_ROW, 1);
  const cv::Mat1d spread = axes.project(places);
  double low = 0;
  double high = 0;
  cv::minMaxLoc(spread, &low, &high);
  if (high - low <= 1) return {patch};
  std::vector<Silhouette> halves;
  for (const bool upper : {false, true}) {
    halves.push_back({patch.color, patch.box, cv::Mat1b(patch.mask.size(), 0), true});
    for (int i = 0; i < places.rows; ++i) {
      if ((2 * spread(i) > low + high) == upper) halves.back().mask(pixels[i]) = 255;
    }
  }
  return halves;
}

cv::Mat1b hullOf(const cv::Mat1b& mask) {
  std::vector<cv::Point> pixels;
  std::vector<cv::Point> hull;
  cv::findNonZero(mask, pixels);
  cv::convexHull(pixels, hull);
  cv::Mat1b filled(mask.size(), 0);
  cv::fillConvexPoly(filled, hull, 255);
  return filled;
}

// A band of print in a piece's own colour can part its head from its base.
void joinFragments(std::vector<Silhouette>& patches, const Changes& changes, const CameraPose& camera) {
  constexpr double kLeastColoredShare = 0.93;
  constexpr double kLeastSeenShare = 0.5;
  for (size_t i = 0; i < patches.size(); ++i) {
    for (size_t k = patches.size() - 1; k > i; --k) {
      const cv::Rect box = patches[i].box | patches[k].box;
      if (box.area() > 2 * (patches[i].box.area() + patches[k].box.area())) continue;
      cv::Mat1b both(box.size(), 0);
      for (const size_t part : {i, k}) both(patches[part].box - box.tl()).setTo(255, patches[part].mask);
      const cv::Mat1b hull = hullOf(both);
      const Silhouette whole{patches[i].color, box,
                             hull & (both | (changes.colors(box) == static_cast<int>(patches[i].color)))};
      const int hull_px = cv::countNonZero(hull);
      if (cv::countNonZero(whole.mask) < kLeastColoredShare * hull_px ||
          cv::countNonZero(both) < kLeastSeenShare * hull_px ||
          cutApart(whole, changes.grid, camera).size() > 1)
        continue;
      patches[i] = whole;
      patches.erase(patches.begin() + static_cast<std::ptrdiff_t>(k));
    }
  }
}

// What is left of a white piece that is nearly the ground's own colour: arcs of its edge, scraps of lost
// print.
std::vector<Silhouette> tracesIn(const Changes& changes, const MaskTools& tools, const cv::Mat1b& free) {
  constexpr double kLeastTraceMm2 = 11;
  constexpr double kReachMm = 7;
  const cv::Mat1b signs = (changes.changed | changes.edges) & pixelsOf(changes, PieceColor::kWhite) & free;
  std::vector<Silhouette> traces;
  for (Silhouette& group :
       tools.patchesOf(tools.morphed(signs, cv::MORPH_DILATE, kReachMm), PieceColor::kWhite)) {
    const cv::Mat1b own = signs(group.box) & group.mask;
    if (tools.areaMm2(own) < kLeastTraceMm2) continue;
    group.mask = tools.thick(hullOf(own) & pixelsOf(changes, PieceColor::kWhite)(group.box));
    if (tools.areaMm2(group.mask) >= kLeastPieceMm2) traces.push_back(group);
  }
  return traces;
}

}  // namespace

Silhouettes findSilhouettes(const Changes& changes, const CameraPose& camera) {
  using enum PieceColor;
  constexpr double kFringeMm = 3;  // Where a piece's colour mixes with the ground's.
  constexpr double kAuraMm = 9;
  const MaskTools tools(changes.grid);
  Silhouettes found{.covers = coversIn(changes, tools)};
  cv::Mat1b taken(changes.grid.pixels(), 0);
  // Strong colours come first, so that a highlight on one is not a white piece.
  for (const PieceColor color : {kRed, kBlue, kGreen, kYellow, kWhite, kBlack, kOther}) {
    cv::Mat1b free = changes.in_frame & ~tools.morphed(taken, cv::MORPH_DILATE, kFringeMm);
    if (color != kRed && color != kBlue && color != kWhite) free &= ~found.covers;
    std::vector<Silhouette> patches = tools.patchesOf(bodiesOf(color, changes, tools, free), color);
    joinFragments(patches, changes, camera);
    for (const Silhouette& patch : patches) {
      // A white patch with so little change is a part of something that tracesIn outlines better.
      const bool trace =
          color == kWhite && tools.areaMm2(patch.mask & changes.changed(patch.box)) < kLeastChangedMm2;
      if (trace || !isAnObject(patch, changes, tools)) continue;
      paint(taken, patch);
      std::ranges::move(cutApart(patch, changes.grid, camera), std::back_inserter(found.all));
    }
  }
  for (const Silhouette& trace :
       tracesIn(changes, tools, ~tools.morphed(taken | found.covers, cv::MORPH_DILATE, kAuraMm))) {
    if (isAnObject(trace, changes, tools))
      std::ranges::move(cutApart(trace, changes.grid, camera), std::back_inserter(found.all));
  }
  return found;
}

}  // namespace sleuth
