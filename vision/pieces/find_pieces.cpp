#include "vision/pieces/find_pieces.h"

#include <opencv2/imgproc.hpp>

#include "vision/locate/hidden.h"
#include "vision/optics/blur.h"
#include "vision/pieces/measure_piece.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// Where the print is gone, though nothing of another tint lies on it: under a hand on a tan board, or glare.
cv::Mat1b withoutPrint(const Changes& changes) {
  constexpr double kReachMm = 4;
  constexpr double kLeastLostShare = 0.04;
  constexpr double kLostPerIntact = 3;
  const auto density_of = [&](const cv::Mat1b& mask) {
    return widelyBlurred(cv::Mat1f(mask & changes.in_frame) / 255, kReachMm * changes.grid.pxPerMm());
  };
  const cv::Mat lost = density_of(changes.lost);
  return (lost > kLeastLostShare) & (lost > density_of(changes.intact) * kLostPerIntact);
}

// The sheet finder takes every piece for a cover or for glare, so its regions are not passed on as they are.
std::vector<HiddenRegion> hiddenRegions(const SheetView& view, const Silhouettes& silhouettes,
                                        const Changes& changes) {
  constexpr double kAuraMm = 11;
  constexpr double kNarrowestMm = 7;
  const SheetGrid& grid = changes.grid;
  std::vector<HiddenRegion> hidden = regionsOf(silhouettes.covers, HiddenBy::kCover, grid);
  std::vector<HiddenRegion> glares;
  for (const HiddenRegion& region : view.hidden) {
    if (region.cause == HiddenBy::kFrame) hidden.push_back(region);
    if (region.cause == HiddenBy::kGlare) glares.push_back(region);
  }
  cv::Mat1b explained = silhouettes.covers.clone();
  for (const Silhouette& silhouette : silhouettes.all) explained(silhouette.box).setTo(255, silhouette.mask);
  cv::dilate(explained, explained, discOf(grid.oddWindowPx(kAuraMm)));
  const auto hide = [&](const cv::Mat1b& mask, HiddenBy cause) {
    const cv::Mat1b wide = byDisc(mask & ~explained, cv::MORPH_OPEN, grid.oddWindowPx(kNarrowestMm));
    std::ranges::copy(regionsOf(wide, cause, grid), std::back_inserter(hidden));
    explained |= wide;
  };
  hide(maskOf(glares, grid), HiddenBy::kGlare);
  hide(withoutPrint(changes), HiddenBy::kCover);
  return hidden;
}

}  // namespace

Result<PieceObservation> findPieces(const SheetView& view, cv::Size photo_px) {
  const Changes changes = findChanges(view);
  if (const auto fault = sharpnessFault(changes.blur_mm, view.photoPxPerMmAt(view.grid.center())))
    return failure(*fault);
  const CameraPose camera = cameraPoseOf(view.warp, photo_px);
  const Silhouettes silhouettes = findSilhouettes(changes, camera);
  PieceObservation observation{.hidden = hiddenRegions(view, silhouettes, changes)};
  for (const Silhouette& silhouette : silhouettes.all) {
    Piece& piece = observation.pieces.emplace_back(measurePiece(silhouette, changes, camera));
    piece.on_cover = 2 * cv::countNonZero(silhouette.mask & silhouettes.covers(silhouette.box)) >
                     cv::countNonZero(silhouette.mask);
  }
  return observation;
}

}  // namespace sleuth
