#include <opencv2/imgproc.hpp>

#include "referee/maquis/board_photo.h"
#include "referee/report/overlay.h"
#include "referee/report/side_panel.h"
#include "scoring/maquis/words.h"
#include "vision/sheet_grid.h"

namespace sleuth::maquis {
namespace {

constexpr double kFade = 0.25;
constexpr Lettering kLabel{0.6, 2};
constexpr Mark kRoute = Mark::kPath;
constexpr Mark kCutOff = Mark::kFoul;
constexpr Mark kShot = Mark::kTreasure;
constexpr Mark kClosed = Mark::kLaser;
constexpr Mark kHome = Mark::kCoin;

class BoardCanvas {
 public:
  BoardCanvas(const cv::Mat3b& flat, const BoardMap& map, Translator translator)
      : translator_(std::move(translator)),
        map_(&map),
        grid_(map.size, kOverlaySheetPx / std::max(map.size.width, map.size.height)) {
    cv::resize(flat, image_, grid_.pixels(), 0, 0, cv::INTER_CUBIC);
    image_.convertTo(image_, -1, 1 - kFade, 255 * kFade);
  }

  // A mission card lies beyond the top edge, above its exit.
  [[nodiscard]] PointMm centerOf(Place place) const {
    constexpr double kCardInsetMm = 4;
    const Place in_town = isMissionCard(place) ? town().exits.at(slotOf(place)).to : place;
    const PointMm center = anchorOf(findFeature(*map_, idOf(in_town))->shape);
    return isMissionCard(place) ? PointMm{center.x, kCardInsetMm} : center;
  }

  void trace(Mark mark, const Polyline& line, bool closed = false) {
    std::vector<cv::Point2d> points;
    for (const PointMm point : line) points.push_back(grid_.pixelFromSheet(point));
    drawTrace(image_, mark, points, closed);
  }

  void stamp(Mark mark, PointMm at, cv::Point2d offset_px = {}) {
    drawMark(image_, mark, grid_.pixelFromSheet(at) + offset_px);
  }

  void label(const Message& words, PointMm at) {
    const std::string text = textOf(words, translator_);
    const cv::Size size = sizeOfText(text, kLabel) + cv::Size(12, 12);
    cv::Rect plate(grid_.nearestPixel(at) + cv::Point(-size.width / 2, 2 * kMarkRadiusPx), size);
    plate.x = std::max(plate.x, 0);
    plate.y = std::min(plate.y, image_.rows - plate.height);
    cv::rectangle(image_, plate, cv::Scalar::all(255), cv::FILLED);
    cv::rectangle(image_, plate, cv::Scalar::all(0));
    drawText(image_, text, {plate.x + 6, plate.br().y - 7}, kLabel);
  }

  [[nodiscard]] const cv::Mat3b& image() const { return image_; }

 private:
  Translator translator_;
  const BoardMap* map_;
  SheetGrid grid_;
  cv::Mat3b image_;
};

std::vector<PanelRow> rowsOf(const BoardReport& report) {
  std::vector<PanelRow> rows{{.text = textOf(titleOf(report)), .bold = true}};
  for (const ReportSection& section : sectionsOf(report)) {
    rows.insert(rows.end(), {{}, {.text = textOf(section.heading), .bold = true}});
    for (const Message& line : section.lines) rows.push_back({.text = textOf(line)});
  }
  rows.resize(rows.size() + 2);
  const BoardReading& reading = report.reading;
  const auto explain = [&](bool used, Mark mark, const Message& meaning) {
    if (used) rows.push_back({.text = textOf(meaning), .mark = mark});
  };
  const auto any_way = [&](const auto& test) { return std::ranges::any_of(reading.ways, test); };
  explain(any_way([](const WayHome& way) { return !way.cutOff(); }), kRoute,
          message("maquis.mark.route", "A route home"));
  explain(any_way([](const WayHome& way) { return way.cutOff(); }), kCutOff,
          message("maquis.mark.cut_off", "Cut off"));
  explain(any_way([](const WayHome& way) { return !way.opening_shots.empty(); }), kShot,
          message("maquis.mark.shot", "A shot here opens a way"));
  explain(!reading.assumed.closed_roads.empty(), kClosed, message("maquis.mark.closed", "Closed road"));
  explain(true, kHome, message("maquis.place.safe_house", "Safe House"));
  explain(!reading.close_calls.empty(), Mark::kCloseCall, meaningOf(Mark::kCloseCall));
  explain(!report.photo.observation.hidden.empty(), Mark::kHidden, meaningOf(Mark::kHidden));
  return rows;
}

}  // namespace

cv::Mat3b drawBoardOverlay(const BoardReport& report, const Translator& labels) {
  constexpr double kAsidePx = 2.6 * kMarkRadiusPx;
  const BoardMap& map = report.photo.map;
  const BoardReading& reading = report.reading;
  BoardCanvas canvas(report.photo.flat, map, labels);
  const auto foot_of = [&](Place place) { return reading.feet[place].value_or(canvas.centerOf(place)); };
  for (const HiddenRegion& region : report.photo.observation.hidden)
    canvas.trace(Mark::kHidden, region.outline, true);
  for (const WayHome& way : reading.ways) {
    Polyline route;
    for (const Place place : way.route) route.push_back(foot_of(place));
    if (route.size() > 1) canvas.trace(kRoute, route);
  }
  for (const Road road : reading.assumed.closed_roads)
    canvas.stamp(kClosed, (canvas.centerOf(road.from) + canvas.centerOf(road.to)) * 0.5);
  for (const Place home : Streets(reading.position).homes().list())
    canvas.stamp(kHome, canvas.centerOf(home));
  for (const Place place : kPlaces) {
    if (reading.position.pawns[place] == Pawn::kNone) continue;
    canvas.stamp(Mark::kPathEnd, foot_of(place));
    canvas.label(nameOf(reading.position.pawns[place]), foot_of(place));
  }
  for (const WayHome& way : reading.ways) {
    if (way.cutOff()) canvas.stamp(kCutOff, foot_of(way.worker), {kAsidePx, 0});
    for (const Place shot : way.opening_shots) canvas.stamp(kShot, foot_of(shot), {kAsidePx, 0});
  }
  const Feature* space = findFeature(map, "day-" + std::to_string(reading.day.value_or(0)));
  if (space != nullptr && reading.day) canvas.label(nameOfDay(*reading.day), anchorOf(space->shape));
  for (const BoardCloseCall& call : reading.close_calls) {
    if (call.place) {
      canvas.stamp(Mark::kCloseCall, foot_of(*call.place), {-kAsidePx, 0});
    } else if (space != nullptr) {
      canvas.stamp(Mark::kCloseCall, anchorOf(space->shape), {kAsidePx, 0});
    }
  }
  return withSidePanel(canvas.image(), rowsOf(report));
}

}  // namespace sleuth::maquis
