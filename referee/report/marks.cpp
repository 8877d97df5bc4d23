#include "referee/report/marks.h"

#include <numbers>
#include <opencv2/imgproc.hpp>

namespace sleuth {
namespace {

constexpr int kSubpixelBits = 4;
constexpr int kFont = cv::FONT_HERSHEY_SIMPLEX;
constexpr double kDotSpacingPx = 8;
constexpr int kDark = 30;  // Both are greys.
constexpr int kWhite = 255;

// A regular polygon, or a star where every other corner is drawn in.
struct Badge {
  int corners = 24;
  double turn_degrees = 0;
  double outer = 1;  // In units of kMarkRadiusPx.
  double inner = 1;
  std::string glyph;
};

Badge badgeOf(Mark mark) {
  switch (mark) {
    case Mark::kCoin:
      return {.glyph = "+"};
    case Mark::kLaser:
      return {4, 45, 1.25, 1.25, "x"};
    case Mark::kTreasure:
      return {10, 0, 1.4, 0.6};
    case Mark::kOtherTouch:
      return {.corners = 5};
    case Mark::kOverlap:
      return {4, 0, 0.9, 0.9};
    case Mark::kFoul:
      return {8, 22.5, 1.1, 1.1, "!"};
    case Mark::kCloseCall:
      return {3, 0, 1.45, 1.45, "?"};
    case Mark::kRuled:
      return {6, 0, 1.2, 1.2, "R"};
    case Mark::kNotCounted:
      return {3, 180, 1.45, 1.45, "-"};
    case Mark::kInk:
      return {4, 45};
    default:
      return {.outer = 0.6, .inner = 0.6};
  }
}

cv::Point subpixel(cv::Point2d point) { return point * (1 << kSubpixelBits); }

std::vector<cv::Point> subpixels(const std::vector<cv::Point2d>& points) {
  std::vector<cv::Point> fine;
  fine.reserve(points.size());
  for (const cv::Point2d& point : points) fine.push_back(subpixel(point));
  return fine;
}

void drawDots(cv::Mat3b& image, const std::vector<cv::Point2d>& points, const cv::Scalar& color) {
  double next_px = 0;
  for (size_t i = 1; i < points.size(); ++i) {
    const cv::Point2d step = points[i] - points[i - 1];
    const double length_px = cv::norm(step);
    while (next_px < length_px) {
      const cv::Point dot = subpixel(points[i - 1] + step * (next_px / length_px));
      cv::circle(image, dot, 3 << kSubpixelBits, cv::Scalar::all(kDark), cv::FILLED, cv::LINE_AA,
                 kSubpixelBits);
      cv::circle(image, dot, 2 << kSubpixelBits, color, cv::FILLED, cv::LINE_AA, kSubpixelBits);
      next_px += kDotSpacingPx;
    }
    next_px -= length_px;
  }
}

// OpenCV's font has only ASCII, so a Latin letter loses its accent.
std::string asciiOf(const std::string& text) {
  constexpr int kFirstFolded = 0xA0;
  constexpr std::string_view kFolded =
      R"( ?????????a???????????????o?????AAAAAA?CEEEEIIII?NOOOOO??UUUUY??aaaaaa?ceeeeiiii?nooooo??uuuuy?y)"
      R"(AaAaAaCcCcCcCcDd??EeEeEeEeEeGgGgGgGgHh??IiIiIiIiI???JjKk?LlLlLlLl??NnNnNn???OoOoOo??RrRrRrSsSsSs)"
      R"(SsTtTt??UuUuUuUuUuUuWwYyYZzZzZzs)";
  constexpr std::pair kAccents(0x300, 0x36F);
  std::string ascii;
  for (size_t at = 0; at < text.size(); ++at) {
    const int lead = static_cast<unsigned char>(text[at]);
    const int code = lead >> 5 == 0b110 ? ((lead & 0x1F) << 6) | (text[at + 1] & 0x3F) : -1;
    if (lead >> 6 == 0b10 || (code >= kAccents.first && code <= kAccents.second)) continue;
    if (code >= kFirstFolded && code - kFirstFolded < std::ssize(kFolded))
      ascii += kFolded[code - kFirstFolded];
    else
      ascii += lead >= ' ' && lead <= '~' ? text[at] : '?';
  }
  return ascii;
}

}  // namespace

// Blue, green, red. Okabe and Ito's colours, which stay apart under colour blindness.
cv::Scalar colorOf(Mark mark) {
  switch (mark) {
    case Mark::kPath:
    case Mark::kInferredPath:
    case Mark::kInk:
      return {233, 180, 86};
    case Mark::kCoin:
      return {115, 158, 0};
    case Mark::kLaser:
      return {0, 94, 213};
    case Mark::kTreasure:
    case Mark::kOtherTouch:
      return {0, 159, 230};
    case Mark::kOverlap:
      return {167, 121, 204};
    case Mark::kFoul:
      return cv::Scalar::all(kDark);
    case Mark::kCloseCall:
    case Mark::kHidden:
      return {66, 228, 240};
    case Mark::kRuled:
    case Mark::kCloudBox:
      return {178, 114, 0};
    case Mark::kNotCounted:
      return {120, 120, 120};
    case Mark::kPathEnd:
    case Mark::kUntouched:
      break;
  }
  return cv::Scalar::all(kWhite);
}

Message meaningOf(Mark mark) {
  switch (mark) {
    case Mark::kPath:
      return message("mark.path", "The path");
    case Mark::kInferredPath:
      return message("mark.inferred_path", "The path, where no ink shows");
    case Mark::kPathEnd:
      return message("mark.path_end", "The pen went down or up");
    case Mark::kCoin:
      return message("mark.coin", "Coin touched");
    case Mark::kLaser:
      return message("mark.laser", "Laser touched");
    case Mark::kTreasure:
      return message("mark.treasure", "Treasure touched");
    case Mark::kOtherTouch:
      return message("mark.other_touch", "Something else touched");
    case Mark::kUntouched:
      return message("mark.untouched", "Not touched");
    case Mark::kOverlap:
      return message("mark.overlap", "The path meets itself");
    case Mark::kFoul:
      return message("mark.foul", "Foul");
    case Mark::kCloseCall:
      return message("mark.close_call", "Close call");
    case Mark::kRuled:
      return message("mark.ruled", "Ruled on by a person");
    case Mark::kNotCounted:
      return message("mark.not_counted", "Forgiven, or not counted");
    case Mark::kCloudBox:
      return message("mark.cloud_box", "The Cloud Box");
    case Mark::kHidden:
      return message("mark.hidden", "Could not be seen");
    case Mark::kInk:
      break;
  }
  return message("mark.ink", "Taken for ink");
}

void drawTrace(cv::Mat3b& image, Mark mark, const std::vector<cv::Point2d>& points, bool closed) {
  if (points.empty()) return;
  if (mark == Mark::kInferredPath || mark == Mark::kHidden) {
    std::vector<cv::Point2d> route = points;
    if (closed) route.push_back(points.front());
    drawDots(image, route, colorOf(mark));
    return;
  }
  const std::vector<cv::Point> fine = subpixels(points);
  if (mark == Mark::kUntouched) {
    cv::polylines(image, fine, closed, cv::Scalar::all(kDark), 1, cv::LINE_AA, kSubpixelBits);
    return;
  }
  cv::polylines(image, fine, closed, cv::Scalar::all(kDark), 4, cv::LINE_AA, kSubpixelBits);
  cv::polylines(image, fine, closed, colorOf(mark), 2, cv::LINE_AA, kSubpixelBits);
}

void drawMark(cv::Mat3b& image, Mark mark, cv::Point2d center) {
  const bool is_frame = mark == Mark::kUntouched || mark == Mark::kHidden || mark == Mark::kCloudBox;
  if (mark == Mark::kPath || mark == Mark::kInferredPath || is_frame) {
    const cv::Point2d across(kMarkRadiusPx, 0);
    const cv::Point2d down(0, is_frame ? 0.7 * kMarkRadiusPx : 0);
    std::vector sample{center - across - down, center + across - down};
    if (down.y > 0) sample.insert(sample.end(), {center + across + down, center - across + down});
    drawTrace(image, mark, sample, down.y > 0);
    return;
  }
  const Badge badge = badgeOf(mark);
  std::vector<cv::Point> outline;
  for (int i = 0; i < badge.corners; ++i) {
    const double angle = (badge.turn_degrees / 180 + 2.0 * i / badge.corners) * std::numbers::pi;
    const double radius_px = kMarkRadiusPx * (i % 2 == 0 ? badge.outer : badge.inner);
    outline.push_back(subpixel(center + cv::Point2d(std::sin(angle), -std::cos(angle)) * radius_px));
  }
  cv::polylines(image, outline, true, cv::Scalar::all(kWhite), 4, cv::LINE_AA, kSubpixelBits);
  cv::fillPoly(image, std::vector<std::vector<cv::Point>>{outline}, colorOf(mark), cv::LINE_AA,
               kSubpixelBits);
  cv::polylines(image, outline, true, cv::Scalar::all(kDark), 1, cv::LINE_AA, kSubpixelBits);

  const Lettering bold{0.6, 2};
  const cv::Size glyph = sizeOfText(badge.glyph, bold);
  const cv::Point start = center + cv::Point2d(1 - glyph.width / 2.0, glyph.height / 2.0 - 2);
  cv::putText(image, badge.glyph, start, kFont, bold.scale,
              mark == Mark::kCloseCall ? cv::Scalar::all(kDark) : cv::Scalar::all(kWhite), bold.thickness_px,
              cv::LINE_AA);
}

cv::Size sizeOfText(const std::string& text, Lettering lettering) {
  return cv::getTextSize(asciiOf(text), kFont, lettering.scale, lettering.thickness_px, nullptr);
}

void drawText(cv::Mat3b& image, const std::string& text, cv::Point baseline_start, Lettering lettering) {
  cv::putText(image, asciiOf(text), baseline_start, kFont, lettering.scale, cv::Scalar::all(kDark),
              lettering.thickness_px, cv::LINE_AA);
}

}  // namespace sleuth
