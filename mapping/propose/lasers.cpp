#include "mapping/propose/lasers.h"

#include <opencv2/imgproc.hpp>

#include "mapping/propose/laser_fit.h"
#include "mapping/propose/laser_routes.h"
#include "scoring/complices/kinds.h"
#include "vision/path/polyline.h"
#include "vision/pixels.h"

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
    // The pale rims of rugs may be far longer than a few lasers.
    constexpr double kFewLasersMm2 = 45;
    constexpr double kPaleShare = 0.7;
    const double usual = quantileOf(strengths, 0.85);
    const double few_share = kFewLasersMm2 / (1 + art_->areaMm2(static_cast<int>(pixels.size())));
    const double boldest = quantileOf(strengths, std::max(0.85, 1 - few_share));
    return usual < kPaleShare * boldest ? boldest : usual;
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

const Line& lineOf(const Feature& laser) { return std::get<Line>(laser.shape); }

double usualWidthMm(const std::vector<Feature>& lasers) {
  std::vector<double> widths;  // One for each millimetre of laser.
  for (const Feature& laser : lasers)
    widths.insert(widths.end(), static_cast<size_t>(lengthMm(lineOf(laser).points)), lineOf(laser).width_mm);
  return quantileOf(widths, 0.5, 2.0);
}

// The longest stretch of the line that lies on none of the lasers.
Line stretchBeside(const Line& line, const std::vector<Feature>& lasers) {
  constexpr double kSameWithinMm = 1.5;
  std::vector<Polyline> stretches(1);
  for (const PointMm at : resampled(line.points, 1)) {
    if (std::ranges::none_of(
            lasers, [&](const Feature& laser) { return signedDistanceMm(laser.shape, at) < kSameWithinMm; }))
      stretches.back().push_back(at);
    else if (!stretches.back().empty())
      stretches.emplace_back();
  }
  const Polyline longest = std::ranges::max(stretches, {}, &Polyline::size);
  return {longest.size() < 2 ? longest : simplified(longest, 0.15, false), line.width_mm};
}

}  // namespace

Lasers findLasers(const Artwork& art, const cv::Mat1b& solids, const cv::Mat1b& ignored,
                  LaserStrengths taught) {
  constexpr double kLeastStrength = 85;
  constexpr double kFaintestStrength = 45;
  constexpr double kFadedShare = 0.62;
  constexpr double kShortestSuspectMm = 8;
  // A Room's lasers are about equally wide.
  constexpr double kLikeRatio = 1.2;
  constexpr double kUsualRatio = 1.4;
  constexpr double kMostRatio = 1.9;
  const auto vivid_and_faded = [&](LaserInk ink) {
    const LaserFinder finder(art, ink, solids, ignored);
    const double level = finder.usualStrength();
    const double known = taught.at(static_cast<size_t>(ink));
    const bool is_vivid = level >= (known > 0 ? std::min(kLeastStrength, kInkShare * known) : kLeastStrength);
    std::array<std::vector<Feature>, 2> both;
    if (is_vivid) both[0] = finder.lasersOfStrength(level);
    if (level >= kFaintestStrength)
      both[1] = finder.lasersOfStrength(is_vivid ? std::max(kFaintestStrength, kFadedShare * level) : level);
    return both;
  };
  Lasers lasers;
  std::vector<Feature> faded;
  for (auto& [vivid, pale] :
       mappedInParallel(std::vector{LaserInk::kRed, LaserInk::kBlue}, vivid_and_faded)) {
    std::ranges::move(vivid, std::back_inserter(lasers.found));
    std::ranges::move(pale, std::back_inserter(faded));
  }
  const double usual_mm = usualWidthMm(lasers.found.empty() ? faded : lasers.found);
  const auto ratio_of = [&](const Feature& laser) {
    return std::exp(std::abs(std::log(lineOf(laser).width_mm / usual_mm)));
  };
  std::erase_if(lasers.found, [&](const Feature& laser) { return ratio_of(laser) > kMostRatio; });
  for (Feature& laser : lasers.found) laser.guessed = ratio_of(laser) > kUsualRatio;
  std::vector<Feature> guesses;
  for (Feature& laser : faded) {
    const double whole_mm = lengthMm(lineOf(laser).points);
    laser.shape = stretchBeside(lineOf(laser), lasers.found);
    const double length_mm = lengthMm(lineOf(laser).points);
    if (ratio_of(laser) > kUsualRatio || length_mm < kShortestSuspectMm) continue;
    // One that stands alone and is as wide as the others is more likely a laser than not.
    laser.guessed =
        ratio_of(laser) < kLikeRatio && length_mm > std::max(2 * kShortestSuspectMm, 0.8 * whole_mm);
    (laser.guessed ? guesses : lasers.suspects).push_back(std::move(laser));
  }
  std::ranges::move(guesses, std::back_inserter(lasers.found));
  return lasers;
}

LaserStrengths strengthsOf(const Artwork& art, const std::vector<Feature>& features) {
  LaserStrengths strengths{};
  for (const auto& [ink, color] : {std::pair(LaserInk::kRed, "red"), std::pair(LaserInk::kBlue, "blue")}) {
    const cv::Mat1b strength = inkStrength(art.bgr, ink);
    std::vector<double> middles;
    for (const Feature& laser : features) {
      if (laser.color == color && !laser.guessed)
        middles.push_back(strength(art.grid.nearestPixel(anchorOf(laser.shape))));
    }
    strengths.at(static_cast<size_t>(ink)) = quantileOf(middles, 0.5);
  }
  return strengths;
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
