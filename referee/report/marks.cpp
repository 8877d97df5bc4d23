#include "referee/report/marks.h"

#include <map>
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

struct Style {
  Message meaning;
  cv::Scalar color;
  std::optional<Badge> badge;  // None for a line.
};

const Style& styleOf(Mark mark) {
  // Blue, green, red. Okabe and Ito's colours, which stay apart under colour blindness.
  const cv::Scalar sky(233, 180, 86);
  const cv::Scalar green(115, 158, 0);
  const cv::Scalar vermilion(0, 94, 213);
  const cv::Scalar orange(0, 159, 230);
  const cv::Scalar purple(167, 121, 204);
  const cv::Scalar yellow(66, 228, 240);
  const cv::Scalar blue(178, 114, 0);
  const cv::Scalar grey(120, 120, 120);
  const cv::Scalar dark = cv::Scalar::all(kDark);
  const cv::Scalar white = cv::Scalar::all(kWhite);
  using enum Mark;
  static const std::map<Mark, Style> kStyles{
      {kPath, {message("mark.path", "The path"), sky}},
      {kInferredPath, {message("mark.inferred_path", "The path, where no ink shows"), sky}},
      {kPathEnd, {message("mark.path_end", "The pen went down or up"), white, Badge{24, 0, 0.6, 0.6}}},
      {kCoin, {message("mark.coin", "Coin touched"), green, Badge{.glyph = "+"}}},
      {kLaser, {message("mark.laser", "Laser touched"), vermilion, Badge{4, 45, 1.25, 1.25, "x"}}},
      {kBlueLaser, {message("mark.blue_laser", "Blue laser touched"), blue, Badge{4, 45, 1.25, 1.25, "x"}}},
      {kTreasure, {message("mark.treasure", "Treasure touched"), orange, Badge{10, 0, 1.4, 0.6}}},
      {kOtherTouch,
       {message("mark.other_touch", "Slot machine, Relic or Jet pack touched"), orange, Badge{.corners = 5}}},
      {kThread, {{}, dark}},
      {kOverlap, {message("mark.overlap", "The path meets itself"), purple, Badge{4, 0, 0.9, 0.9}}},
      {kFoul, {message("mark.foul", "Foul"), dark, Badge{8, 22.5, 1.1, 1.1, "!"}}},
      {kCloseCall, {message("mark.close_call", "Close call"), yellow, Badge{3, 0, 1.45, 1.45, "?"}}},
      {kRuled, {message("mark.ruled", "Ruled on by a person"), blue, Badge{6, 0, 1.2, 1.2, "R"}}},
      {kNotCounted,
       {message("mark.not_counted", "Forgiven, or not counted"), grey, Badge{3, 180, 1.45, 1.45, "-"}}},
      {kCloudBox, {message("mark.cloud_box", "The Cloud Box"), blue}},
      {kHidden, {message("mark.hidden", "Could not be seen"), yellow}},
      {kInk, {message("mark.ink", "Taken for ink"), sky, Badge{4, 45}}},
      {kEarlierPass, {{}, blue}},
      {kLaterPass, {{}, {0, 120, 240}}},
  };
  return kStyles.at(mark);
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

cv::Scalar colorOf(Mark mark) { return styleOf(mark).color; }

Message meaningOf(Mark mark) { return styleOf(mark).meaning; }

void drawTrace(cv::Mat3b& image, Mark mark, const std::vector<cv::Point2d>& points, bool closed) {
  if (points.empty()) return;
  if (mark == Mark::kInferredPath || mark == Mark::kHidden) {
    std::vector<cv::Point2d> route = points;
    if (closed) route.push_back(points.front());
    drawDots(image, route, colorOf(mark));
    return;
  }
  const std::vector<cv::Point> fine = subpixels(points);
  if (mark == Mark::kThread) {
    cv::polylines(image, fine, closed, cv::Scalar::all(kDark), 1, cv::LINE_AA, kSubpixelBits);
    return;
  }
  cv::polylines(image, fine, closed, cv::Scalar::all(kDark), 4, cv::LINE_AA, kSubpixelBits);
  cv::polylines(image, fine, closed, colorOf(mark), 2, cv::LINE_AA, kSubpixelBits);
}

void drawMark(cv::Mat3b& image, Mark mark, cv::Point2d center) {
  if (!styleOf(mark).badge) {
    const bool is_frame = mark != Mark::kPath && mark != Mark::kInferredPath;
    const cv::Point2d across(kMarkRadiusPx, 0);
    const cv::Point2d down(0, is_frame ? 0.7 * kMarkRadiusPx : 0);
    std::vector sample{center - across - down, center + across - down};
    if (is_frame) sample.insert(sample.end(), {center + across + down, center - across + down});
    drawTrace(image, mark, sample, is_frame);
    return;
  }
  const Badge& badge = *styleOf(mark).badge;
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
  for (const auto& [letters, accent] :
       {std::pair(std::string_view("éáíóú"), std::vector<cv::Point2d>{{-2, -17}, {3, -22}}),
        {"èàìòù", {{2, -17}, {-3, -22}}},
        {"êâîôû", {{-4, -17}, {0, -21}, {4, -17}}}}) {
    for (size_t at = 0; (at = text.find(letters.front(), at)) != std::string::npos; ++at) {
      if (letters.find(text.substr(at, 2)) == std::string_view::npos) continue;
      const double middle_px = (sizeOfText(text.substr(0, at), lettering).width +
                                sizeOfText(text.substr(0, at + 2), lettering).width) /
                               2.0;
      std::vector<cv::Point> line;
      for (const cv::Point2d point : accent)
        line.push_back(subpixel(cv::Point2d(baseline_start.x + middle_px, baseline_start.y) +
                                (point * lettering.scale)));
      cv::polylines(image, line, false, cv::Scalar::all(kDark), 1, cv::LINE_AA, kSubpixelBits);
    }
  }
}

}  // namespace sleuth
