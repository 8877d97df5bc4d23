#include "mapping/propose/walls.h"

#include <opencv2/imgproc.hpp>

#include "mapping/propose/laser_ink.h"
#include "mapping/review/shape_mask.h"

namespace sleuth {
namespace {

constexpr double kLeastSolidMm2 = 30;

// The connected parts of a mask.
class Parts {
 public:
  explicit Parts(const cv::Mat1b& mask, int connectivity = 8) {
    cv::Mat centers;
    cv::connectedComponentsWithStats(mask, labels_, stats_, centers, connectivity);
  }

  [[nodiscard]] int count() const { return stats_.rows; }
  [[nodiscard]] int at(cv::Point pixel) const { return labels_(pixel); }
  [[nodiscard]] int pixelsIn(int part) const { return stats_(part, cv::CC_STAT_AREA); }
  [[nodiscard]] cv::Rect boxOf(int part) const {
    return {stats_(part, 0), stats_(part, 1), stats_(part, 2), stats_(part, 3)};
  }
  [[nodiscard]] bool reachesBorder(int part) const {
    const cv::Rect box = boxOf(part);
    return box.x == 0 || box.y == 0 || box.br().x == labels_.cols || box.br().y == labels_.rows;
  }

  template <typename Test>
  [[nodiscard]] cv::Mat1b where(const Test& keep) const {
    cv::Mat1b mask(labels_.size(), 0);
    for (int part = 1; part < count(); ++part) {
      if (keep(part)) mask(boxOf(part)).setTo(255, labels_(boxOf(part)) == part);
    }
    return mask;
  }

 private:
  cv::Mat1i labels_;
  cv::Mat1i stats_;
};

cv::Vec3f medianColorIn(const cv::Mat3b& image, const cv::Mat1b& mask) {
  constexpr size_t kStride = 7;
  std::vector<cv::Point> pixels;
  cv::findNonZero(mask, pixels);
  cv::Vec3f color;
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<float> values;
    for (size_t i = 0; i < pixels.size(); i += kStride) values.push_back(image(pixels[i])[channel]);
    color[channel] = quantileOf(values, 0.5);
  }
  return color;
}

// A margin may be nearly as dark as the walls. This is what is joined to the border and is more its colour.
cv::Mat1b darkMargin(const Artwork& art, const cv::Mat3b& smooth, const cv::Vec3f& black) {
  constexpr double kLeastDifference = 22;
  constexpr double kMostDifference = 190;
  const int inset = art.grid.oddWindowPx(1);
  cv::Mat1b rim = art.emptyMask();
  cv::rectangle(rim, cv::Rect(inset, inset, rim.cols - 2 * inset, rim.rows - 2 * inset), 255, inset);
  const cv::Vec3f margin = medianColorIn(smooth, rim);
  const cv::Vec3f way = margin - black;
  if (cv::norm(way) < kLeastDifference || cv::norm(way) > kMostDifference) return art.emptyMask();
  // A reflection lifts all channels alike, so a difference of hue counts for most.
  const cv::Vec3f telling = way - cv::Vec3f::all(0.9F * (way[0] + way[1] + way[2]) / 3);
  const cv::Vec3f scale = telling * (255 / telling.dot(way));
  cv::Mat1b nearness;
  cv::transform(smooth, nearness, cv::Matx14f(scale[0], scale[1], scale[2], -scale.dot(black)));
  const Parts parts(art.bySquare(
      (nearness > 127) & (darkestChannel(smooth) < std::ranges::max(margin.val) + 60), cv::MORPH_OPEN, 1));
  const cv::Mat1b joined = parts.where([&](int part) { return parts.reachesBorder(part); });
  // Without an outer wall, it would take in the floor.
  return cv::mean(joined)[0] < 0.4 * 255 ? joined : art.emptyMask();
}

cv::Mat1b blackPrint(const Artwork& art, cv::Mat1b& margin) {
  constexpr double kBlackShare = 0.22;  // From the darkest print to white.
  constexpr double kThinShare = 0.38;   // Blur makes a thin outline paler.
  constexpr double kGreyedShare = 0.45;
  constexpr double kMostBlackLevel = 100;
  constexpr double kMostChroma = 34;
  cv::Mat3b smooth;
  cv::GaussianBlur(art.bgr, smooth, {3, 3}, 0.7);
  const cv::Mat1b level = largestChannel(smooth);
  cv::Mat1b sparse;
  cv::resize(level, sparse, {}, 0.25, 0.25, cv::INTER_NEAREST);
  const double darkest =
      std::min<double>(kMostBlackLevel, quantileOf(std::vector<uchar>(sparse.begin(), sparse.end()), 0.015));
  const auto below = [&](double share) { return level < darkest + share * (255 - darkest); };
  margin = darkMargin(art, smooth, medianColorIn(smooth, below(0.04)));

  const cv::Mat1b neutral = (level - darkestChannel(smooth)) < kMostChroma;
  const cv::Mat1b thin = below(kThinShare) & (art.bySquare(level, cv::MORPH_BLACKHAT, 1.6) > 45);
  const cv::Mat1b plain = (below(kBlackShare) | thin) & neutral & ~margin;
  // A stretch of wall that a reflection has made grey is known by being joined to black.
  const cv::Mat1b greyed =
      below(kGreyedShare) & neutral & ~margin & (art.bySquare(level, cv::MORPH_BLACKHAT, 8) > 100);
  const Parts parts(plain | art.bySquare(greyed, cv::MORPH_OPEN, 1.2));
  // An icon may have a dark rim, but not a black one.
  const auto is_icon = [&](int part) {
    constexpr double kLargestIconMm = 30;
    constexpr double kAboveBlack = 52;
    const cv::Rect box = parts.boxOf(part);
    return std::max(box.width, box.height) < kLargestIconMm * art.grid.pxPerMm() &&
           cv::countNonZero(largestChannel(art.bgr(box)) < darkest + kAboveBlack) < parts.pixelsIn(part) / 5;
  };
  const cv::Mat1b core = parts.where([&](int part) {
    return cv::countNonZero(plain(parts.boxOf(part))) > parts.pixelsIn(part) / 10 && !is_icon(part);
  });
  // The edge is where the level is half way to that of what lies beside it.
  cv::Mat1b half_way;
  cv::addWeighted(art.bySquare(level, cv::MORPH_ERODE, 1.2), 0.5, art.bySquare(level, cv::MORPH_DILATE, 1.2),
                  0.5, 0, half_way);
  return core | (art.byDisc(core, cv::MORPH_DILATE, 0.7) & (level < half_way) & ~margin);
}

cv::Mat1b withoutSpecks(const Artwork& art, const cv::Mat1b& mask) {
  const Parts parts(mask);
  return parts.where([&](int part) { return art.areaMm2(parts.pixelsIn(part)) >= kLeastSolidMm2; });
}

}  // namespace

Solids findSolids(const Artwork& art, const std::vector<Shape>& coins) {
  constexpr double kLargestObjectShare = 0.15;
  constexpr double kLeastRoomMm2 = 900;
  constexpr double kLaserBridgeMm = 3;
  Solids solids;
  cv::Mat1b margin;
  solids.black = blackPrint(art, margin);
  cv::Mat1b on_coins = art.emptyMask();
  for (const Shape& coin : coins) fillShape(on_coins, art.grid, coin);
  solids.black &= ~art.bySquare(on_coins, cv::MORPH_DILATE, 0.6);
  const cv::Mat1b black = withoutSpecks(art, art.byDisc(solids.black, cv::MORPH_CLOSE, 0.7));

  // A laser that is printed over a wall or an outline does not open it.
  const cv::Mat1b vivid =
      (inkStrength(art.bgr, LaserInk::kRed) > 100) | (inkStrength(art.bgr, LaserInk::kBlue) > 100);
  const cv::Mat1b seals = vivid & art.bySquare(black, cv::MORPH_DILATE, kLaserBridgeMm);
  const Parts spaces(~(black | seals), 4);
  std::vector<bool> has_coin(spaces.count());
  for (const Shape& coin : coins) has_coin[spaces.at(art.grid.nearestPixel(anchorOf(coin)))] = true;
  const auto is_room = [&](int space) {
    return spaces.pixelsIn(space) > kLargestObjectShare * static_cast<double>(black.total()) ||
           (has_coin[space] && art.areaMm2(spaces.pixelsIn(space)) > kLeastRoomMm2);
  };
  solids.outside = margin | spaces.where([&](int space) {
    return spaces.reachesBorder(space) && !has_coin[space] &&
           spaces.pixelsIn(space) < 0.4 * static_cast<double>(black.total());
  });
  const cv::Mat1b inside =
      spaces.where([&](int space) { return !spaces.reachesBorder(space) && !is_room(space); });
  const cv::Mat1b filled = black | inside;
  const cv::Mat1b mask = filled | (seals & art.bySquare(filled, cv::MORPH_CLOSE, kLaserBridgeMm));
  const Parts gaps(~mask, 4);
  solids.mask = mask | gaps.where([&](int gap) { return art.areaMm2(gaps.pixelsIn(gap)) < kLeastSolidMm2; });
  return solids;
}

std::vector<Polygon> outlinesOf(const Artwork& art, const Solids& solids) {
  constexpr double kThinnestWallMm = 1.8;
  const cv::Mat1b thick =
      withoutSpecks(art, art.byDisc(solids.black & solids.mask, cv::MORPH_OPEN, kThinnestWallMm));
  // Opening rounds the corners, and this gives them back.
  cv::Mat1b walls = art.bySquare(thick, cv::MORPH_DILATE, 0.9) & solids.mask;
  // Objects overlap the walls that they stand against, so that no seam lets a path through.
  const cv::Mat1b rest = withoutSpecks(art, art.byDisc(solids.mask & ~walls, cv::MORPH_OPEN, 0.5));
  const cv::Mat1b objects = art.bySquare(rest, cv::MORPH_DILATE, 1) & solids.mask;
  walls = withoutSpecks(art, walls | (solids.mask & ~objects));
  std::vector<Polygon> outlines = art.polygonsOf(walls);
  for (Polygon& object : art.polygonsOf(objects)) outlines.push_back(std::move(object));
  return outlines;
}

}  // namespace sleuth
