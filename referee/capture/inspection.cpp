#include "referee/capture/inspection.h"

#include <map>
#include <opencv2/core.hpp>

#include "mapping/flatten/sheet_outline.h"
#include "scoring/complices/kinds.h"
#include "vision/locate/hidden.h"
#include "vision/optics/blur.h"
#include "vision/track/scene_change.h"

namespace sleuth {
namespace {

std::optional<Advice> adviceFor(const Message& refusal) {
  static const std::map<std::string, Advice> kByReason{
      {"too_small", Advice::kMoveCloser}, {"cut_off", Advice::kCutOff},  {"burnt_out", Advice::kGlare},
      {"covered", Advice::kCovered},      {"blurred", Advice::kBlurred}, {"no_color", Advice::kNoColor},
      {"no_path", Advice::kNoPath}};
  const auto found = kByReason.find(reasonOf(refusal));
  return found == kByReason.end() ? std::nullopt : std::optional(found->second);
}

// Stricter than scoring is: here a better picture costs only a moment.
std::optional<Advice> adviceFor(const std::vector<HiddenRegion>& hidden, SizeMm size) {
  constexpr int kRimMm = 8;
  constexpr int kMostCoveredMm2 = 300;
  constexpr int kMostGlareMm2 = 400;
  const SheetGrid grid(size, 1.0);
  const cv::Rect inside(cv::Point(kRimMm, kRimMm), grid.pixels() - cv::Size(2 * kRimMm, 2 * kRimMm));
  if (inside.empty()) return std::nullopt;
  const auto area_mm2 = [&](HiddenBy cause) {
    std::vector<HiddenRegion> regions = hidden;
    std::erase_if(regions, [&](const HiddenRegion& region) { return region.cause != cause; });
    return cv::countNonZero(maskOf(regions, grid)(inside));
  };
  const int covered_mm2 = area_mm2(HiddenBy::kCover);
  // The fringe of a glare can pass for a cover.
  if (area_mm2(HiddenBy::kGlare) > std::max(kMostGlareMm2, covered_mm2)) return Advice::kGlare;
  if (covered_mm2 > kMostCoveredMm2) return Advice::kCovered;
  return std::nullopt;
}

bool reachesBothEnds(const std::vector<Stroke>& strokes, const BoardMap& map) {
  constexpr double kReachMm = 4;
  const auto is_reached = [&](const Feature& end) {
    return std::ranges::any_of(strokes, [&](const Stroke& stroke) {
      return std::ranges::any_of(
          stroke, [&](const PathPoint& point) { return signedDistanceMm(end.shape, point.at) < kReachMm; });
    });
  };
  return std::ranges::all_of(map.features, [&](const Feature& feature) {
    return feature.kind != complices::endKindOf(map) || is_reached(feature);
  });
}

// With an Asteroid beside its Room, it is the Room that says when the play is over.
Result<Sighting> mainSheetIn(const Referee& referee, const Photo& frame, const WantedMaps& wanted) {
  Result<Sighting> first = referee.locate(frame, wanted);
  if (wanted) return first ? first : referee.locate(frame);
  if (!first || !complices::isAsteroid(first->known->map) || !referee.knowsAny(complices::leadsToAsteroid))
    return first;
  Result<Sighting> room = referee.locateBeside(frame, *first, complices::leadsToAsteroid);
  return room ? room : first;
}

Advice readInk(const Sighting& sighting, Sought subject, Inspection& inspection) {
  const BoardMap& map = sighting.known->map;
  if (subject == Sought::kAnySheet) return Advice::kHoldStill;
  if (map.game != "complices")
    return subject == Sought::kPlayedRoom ? Advice::kOtherSheet : Advice::kHoldStill;
  const Ink ink = findInk(sighting.view);
  inspection.hidden = ink.hidden;
  if (const auto fault = sharpnessFault(ink.blur_mm, ink.photo_px_per_mm))
    return adviceFor(*fault).value_or(Advice::kBlurred);
  if (const std::optional<Advice> fault = adviceFor(ink.hidden, map.size)) return *fault;
  const Result<Observation> seen = observeRoom(ink, map);
  if (seen) inspection.sheet.strokes = seen->strokes;
  const std::optional<Advice> fault = seen ? std::nullopt : adviceFor(seen.error());
  if (subject == Sought::kBlankSheet)
    return fault == Advice::kNoPath ? Advice::kHoldStill : fault.value_or(Advice::kWipeSheet);
  // Scoring explains a refusal that no other picture would mend, such as a tangle.
  if (!seen) return fault.value_or(Advice::kHoldStill);
  return reachesBothEnds(seen->strokes, map) ? Advice::kHoldStill : Advice::kUnfinished;
}

Inspection ofUnknownSheet(const Photo& frame, const InspectionRequest& request) {
  constexpr double kAssumedLongSideMm = 297;
  constexpr double kLeastFrameShare = 0.15;  // Less is a card, or a picture on the wall.
  const auto corners = request.find_outline ? request.find_outline(frame) : std::nullopt;
  if (!corners) return {};
  const auto side_px = [&](size_t from) {
    return std::hypot(corners->at(from).x - corners->at(from + 1).x,
                      corners->at(from).y - corners->at(from + 1).y);
  };
  if (side_px(0) * side_px(1) < kLeastFrameShare * static_cast<double>(frame.bgr.total())) return {};
  const double mm_per_px = kAssumedLongSideMm / std::max(side_px(0), side_px(1));
  SheetTracker tracker(SmallFrame(frame), *corners, {side_px(0) * mm_per_px, side_px(1) * mm_per_px});
  return {.advice = request.subject == Sought::kPlayedRoom ? Advice::kUnknownSheet : Advice::kHoldStill,
          .tracker = tracker,
          .sheet = {.picture = tracker.picture()}};
}

}  // namespace

std::optional<Corners> outlineIn(const Photo& frame) {
  const Result<SheetOutline> outline = findSheetOutline(frame);
  // A frame that is all sheet is one that cuts the sheet off.
  if (!outline || outline->corners[0].x < 0) return std::nullopt;
  return outline->corners;
}

bool isSameSheet(const SheetMemory& one, const SheetMemory& other) {
  constexpr double kMostNewLineMm = 12;
  if (one.map_id != other.map_id) return false;
  if (one.map_id.empty()) return showSameMarks(one.picture, other.picture);
  if (one.strokes.empty() || other.strokes.empty()) return !Scene(one.picture).differsFrom(other.picture);
  return lengthApartMm(one.strokes, other.strokes) < kMostNewLineMm;
}

Inspection inspect(const Referee& referee, const Photo& frame, const InspectionRequest& request) {
  const Result<Sighting> sighting = mainSheetIn(referee, frame, request.wanted);
  if (!sighting) {
    const std::optional<Advice> fault = adviceFor(sighting.error());
    return fault ? Inspection{.advice = *fault} : ofUnknownSheet(frame, request);
  }
  const BoardMap& map = sighting->known->map;
  const SheetTracker tracker(SmallFrame(frame), cornersOf(sighting->view.warp), map.size);
  Inspection inspection{
      .tracker = tracker, .sheet_name = map.name, .sheet = {.map_id = map.id, .picture = tracker.picture()}};
  if (request.wanted && !request.wanted(map)) {
    inspection.advice = Advice::kOtherSheet;
  } else if (request.read_ink) {
    inspection.advice = readInk(*sighting, request.subject, inspection);
  }
  return inspection;
}

}  // namespace sleuth
