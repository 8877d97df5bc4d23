#include "vision/watch/hand_finder.h"

#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

// Natural logarithms.
constexpr double kEdgeStep = 0.12;
constexpr double kFaintShade = 0.1;
constexpr double kDeepShade = 0.22;
constexpr double kDeepestShadow = 0.9;

constexpr int kThinnestMm = 7;  // Of a finger or a marker. A line of ink is thinner.

// All that cannot be reached from lit paper without crossing an edge.
cv::Mat1b enclosedBy(const cv::Mat1b& edges, const cv::Mat1b& lit) {
  constexpr double kLeastLitShare = 0.3;
  cv::Mat1i labels;
  const int count = cv::connectedComponents(~edges, labels, 4);
  std::vector<double> balance(count);
  for (size_t i = 0; i < labels.total(); ++i)
    balance[labels.ptr<int>()[i]] += (lit.data[i] != 0 ? 1 : 0) - kLeastLitShare;
  cv::Mat1b enclosed(edges.size());
  for (size_t i = 0; i < labels.total(); ++i)
    enclosed.data[i] = edges.data[i] != 0 || balance[labels.ptr<int>()[i]] < 0 ? 255 : 0;
  return enclosed;
}

// The patches that are large, or reach in from outside.
cv::Mat1b handsAmong(const cv::Mat1b& patches, const cv::Mat1b& changed, const cv::Mat1b& in_frame) {
  constexpr int kLeastLooseMm2 = 600;
  cv::Mat1b outside;
  cv::dilate(~in_frame, outside, cv::Mat::ones(kThinnestMm, kThinnestMm, CV_8U), {-1, -1}, 1,
             cv::BORDER_CONSTANT, 255);
  cv::Mat1i labels;
  cv::Mat1i stats;
  cv::Mat centres;
  const int count = cv::connectedComponentsWithStats(patches, labels, stats, centres, 4);
  cv::Mat1b hands(patches.size(), 0);
  for (int label = 1; label < count; ++label) {
    const cv::Rect box(stats(label, 0), stats(label, 1), stats(label, 2), stats(label, 3));
    const int area_mm2 = stats(label, cv::CC_STAT_AREA);
    const cv::Mat patch = labels(box) == label;
    if (2 * cv::countNonZero(patch & changed(box)) < area_mm2) continue;  // Fine print that fits poorly.
    if (area_mm2 > kLeastLooseMm2 ||
        (area_mm2 > 2 * kThinnestMm * kThinnestMm && cv::countNonZero(patch & outside(box)) > 0))
      hands(box).setTo(255, patch);
  }
  return hands;
}

}  // namespace

HandFinder::HandFinder(const cv::Mat3b& clean)
    : clean_(logPlanesOf(clean)), drawn_(logPlanesOf(clean)), open_(clean.size(), 255) {}

Cover HandFinder::coverIn(const cv::Mat3b& flat, const cv::Mat1b& in_frame, const cv::Mat1b& ink) {
  constexpr double kMisfitMm = 0.6;
  const LogPlanes seen = logPlanesOf(flat);
  Cover cover{.exposure = exposureOf(seen, drawn_, open_)};
  const Dimming dimming(seen, Envelope(drawn_, kMisfitMm), cover.exposure);
  const cv::Mat1b shade = dimming.shade();
  const cv::Mat1b step =
      bySquare(dimming.least, cv::MORPH_DILATE, 3) - bySquare(dimming.most, cv::MORPH_ERODE, 3);
  const cv::Mat1b edges = (step > kEdgeStep * kLevelsPerLog) | (shade > kDeepestShadow * kLevelsPerLog);
  const cv::Mat1b lit =
      (shade < kFaintShade * kLevelsPerLog) & (dimming.least < kUndimmed + (kDeepShade * kLevelsPerLog));
  // The edges are thickened to stop their gaps, and so is all that they enclose.
  const cv::Mat1b enclosed = enclosedBy(bySquare(edges, cv::MORPH_DILATE, 3) | ~in_frame, lit) & in_frame;
  cover.hand = handsAmong(byDisc(bySquare(enclosed, cv::MORPH_ERODE, 5), cv::MORPH_OPEN, kThinnestMm),
                          ~lit | (dimming.tint() > kFaintShade * kLevelsPerLog), in_frame);
  // A white barrel is just like paper, but for lying in the hand.
  cover.hand = bySquare(cover.hand, cv::MORPH_CLOSE, 2 * kThinnestMm + 1);
  cover.veiled = cover.hand | bySquare(shade > kDeepShade * kLevelsPerLog, cv::MORPH_OPEN, kThinnestMm);
  open_ = in_frame & ~cover.veiled;
  learnInk(seen, cover, ink);
  return cover;
}

void HandFinder::learnInk(const LogPlanes& seen, const Cover& cover, const cv::Mat1b& ink) {
  constexpr int kWidestInkMm = 11;
  const cv::Mat1b near_ink = bySquare(ink, cv::MORPH_DILATE, 3);
  const cv::Mat1b shown = near_ink & ~bySquare(cover.hand, cv::MORPH_DILATE, 5);
  cv::Mat1b light;
  cv::addWeighted(seen[1], 1, clean_[1], -1, kUndimmed - cover.exposure[1], light);
  light = cv::min(bySquare(light, cv::MORPH_CLOSE, kWidestInkMm), kUndimmed);
  for (size_t c = 0; c < seen.size(); ++c) {
    cv::Mat1b unshaded;
    cv::addWeighted(seen[c], 1, light, -1, kUndimmed - cover.exposure[c], unshaded);
    clean_[c].copyTo(drawn_[c], ~near_ink);
    unshaded.copyTo(drawn_[c], shown);
  }
}

}  // namespace sleuth
