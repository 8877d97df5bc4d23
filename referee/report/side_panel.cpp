#include "referee/report/side_panel.h"

#include <algorithm>
#include <sstream>

namespace sleuth {
namespace {

constexpr int kPanelWidthPx = 480;
constexpr int kMarginPx = 24;
constexpr int kLinePx = 28;
constexpr int kRowGapPx = 8;
constexpr int kFigureWidthPx = 56;
constexpr int kMarkWidthPx = 46;
constexpr int kMarkAboveBaselinePx = 6;

Lettering letteringOf(const PanelRow& row) { return row.bold ? Lettering{0.8, 2} : Lettering{}; }

std::vector<std::string> linesOf(const PanelRow& row) {
  const int width_px = kPanelWidthPx - (2 * kMarginPx) - (row.figure.empty() ? 0 : kFigureWidthPx) -
                       (row.mark ? kMarkWidthPx : 0);
  std::vector<std::string> lines;
  std::istringstream words(row.text);
  for (std::string word; words >> word;) {
    if (!lines.empty() && sizeOfText(lines.back() + ' ' + word, letteringOf(row)).width <= width_px) {
      lines.back() += ' ' + word;
    } else {
      lines.push_back(word);
    }
  }
  return lines;
}

int heightPxOf(const PanelRow& row) { return (static_cast<int>(linesOf(row).size()) * kLinePx) + kRowGapPx; }

void drawRow(cv::Mat3b& panel, const PanelRow& row, int top_px) {
  const Lettering lettering = letteringOf(row);
  cv::Point start(kMarginPx, top_px + kLinePx);
  drawText(panel, row.figure, {kPanelWidthPx - kMarginPx - sizeOfText(row.figure, lettering).width, start.y},
           lettering);
  if (row.mark) {
    drawMark(panel, *row.mark, start + cv::Point(kMarkRadiusPx, -kMarkAboveBaselinePx));
    start.x += kMarkWidthPx;
  }
  for (const std::string& line : linesOf(row)) {
    drawText(panel, line, start, lettering);
    start.y += kLinePx;
  }
}

}  // namespace

cv::Mat3b withSidePanel(const cv::Mat3b& picture, const std::vector<PanelRow>& rows) {
  int height_px = 2 * kMarginPx;
  for (const PanelRow& row : rows) height_px += heightPxOf(row);
  cv::Mat3b page(std::max(picture.rows, height_px), picture.cols + kPanelWidthPx, cv::Vec3b::all(255));
  picture.copyTo(page(cv::Rect({}, picture.size())));
  cv::Mat3b panel = page.colRange(picture.cols, page.cols);
  int top_px = kMarginPx;
  for (const PanelRow& row : rows) {
    drawRow(panel, row, top_px);
    top_px += heightPxOf(row);
  }
  return page;
}

}  // namespace sleuth
