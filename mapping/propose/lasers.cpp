#include "mapping/propose/lasers.h"

#include <opencv2/imgproc.hpp>

#include "mapping/propose/laser_fit.h"
#include "mapping/propose/laser_routes.h"
#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

constexpr double kWidestLaserMm = 6;
constexpr double kShortestLaserMm = 4;
constexpr double kInkShare = 0.72;  // Of the lasers' strength. The rim of a rug is weaker.

class LaserFinder {
 public:
  LaserFinder(const Artwork& art, LaserInk ink, const cv::Mat1b& solids, const cv::Mat1b& ignored)
      : art_(&art), ink_(ink), solids_(solids), strength_(inkStrength(art.bgr, ink)) {
    constexpr double kVivid = 70;
    constexpr double kDark = 110;  // Where red and blue are printed over each other.
    const cv::Mat1b other = inkStrength(art.bgr, ink == LaserInk::kRed ? LaserInk::kBlue : LaserInk::kRed);
    cv::Mat1b luma;
    cv::cvtColor(art.bgr, luma, cv::COLOR_BGR2GRAY);
    cover_.crossing = art.bySquare((other > kVivid) | (luma < kDark), cv::MORPH_DILATE, 0.8);
    cover_.things = solids | ignored;
    strength_.setTo(0, cover_.things);
  }

  // That of the sheet's most vivid lines.
  [[nodiscard]] double usualStrength() const {
    constexpr double kStandsOut = 50;
    const cv::Mat1b crests = (art_->bySquare(strength_, cv::MORPH_TOPHAT, kWidestLaserMm) > kStandsOut) &
                             (art_->bySquare(strength_, cv::MORPH_DILATE, 1.2) - strength_ < 10);
    std::vector<cv::Point> pixels;
    cv::findNonZero(crests, pixels);
    std::vector<double> strengths;
    strengths.reserve(pixels.size());
    for (const cv::Point pixel : pixels) strengths.push_back(strength_(pixel));
    return quantileOf(strengths, 0.85);
  }

  [[nodiscard]] double strengthNear(PointMm point, double reach_mm) const {
    return cv::norm(strength_(art_->windowAround(point, reach_mm)), cv::NORM_INF);
  }

  [[nodiscard]] std::vector<Feature> lasersOfStrength(double level) const {
    constexpr double kLeastShare = 0.76;
    cv::Mat1b mask =
        art_->byDisc(art_->byDisc(strength_ > kInkShare * level, cv::MORPH_CLOSE, 0.5), cv::MORPH_OPEN, 0.5);
    mask &= ~art_->bySquare(art_->bySquare(mask, cv::MORPH_OPEN, kWidestLaserMm), cv::MORPH_DILATE,
                            kWidestLaserMm / 2);
    const LaserCover cover{cover_.crossing | (strength_ > 0.45 * level), cover_.things};
    std::vector<Feature> lasers;
    for (const Line& route : routesIn(*art_, mask, cover)) {
      std::vector<double> strengths;
      for (const PointMm at : route.points) strengths.push_back(strength_(art_->grid.nearestPixel(at)));
      if (quantileOf(strengths, 0.7) < kLeastShare * level) continue;
      const std::optional<Line> line = fitLaser(*art_, route, ink_, solids_);
      if (!line || lengthMm(line->points) < std::max(kShortestLaserMm, 1.5 * line->width_mm)) continue;
      for (const Line& part : splitAtLoneCorner(*line)) {
        lasers.push_back({.kind = std::string(complices::kinds::kLaser),
                          .shape = part,
                          .color = ink_ == LaserInk::kRed ? "red" : "blue"});
      }
    }
    return lasers;
  }

 private:
  const Artwork* art_;
  LaserInk ink_;
  cv::Mat1b solids_;
  cv::Mat1b strength_;
  LaserCover cover_;
};

// A Room's lasers are about equally wide.
void dropOddWidths(std::vector<Feature>& lasers) {
  constexpr double kMostRatio = 1.9;
  std::vector<double> widths;  // One for each millimetre of laser.
  for (const Feature& laser : lasers) {
    const Line& line = std::get<Line>(laser.shape);
    widths.insert(widths.end(), static_cast<size_t>(lengthMm(line.points)), line.width_mm);
  }
  const double usual_mm = quantileOf(widths, 0.5);
  std::erase_if(lasers, [&](const Feature& laser) {
    return std::abs(std::log(std::get<Line>(laser.shape).width_mm / usual_mm)) > std::log(kMostRatio);
  });
}

}  // namespace

std::vector<Feature> findLasers(const Artwork& art, const cv::Mat1b& solids, const cv::Mat1b& ignored) {
  constexpr double kLeastStrength = 85;
  std::vector<Feature> lasers;
  for (const LaserInk ink : {LaserInk::kRed, LaserInk::kBlue}) {
    const LaserFinder finder(art, ink, solids, ignored);
    const double level = finder.usualStrength();
    if (level < kLeastStrength) continue;
    for (Feature& laser : finder.lasersOfStrength(level)) lasers.push_back(std::move(laser));
  }
  dropOddWidths(lasers);
  return lasers;
}

std::optional<Feature> findLaserAt(const Artwork& art, const cv::Mat1b& solids, PointMm point) {
  constexpr double kReachMm = 2.5;
  constexpr double kLeastStrength = 35;
  std::optional<Feature> nearest;
  double least_mm = kReachMm;
  for (const LaserInk ink : {LaserInk::kRed, LaserInk::kBlue}) {
    const LaserFinder finder(art, ink, solids, art.emptyMask());
    const double level = finder.strengthNear(point, kReachMm);
    if (level < kLeastStrength) continue;
    for (const Feature& laser : finder.lasersOfStrength(0.95 * level)) {
      const double distance_mm = signedDistanceMm(laser.shape, point);
      if (distance_mm >= least_mm) continue;
      least_mm = distance_mm;
      nearest = laser;
    }
  }
  return nearest;
}

}  // namespace sleuth
