#include "tests/simulator/scenery.h"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>

namespace sleuth::simulator {
namespace {

constexpr double kTablePxPerMm = 1.5;
constexpr double kTableBorderMm = 130;

cv::Vec3d anyColor(Random& random, double low, double high) {
  return {random.between(low, high), random.between(low, high), random.between(low, high)};
}

cv::Mat3b tableCloth(cv::Size size, Table table, Random& random) {
  const cv::Vec3d white(236, 238, 240);
  const cv::Vec3d dye = random.chance(0.4) ? cv::Vec3d(55, 50, 185) : anyColor(random, 40, 170);
  const cv::Vec3d wood = cv::Vec3d(70, 115, 165) * random.between(0.55, 1.25);
  const PointMm way = random.direction();
  const double period_px = random.between(8, 22) * kTablePxPerMm;
  const SmoothNoise grain(random);
  cv::Mat3b cloth(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const double along = ((x * way.x) + (y * way.y)) / period_px;
      const double across = ((y * way.x) - (x * way.y)) / period_px;
      const auto band = [](double at) { return at - std::floor(at) < 0.5 ? 0.5 : 0.0; };
      cv::Vec3d color = table == Table::kWhite ? white : dye;
      if (table == Table::kWood) color = wood * (1 + (0.14 * grain(along / 6, across * 7)));
      if (table == Table::kGingham) color = white + (dye - white) * (band(along) + band(across));
      if (table == Table::kStripes) color = white + (dye - white) * (2 * band(along));
      cloth(y, x) = color * (1 + (0.015 * random.bell()));
    }
  }
  return cloth;
}

void addClutter(cv::Mat3b& table, cv::Point center, Random& random) {
  const auto px = [](double mm) { return cvRound(mm * kTablePxPerMm); };
  const cv::Scalar color(anyColor(random, 20, 240));
  const PointMm way = random.direction();
  const auto at = [&](double along_mm, double across_mm) {
    return center + cv::Point(px((along_mm * way.x) - (across_mm * way.y)),
                              px((along_mm * way.y) + (across_mm * way.x)));
  };
  const int thing = random.below(3);
  if (thing == 0) {
    cv::line(table, at(-55, 0), at(40, 0), {225, 225, 225}, px(12), cv::LINE_AA);
    cv::line(table, at(30, 0), at(60, 0), {45, 35, 205}, px(14), cv::LINE_AA);
  } else if (thing == 1) {
    cv::circle(table, center, px(38), color, cv::FILLED, cv::LINE_AA);
    cv::circle(table, center, px(30), {30, 30, 30}, px(2), cv::LINE_AA);
  } else {
    cv::fillConvexPoly(table, std::vector{at(-44, -31), at(44, -31), at(44, 31), at(-44, 31)},
                       {240, 240, 240}, cv::LINE_AA);
    cv::circle(table, at(-18, 0), px(18), color, cv::FILLED, cv::LINE_AA);
    for (int row = 1; row < 6; ++row)
      cv::line(table, at(row * 7, -24), at(row * 7, random.between(0, 24)), {40, 40, 40}, px(2));
  }
}

Ring oblong(double length_mm, double width_mm) {
  const double x = length_mm / 2;
  const double y = width_mm / 2;
  return {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
}

Ring disc(double radius_mm) {
  constexpr int kCorners = 32;
  Ring outline;
  for (int i = 0; i < kCorners; ++i) outline.push_back(heading(2 * kPi * i / kCorners) * radius_mm);
  return outline;
}

}  // namespace

Surface printedPaper(const Sheet& sheet, const CameraOptions& options, Random& random) {
  const int border_px = cvRound(options.margin_mm * pxPerMm(sheet));
  cv::Mat3b paper;
  cv::copyMakeBorder(sheet.bgr, paper, border_px, border_px, border_px, border_px, cv::BORDER_CONSTANT,
                     cv::Scalar::all(255));

  // Each ink also takes some of the other inks' light, and none is fully dense.
  const double shift = options.print_shift;
  cv::Matx34d mixing;
  cv::Mat3b curves(1, 256);
  for (int channel = 0; channel < 3; ++channel) {
    const double density = 1 - (shift * random.between(0.1, 0.16));
    const double next = shift * random.between(0.03, 0.2);
    const double last = shift * random.between(0.03, 0.2);
    mixing(channel, channel) = density * (1 - next - last);
    mixing(channel, (channel + 1) % 3) = density * next;
    mixing(channel, (channel + 2) % 3) = density * last;
    mixing(channel, 3) = 255 * (1 - density);
    const double dot_gain = 1 + (shift * random.between(0, 0.3));
    for (int level = 0; level < 256; ++level) {
      curves(0, level)[channel] = cv::saturate_cast<uchar>(255 * std::pow(level / 255.0, dot_gain));
    }
  }
  cv::LUT(paper, curves, paper);
  cv::transform(paper, paper, mixing);
  Surface surface{{}, pxPerMm(sheet), border_px};
  cv::cvtColor(paper, surface.pixels, cv::COLOR_BGR2BGRA);
  return surface;
}

Surface tableTop(SizeMm sheet, const CameraOptions& options, Random& random) {
  const int border_px = cvRound(kTableBorderMm * kTablePxPerMm);
  const cv::Size size(cvRound(sheet.width * kTablePxPerMm) + (2 * border_px),
                      cvRound(sheet.height * kTablePxPerMm) + (2 * border_px));
  cv::Mat3b table = tableCloth(size, options.table, random);
  for (int i = 0; i < options.clutter; ++i) {
    const PointMm way = random.direction();
    const PointMm edge = way * (0.72 / std::max(std::abs(way.x), std::abs(way.y)) * kTablePxPerMm);
    addClutter(table,
               {(size.width / 2) + cvRound(edge.x * sheet.width),
                (size.height / 2) + cvRound(edge.y * sheet.height)},
               random);
  }
  return {table, kTablePxPerMm, border_px};
}

void addHand(cv::Mat3b& photo, SizeMm sheet, PointMm fingertip, const Viewpoint& view, Random& random) {
  struct Limb {
    PointMm from;  // Back towards the wrist, and sideways.
    PointMm to;
    double width_mm;
  };
  constexpr std::array<Limb, 7> kLimbs = {{{{8, 0}, {85, 0}, 16},
                                           {{32, 19}, {85, 17}, 17},
                                           {{42, 37}, {88, 33}, 16},
                                           {{58, 54}, {95, 47}, 14},
                                           {{70, -32}, {120, -4}, 19},
                                           {{108, 22}, {135, 22}, 72},
                                           {{150, 22}, {330, 30}, 56}}};
  const double x_way = fingertip.x < sheet.width / 2 ? -1 : 1;
  const double y_way = fingertip.y < sheet.height / 2 ? -1 : 1;
  const bool from_side =
      std::min(fingertip.x, sheet.width - fingertip.x) < std::min(fingertip.y, sheet.height - fingertip.y);
  const PointMm back = from_side ? PointMm{x_way, 0} : PointMm{0, y_way};
  const auto pixel = [&](PointMm on_hand) {
    return cv::Point(
        view.photoFromSheet(fingertip + back * on_hand.x + PointMm{-back.y, back.x} * on_hand.y));
  };
  const cv::Scalar skin = cv::Scalar(140, 165, 220) * random.between(0.45, 1.05);
  // Ever narrower and lighter, so that the hand looks round.
  constexpr int kShades = 6;
  for (int shade = 0; shade < kShades; ++shade) {
    for (const Limb& limb : kLimbs) {
      const int width_px = std::max(1, cvRound(limb.width_mm * view.pxPerMm() * (1 - (0.11 * shade))));
      cv::line(photo, pixel(limb.from), pixel(limb.to), skin * (0.8 + (0.04 * shade)), width_px, cv::LINE_AA);
    }
  }
}

void addLitter(cv::Mat3b& photo, Litter litter, PointMm center, const Viewpoint& view, Random& random) {
  const PointMm way = random.direction();
  const PointMm shadow = random.direction();
  const auto fill = [&](cv::Mat3b& picture, const Ring& outline, PointMm shift, const cv::Vec3d& color) {
    std::vector<cv::Point> corners;
    for (const PointMm corner : outline)
      corners.emplace_back(
          view.photoFromSheet(center + shift + way * corner.x + quarterTurned(way) * corner.y));
    cv::fillConvexPoly(picture, corners, cv::Scalar(color), cv::LINE_AA);
  };
  const auto lay = [&](const Ring& outline, double shadow_mm, const cv::Vec3d& color) {
    cv::Mat3b light(photo.size(), cv::Vec3b::all(255));
    fill(light, outline, shadow * shadow_mm, cv::Vec3d::all(170));
    cv::GaussianBlur(light, light, {}, 0.4 * shadow_mm * view.pxPerMm());
    cv::multiply(photo, light, photo, 1.0 / 255);
    fill(photo, outline, {}, color);
  };
  switch (litter) {
    case Litter::kDie:
      lay(oblong(16, 16), 4, random.chance(0.6) ? cv::Vec3d(228, 236, 240) : anyColor(random, 60, 220));
      for (const double along_mm : {-4.5, 0.0, 4.5})
        fill(photo, disc(1.5), (way + quarterTurned(way)) * along_mm, cv::Vec3d::all(30));
      break;
    case Litter::kCoin: {
      const cv::Vec3d metal = random.chance(0.5) ? cv::Vec3d(178, 176, 172) : cv::Vec3d(80, 135, 180);
      const double radius_mm = random.between(8, 12);
      lay(disc(radius_mm), 0.8, metal * 0.8);
      fill(photo, disc(radius_mm - 1), {}, metal);
      fill(photo, oblong(radius_mm, radius_mm / 3), {}, metal * 0.85);
      break;
    }
    case Litter::kToken: {
      const Ring outline = disc(random.between(5, 9));
      lay(outline, 1.5, anyColor(random, 20, 240));
      break;
    }
    case Litter::kCap:
      lay(oblong(32, 12), 3, {40, 32, 175});
      fill(photo, oblong(30, 7), {}, {50, 42, 205});
      fill(photo, oblong(28, 1.2), quarterTurned(way), {170, 165, 240});
      break;
    case Litter::kScrap:
      lay(oblong(random.between(14, 28), 14), 0.3, {240, 243, 245});
      break;
  }
}

}  // namespace sleuth::simulator
