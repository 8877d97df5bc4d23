#include "vision/ink/ink_times.h"

#include "vision/pixels.h"

namespace sleuth {
namespace {

auto sightingsFrom(const std::vector<PenSighting>& track, double seconds) {
  return std::ranges::lower_bound(track, seconds, {}, &PenSighting::seconds);
}

}  // namespace

std::optional<Span> spanAt(const InkTimes& times, PointMm place) {
  constexpr size_t kLeastPixels = 4;
  const cv::Rect around = cv::Rect(times.grid.nearestPixel(place) - cv::Point(1, 1), cv::Size(3, 3)) &
                          cv::Rect({}, times.grid.pixels());
  std::vector<double> clean;
  std::vector<double> inked;
  for (int y = around.y; y < around.br().y; ++y) {
    for (int x = around.x; x < around.br().x; ++x) {
      if (times.inked_s(y, x) < 0) continue;
      clean.push_back(times.clean_s(y, x));
      inked.push_back(times.inked_s(y, x));
    }
  }
  if (inked.size() < kLeastPixels) return std::nullopt;
  return Span{quantileOf(clean, 0.5), quantileOf(inked, 0.5)};
}

std::optional<Span> arrivalAt(const InkTimes& times, PointMm place) {
  constexpr double kReachMm = 3;
  constexpr double kSlackS = 0.2;
  const std::optional<Span> span = spanAt(times, place);
  if (!span) return span;
  for (auto pen = sightingsFrom(times.pen, span->clean_s);
       pen != times.pen.end() && pen->seconds <= span->inked_s; ++pen) {
    if (distanceMm(pen->at, place) < kReachMm)
      return Span{std::max(span->clean_s, pen->seconds - kSlackS),
                  std::min(span->inked_s, pen->seconds + kSlackS)};
  }
  return span;
}

std::optional<PointMm> placeAt(const std::vector<PenSighting>& track, double seconds) {
  constexpr double kLongestGapS = 0.35;
  const auto after = sightingsFrom(track, seconds);
  if (after == track.begin() || after == track.end()) return std::nullopt;
  const PenSighting& before = *(after - 1);
  const double gap_s = after->seconds - before.seconds;
  if (gap_s > kLongestGapS) return std::nullopt;
  return before.at + (after->at - before.at) * ((seconds - before.seconds) / gap_s);
}

}  // namespace sleuth
