#include "vision/watch/watcher.h"

#include <opencv2/imgproc.hpp>

#include "vision/compare/comparison.h"
#include "vision/ink/ink.h"
#include "vision/locate/align.h"
#include "vision/locate/hidden.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// The pen's own cone passes for ink for a frame or two, and while it rests.
constexpr int kSureSurplus = 4;
constexpr int kMostSurplus = 12;
// Natural logarithms.
constexpr double kInkChange = 0.38;
constexpr double kCleanChange = 0.2;
constexpr int kWidestLinePx = 11;
constexpr int kMarkerMm = 14;
constexpr double kLessonEveryS = 0.5;

// Two pixels to a millimetre, and an even number each way, since the hand is found at half that.
SheetGrid gridOf(SizeMm size) { return {size, workingGrid(size, 1).pixels() * 2}; }

// The first frame, with the blank where a hand or ink is on it already.
cv::Mat3b cleanSheetIn(const SheetView& view, const SheetGrid& grid) {
  const Ink ink = findInk(view);
  const Comparison comparison = compareWithBlank(view);
  const cv::Mat spoiled =
      bySquare(ink.mask | maskOf(ink.hidden, view.grid), cv::MORPH_DILATE, view.grid.oddWindowPx(3));
  const cv::Scalar one = cv::Scalar::all(1);
  cv::Mat3f gain;
  cv::divide(cv::Mat3f(resized(view.flat, grid.pixels())) + one,
             cv::Mat3f(resized(comparison.photo, grid.pixels())) + one, gain);
  cv::Mat3b clean = resized(view.flat, grid.pixels()).clone();
  cv::Mat3b(gain.mul(cv::Mat3f(resized(comparison.expected, grid.pixels()))))
      .copyTo(clean, resized(spoiled, grid.pixels()));
  return clean;
}

}  // namespace

Watcher::Watcher(const SheetView& view, const SmallFrame& first)
    : Watcher(view, first, cleanSheetIn(view, gridOf(view.warp.size()))) {}

Watcher::Watcher(const SheetView& view, const SmallFrame& first, const cv::Mat3b& clean)
    : found_(view.warp),
      tracker_(first, cornersOf(view.warp), view.warp.size()),
      plane_from_found_(tracker_.warp().photoFromPlane().inv()),
      grid_(gridOf(view.warp.size())),
      clean_(logPlanesOf(clean), 1),
      hands_(resized(clean, clean.size() / 2)),
      pen_({grid_.size(), grid_.pixels() / 2}),
      clean_s_(grid_.pixels(), 0.F),
      inked_s_(grid_.pixels(), 0.F),
      surplus_(grid_.pixels(), 0),
      known_ink_(grid_.pixels(), 0),
      bare_(grid_.pixels(), 0) {}

void Watcher::regain(const SheetWarp& found, const SmallFrame& reduced) {
  found_ = found;
  tracker_ = SheetTracker(reduced, cornersOf(found), found.size());
  plane_from_found_ = tracker_.warp().photoFromPlane().inv();
}

SheetWarp Watcher::warp() const { return found_.into(tracker_.warp().photoFromPlane() * plane_from_found_); }

bool Watcher::see(const Photo& frame, const SmallFrame& reduced, double seconds) {
  if (!tracker_.follow(reduced)) return false;
  cv::Mat1b in_frame;
  const cv::Mat3b flat = warp().flatten(frame, grid_, &in_frame);
  const cv::Size half = flat.size() / 2;
  const Cover cover =
      hands_.coverIn(resized(flat, half), resized(in_frame, half) == 255, resized(known_ink_, half) > 0);
  covered_ = cv::countNonZero(cover.hand) > 0;
  pen_.see(cover.hand, seconds);

  // Ink is tinted, or else dark and thin.
  const Dimming dimming(logPlanesOf(flat), clean_, cover.exposure);
  const cv::Mat1b mark =
      cv::max(dimming.tint(), cv::Mat1b(bySquare(dimming.shade(), cv::MORPH_TOPHAT, kWidestLinePx)));
  const auto widened = [&](const cv::Mat1b& coarse, int by_mm) {
    cv::Mat1b fine;
    cv::resize(bySquare(coarse, cv::MORPH_DILATE, (2 * by_mm) + 1), fine, flat.size(), 0, 0,
               cv::INTER_NEAREST);
    return fine;
  };
  const cv::Mat1b open = in_frame & ~widened(cover.hand, 2);
  const cv::Mat1b inked = (mark > kInkChange * kLevelsPerLog) & open;
  const cv::Mat1b clean = (mark < kCleanChange * kLevelsPerLog) & open;
  // What looks like paper beside a hand or in deep shadow may be the marker or more of the hand, and lie over
  // fresh ink.
  bare_ = (bare_ & open & ~inked) | (clean & ~widened(cover.hand, kMarkerMm) & ~widened(cover.veiled, 2));
  record(inked, clean & bare_, seconds);
  inked_pixels_ = cv::countNonZero(known_ink_ & ~bare_);
  if (covered_ && seconds >= next_lesson_s_) {
    pen_.learnReach(inkSoFar());
    next_lesson_s_ = seconds + kLessonEveryS;
  }
  if (const std::optional<PointMm> nib = pen_.roughlyNow()) keepGlimpse(flat, {seconds, *nib});
  return true;
}

// A place changed at the moment before which paper, and after which ink, was seen most often.
void Watcher::record(const cv::Mat1b& inked, const cv::Mat1b& clean, double seconds) {
  const auto now = static_cast<float>(seconds);
  for (size_t i = 0; i < surplus_.total(); ++i) {
    uchar& surplus = surplus_.data[i];
    if (inked.data[i] != 0 && surplus < kMostSurplus) {
      if (++surplus == 1) inked_s_.ptr<float>()[i] = now;
      if (surplus == kSureSurplus) known_ink_.data[i] = 255;
    } else if (clean.data[i] != 0) {
      if (surplus > 0) --surplus;
      if (surplus > 0) continue;
      known_ink_.data[i] = 0;
      clean_s_.ptr<float>()[i] = now;
    }
  }
}

// One for the first and the latest visits of the pen to a square, so that the sheet's size bounds their
// number.
void Watcher::keepGlimpse(const cv::Mat3b& flat, const PenSighting& pen) {
  constexpr double kSquareMm = 20;
  constexpr double kNewVisitS = 1;
  constexpr size_t kMostVisits = 3;
  const cv::Point2d middle = grid_.pixelFromSheet(pen.at);
  if (!cv::Rect2d({}, cv::Size2d(flat.size())).contains(middle)) return;
  std::vector<Glimpse>& visits = glimpses_[{cvFloor(pen.at.x / kSquareMm), cvFloor(pen.at.y / kSquareMm)}];
  if (!visits.empty() && pen.seconds - visits.back().pen.seconds < kNewVisitS) return;
  if (visits.size() == kMostVisits) visits.erase(visits.begin() + 1);
  const int side_px = cvRound(Glimpse::kSideMm * grid_.pxPerMm());
  visits.push_back({pen});
  cv::getRectSubPix(flat, {side_px, side_px}, middle, visits.back().pixels);
}

double Watcher::inkMm2() const { return inked_pixels_ / std::pow(grid_.pxPerMm(), 2); }

double Watcher::inkMm2On(const Shape& shape, double after_s) const {
  const BoxMm box = boundsOf(shape);
  const cv::Rect area(grid_.nearestPixel(box.min), grid_.nearestPixel(box.max));
  int count = 0;
  for (int y = area.y; y <= area.br().y; ++y) {
    for (int x = area.x; x <= area.br().x; ++x) {
      if (known_ink_(y, x) != 0 && inked_s_(y, x) > after_s &&
          signedDistanceMm(shape, grid_.sheetFromPixel(cv::Point(x, y))) < 0)
        ++count;
    }
  }
  return count / std::pow(grid_.pxPerMm(), 2);
}

InkTimes Watcher::inkSoFar() const {
  InkTimes times{grid_, clean_s_.clone(), inked_s_.clone()};
  times.inked_s.setTo(-1, (surplus_ < kSureSurplus) & ~known_ink_);
  return times;
}

InkTimes Watcher::completed(InkTimes times) const {
  times.hand = pen_.roughly();
  times.pen = pen_.inHindsight(times);
  for (const auto& [square, visits] : glimpses_)
    std::ranges::copy(visits, std::back_inserter(times.glimpses));
  return times;
}

}  // namespace sleuth
