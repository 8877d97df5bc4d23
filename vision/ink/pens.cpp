#include "vision/ink/pens.h"

#include <opencv2/imgproc.hpp>

#include "vision/ink/lines.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

using Outline = std::vector<cv::Point>;

constexpr double kStraightWithinMm = 8;
constexpr double kHandoverMm = 5;  // How near the end of its line a player puts the next pen down.

cv::Mat1b grown(const cv::Mat1b& mask, int window_px) { return bySquare(mask, cv::MORPH_DILATE, window_px); }

// A line that ends near a place crosses a circle round it once, and one that passes by twice.
bool endsNear(const cv::Mat1b& mask, cv::Point place, int radius_px) {
  Outline circle;
  cv::ellipse2Poly(place, {radius_px, radius_px}, 0, 0, 360, 2, circle);
  const auto is_inked = [&](cv::Point pixel) {
    return cv::Rect({}, mask.size()).contains(pixel) && mask(pixel) != 0;
  };
  int crossings = 0;
  for (size_t i = 1; i < circle.size(); ++i)
    crossings += is_inked(circle[i]) && !is_inked(circle[i - 1]) ? 1 : 0;
  return crossings % 2 == 1;
}

// The long patches. Those that reach some way across must leave most of their box bare, as no blotch does.
cv::Mat1b linesIn(const cv::Mat1b& mask, const SheetGrid& grid, double least_across_mm = 0) {
  std::vector<Outline> outlines;
  cv::findContours(mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
  cv::Mat1b lines(mask.size(), 0);
  for (const Outline& outline : outlines) {
    const cv::Size2f box = cv::minAreaRect(outline).size;
    const auto [across_px, along_px] = std::minmax(box.width, box.height);
    if (across_px < least_across_mm * grid.pxPerMm() || along_px < 2 * kHandoverMm * grid.pxPerMm()) continue;
    const cv::Rect bounds = cv::boundingRect(outline);
    cv::Mat1b patch(bounds.size(), 0);
    cv::fillPoly(patch, std::vector{outline}, 255, cv::LINE_8, 0, -bounds.tl());
    patch &= mask(bounds);
    if (least_across_mm == 0 || 3 * cv::countNonZero(patch) < cvRound(box.area())) lines(bounds) |= patch;
  }
  return lines;
}

bool anyWinds(const cv::Mat1b& mask, const SheetGrid& grid) {
  return cv::countNonZero(linesIn(mask, grid, kStraightWithinMm)) > 0;
}

}  // namespace

bool isDrawn(const Ink& ink, const cv::Mat1b& marked) {
  const cv::Mat1b plain = resized(ink.mask & (ink.visibility > kClearlyVisible * 255), marked.size()) == 255;
  return 2 * cv::countNonZero(plain & marked) > cv::countNonZero(plain) &&
         (ink.color != MarkerColor::kBlack || anyWinds(ink.mask, ink.grid));
}

cv::Mat1b creasesAmong(const cv::Mat1b& marked, const SheetGrid& grid) {
  const int least_px = std::min(marked.cols, marked.rows) / 2;
  std::vector<cv::Vec2f> lines;
  cv::HoughLines(marked, lines, 1, std::atan(0.5 / least_px), least_px);
  cv::Mat1b creases(marked.size(), 0);
  for (const cv::Vec2f& line : lines) {
    const auto [offset, angle] = line.val;
    const cv::Point2f normal(std::cos(angle), std::sin(angle));
    const cv::Point2f along = cv::Point2f(-normal.y, normal.x) * (marked.cols + marked.rows);
    cv::line(creases, normal * offset - along, normal * offset + along, 255, 3);
  }
  return resized(creases, grid.pixels());
}

cv::Mat1b marksLeftBy(const Ink& ink, const cv::Mat1b& marked) {
  const SheetGrid grid(ink.grid.size(), marked.size());
  const cv::Mat1b near_ink = grown(resized(ink.mask, marked.size()), grid.oddWindowPx(kHandoverMm / 2));
  const cv::Mat1b left = marked & (near_ink == 0);
  const bool meets = cv::countNonZero(linesIn(grown(left, 3), grid) &
                                      grown(near_ink, grid.oddWindowPx(2 * kHandoverMm))) > 0;
  return meets ? left : cv::Mat1b(marked.size(), 0);
}

bool addSequel(const InkOptions& options, Ink other, Ink& ink) {
  const SheetGrid& grid = ink.grid;
  const int reach_px = grid.oddWindowPx(kHandoverMm);
  // Pens of like colour answer to each other's pigment, and the bolder would drown the finer.
  const cv::Mat1b answer = other.strength.clone();
  other.strength.setTo(0, grown(ink.mask, grid.oddWindowPx(1)));
  findLines(options, other);
  std::vector<cv::Point> meetings;
  // The rim of a shadow is as grey as pencil, but straight.
  const double across_mm = other.color == MarkerColor::kBlack ? kStraightWithinMm : 0;
  cv::findNonZero(grown(linesIn(other.mask, grid, across_mm), reach_px) & ink.mask, meetings);
  const auto is_handover = [&](cv::Point place) {
    return endsNear(ink.mask, place, reach_px) && endsNear(other.mask, place, reach_px);
  };
  if (std::ranges::none_of(meetings, is_handover)) return false;
  const cv::Mat1b near_other = grown(other.mask, reach_px);
  ink.mask |= other.mask;
  cv::max(ink.coverage, cv::Mat(other.coverage & near_other), ink.coverage);
  cv::max(ink.strength, cv::Mat(answer & near_other), ink.strength);
  return true;
}

void widenFineLines(Ink& ink) {
  constexpr double kFinestMarkerMm = 1.3;
  const SheetGrid& grid = ink.grid;
  const int window = grid.oddWindowPx(kFinestMarkerMm);
  const cv::Mat1b broad = byDisc(ink.mask, cv::MORPH_OPEN, window - 2);
  const cv::Mat1b fine = ink.mask & ~grown(broad, window);
  if (!anyWinds(fine, grid) || !anyWinds(broad, grid)) return;
  const double fine_mm = meanWidthMm(fine, grid);
  const double lacking_mm = meanWidthMm(broad, grid) - fine_mm;
  if (lacking_mm < fine_mm) return;  // No more than a second pass would add.
  cv::Mat1b widened = byDisc(fine, cv::MORPH_DILATE, grid.oddWindowPx(lacking_mm));
  ink.mask |= widened;
  cv::blur(widened & Ink::kFull, widened, {3, 3});
  for (cv::Mat1b image : {ink.strength, ink.coverage}) cv::max(image, cv::Mat(widened), image);
  cv::add(ink.uncertainty_mm, lacking_mm / 2, ink.uncertainty_mm,
          resized(grown(widened, grid.oddWindowPx(kHandoverMm)), ink.uncertainty_mm.size()));
}

}  // namespace sleuth
