#include "referee/report/overlay.h"

#include <opencv2/core.hpp>

#include "boardmap/names.h"
#include "referee/report/sheet_canvas.h"
#include "referee/report/side_panel.h"
#include "referee/report/tally_text.h"
#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

using complices::Sheet;

void drawStroke(SheetCanvas& canvas, const Stroke& stroke) {
  const auto inferred_after = [&](size_t i) { return stroke[i].inferred || stroke[i + 1].inferred; };
  for (size_t i = 0; i + 1 < stroke.size();) {
    const bool inferred = inferred_after(i);
    Polyline run{stroke[i].at};
    for (; i + 1 < stroke.size() && inferred_after(i) == inferred; ++i) run.push_back(stroke[i + 1].at);
    canvas.trace(inferred ? Mark::kInferredPath : Mark::kPath, run);
  }
  canvas.stamp(Mark::kPathEnd, stroke.front().at);
  canvas.stamp(Mark::kPathEnd, stroke.back().at);
}

std::vector<PanelRow> tallyRows(const BoardMap& map, const complices::Verdict& verdict) {
  std::vector<PanelRow> rows{{.text = map.name, .bold = true}, {}};
  for (const complices::TallyLine& line : verdict.tally)
    rows.push_back({typedText(line.text), pointsText(line)});
  rows.push_back({typedText(message("report.total", "Total")), std::to_string(verdict.total.counted), true});
  for (const Message& note : notesOnTotal(verdict)) rows.push_back({.text = typedText(note)});
  return rows;
}

cv::Mat3b withLegend(const MarkedSheet& marked, std::vector<PanelRow> rows) {
  rows.resize(rows.size() + 3);
  for (const Mark mark : marked.used) rows.push_back({.text = typedText(meaningOf(mark)), .mark = mark});
  return withSidePanel(marked.image, rows);
}

}  // namespace

MarkedSheet markSheet(const SheetPicture& picture, const complices::Verdict& verdict, Sheet sheet,
                      Labels labels, int longer_side_px) {
  SheetCanvas canvas(picture.flat, picture.map->size, longer_side_px);
  if (verdict.cloud_box && verdict.cloud_box->place.sheet == sheet)
    canvas.veil(Mark::kCloudBox, verdict.cloud_box->outline);
  for (const HiddenRegion& region : picture.observation->hidden)
    canvas.trace(Mark::kHidden, region.outline, true);
  const std::vector<Pin> pins = pinsOf({picture.map, picture.observation, &verdict, sheet});
  for (const Pin& pin : pins) {
    if (pin.feature != nullptr) canvas.outline(pin.mark, pin.feature->shape);
  }
  for (const Stroke& stroke : picture.observation->strokes) drawStroke(canvas, stroke);
  // The readings of a stop are named after the ends.
  if (labels == Labels::kIds && !(verdict.stops.empty() && verdict.stops_if_chosen.empty())) {
    for (const Feature* end : featuresOfKind(*picture.map, complices::endKindOf(*picture.map)))
      canvas.flag({Mark::kPathEnd, anchorOf(end->shape), anchorOf(end->shape)}, end->id);
  }
  for (const Pin& pin : pins)
    canvas.flag(pin, labels == Labels::kIds && (pin.flag || !pin.number.empty()) ? pin.matter : pin.number);
  return {canvas.image(), canvas.used()};
}

cv::Mat3b drawOverlay(const cv::Mat3b& flat, const BoardMap& map, const Observation& observation,
                      const complices::Verdict& verdict, const std::optional<SheetPicture>& asteroid) {
  MarkedSheet marked = markSheet({flat, &map, &observation}, verdict, Sheet::kRoom, Labels::kIds);
  if (asteroid) {
    constexpr int kGapPx = 24;
    MarkedSheet below =
        markSheet(*asteroid, verdict, Sheet::kAsteroid, Labels::kIds, kOverlaySheetPx * 2 / 3);
    cv::Mat3b both(marked.image.rows + kGapPx + below.image.rows,
                   std::max(marked.image.cols, below.image.cols), cv::Vec3b::all(255));
    marked.image.copyTo(both(cv::Rect({}, marked.image.size())));
    below.image.copyTo(both(cv::Rect({0, marked.image.rows + kGapPx}, below.image.size())));
    marked.image = both;
    marked.used.merge(below.used);
  }
  return withLegend(marked, tallyRows(map, verdict));
}

cv::Mat3b drawRefusal(const cv::Mat3b& flat, const cv::Mat1b& ink_mask, const BoardMap& map,
                      const Message& why) {
  SheetCanvas canvas(flat, map.size, kOverlaySheetPx);
  if (!ink_mask.empty()) canvas.tint(Mark::kInk, ink_mask);
  return withLegend({canvas.image(), canvas.used()},
                    {{.text = map.name, .bold = true},
                     {.text = typedText(message("report.not_scored", "Not scored. {0}", why))}});
}

}  // namespace sleuth
