#include "vision/locate/pose.h"

#include <algorithm>
#include <complex>
#include <limits>
#include <opencv2/calib3d.hpp>
#include <opencv2/core/hal/intrin.hpp>
#include <optional>
#include <set>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr size_t kRankedPhotoLandmarks = 700;
constexpr size_t kMostMatches = 400;
constexpr size_t kMostSeeds = 120;
constexpr size_t kMostPoses = 3;
// Of the 400 places of a sheet. Chance stays below 6, and a poor photo of sparse print gives 11.
constexpr size_t kLeastPlaces = 10;
constexpr int kTrials = 300;
constexpr int kMostDifference = 338;  // Between two descriptors of one thing.

using Complex = std::complex<float>;

struct Match {
  cv::Point2f sheet_mm;
  cv::Point2f photo_px;
  Complex photo_from_sheet;  // The turn and the scale that this match alone implies.
  float ambiguity = 0;       // Its difference over that of the next best.
};

// The sum of the values' differences, by way of what the two have in common, which takes half the steps.
int differenceOf(const Descriptor& a, const Descriptor& b) {
  cv::v_uint8x16 common = cv::v_setzero_u8();
  for (size_t i = 0; i < a.values.size(); i += cv::v_uint8x16::nlanes)
    common = cv::v_add_wrap(common, cv::v_min(cv::v_load(&a.values[i]), cv::v_load(&b.values[i])));
  const cv::v_uint16x8 pairs = cv::v_reinterpret_as_u16(common);
  const unsigned halves =
      cv::v_reduce_sum(cv::v_reinterpret_as_u32(cv::v_add_wrap(pairs >> 8, pairs & cv::v_setall_u16(0xFF))));
  return a.total + b.total - (2 * static_cast<int>((halves >> 16U) + (halves & 0xFFFFU)));
}

Complex asComplex(cv::Point2f point) { return {point.x, point.y}; }

Match matchOf(const Landmark& sheet, const Landmark& photo, float ambiguity) {
  return {sheet.at, photo.at, std::polar(photo.scale / sheet.scale, photo.angle_rad - sheet.angle_rad),
          ambiguity};
}

// Within the stretch and shear that a tilt of 45 degrees gives.
bool turnsAlike(Complex a, Complex b) {
  return std::norm(a - b) < 0.3F * std::sqrt(std::norm(a) * std::norm(b));
}

// Each sheet landmark's best partner, least ambiguous first.
std::vector<Match> bestMatches(std::span<const Landmark> sheet, std::span<const Landmark> photo) {
  std::array<std::vector<const Landmark*>, 3> by_kind;
  for (const Landmark& landmark : photo) by_kind.at(static_cast<size_t>(landmark.kind)).push_back(&landmark);
  std::vector<Match> matches(sheet.size(), {.ambiguity = 1});
  inParallel(sheet.size(), [&](int i) {
    int least = std::numeric_limits<int>::max();
    int second = least;
    const Landmark* best = nullptr;
    for (const Landmark* other : by_kind.at(static_cast<size_t>(sheet[i].kind))) {
      const int difference = differenceOf(sheet[i].descriptor, other->descriptor);
      if (difference >= second) continue;
      second = std::max(least, difference);
      if (difference < least) best = other;
      least = std::min(least, difference);
    }
    if (best != nullptr && least < kMostDifference) {
      matches[i] = matchOf(sheet[i], *best, static_cast<float>(least + 1) / (static_cast<float>(second) + 1));
    }
  });
  std::erase_if(matches, [](const Match& match) { return match.ambiguity >= 1; });
  std::ranges::sort(matches, {}, &Match::ambiguity);
  matches.resize(std::min(matches.size(), kMostMatches));
  return matches;
}

bool agrees(const Match& seed, const Match& other) {
  if (!turnsAlike(seed.photo_from_sheet, other.photo_from_sheet)) return false;
  const Complex foreseen =
      (seed.photo_from_sheet + other.photo_from_sheet) * 0.5F * asComplex(other.sheet_mm - seed.sheet_mm);
  constexpr float kSlackShare = 0.3F;
  return std::norm(asComplex(other.photo_px - seed.photo_px) - foreseen) <=
         kSlackShare * kSlackShare * std::norm(foreseen);
}

// Takes out the largest group of matches that agree with one of them.
std::vector<Match> takeLargestCluster(std::vector<Match>& matches) {
  std::ptrdiff_t most = 0;
  Match best;
  for (size_t i = 0; i < std::min(matches.size(), kMostSeeds); ++i) {
    const auto count =
        std::ranges::count_if(matches, [&](const Match& other) { return agrees(matches[i], other); });
    if (count > most) best = matches[i];
    most = std::max(most, count);
  }
  const auto taken = std::stable_partition(matches.begin(), matches.end(),
                                           [&](const Match& match) { return !agrees(best, match); });
  std::vector<Match> cluster(taken, matches.end());
  matches.erase(taken, matches.end());
  return cluster;
}

// The whole sheet lies in front of the camera, face up, and not absurdly foreshortened.
bool isPlausible(const cv::Matx33d& photo_from_sheet, SizeMm size) {
  constexpr double kMostDepthRatio = 4;
  std::vector<double> depths;
  for (const double x : {0.0, size.width}) {
    for (const double y : {0.0, size.height}) depths.push_back((photo_from_sheet * cv::Vec3d(x, y, 1))[2]);
  }
  if (!std::isfinite(depths[0]) || !(cv::determinant(photo_from_sheet) * depths[0] > 0)) return false;
  return std::ranges::all_of(depths, [&](double depth) {
    return depth / depths[0] > 1 / kMostDepthRatio && depth / depths[0] < kMostDepthRatio;
  });
}

// How far a match may lie from where a flat sheet would have it.
double slackMmOf(SizeMm size) { return std::hypot(size.width, size.height) / 110; }

// In how many places of the sheet a match agrees with the warp. The busiest spot does not count, since it may
// be an icon that two sheets share.
size_t placesAgreeing(const std::vector<Match>& matches, const SheetWarp& warp, double slack_mm) {
  constexpr double kAcross = 20;
  std::set<std::pair<int, int>> places;
  for (const Match& match : matches) {
    const PointMm at{match.sheet_mm.x, match.sheet_mm.y};
    if (distanceMm(warp.sheetFromPhoto({match.photo_px.x, match.photo_px.y}), at) < slack_mm)
      places.emplace(cvFloor(kAcross * at.x / warp.size().width),
                     cvFloor(kAcross * at.y / warp.size().height));
  }
  constexpr int kSpotReach = 3;
  std::ptrdiff_t in_busiest_spot = 0;
  for (const std::pair<int, int>& middle : places) {
    in_busiest_spot = std::max(in_busiest_spot, std::ranges::count_if(places, [&](const auto& place) {
                                 return std::max(std::abs(place.first - middle.first),
                                                 std::abs(place.second - middle.second)) <= kSpotReach;
                               }));
  }
  return places.size() - in_busiest_spot;
}

// Without perspective it is rougher, and several times as quick.
std::optional<SheetWarp> flatWarpOf(const std::vector<Match>& matches, SizeMm size, bool in_perspective) {
  if (matches.size() < kLeastPlaces) return std::nullopt;
  std::vector<cv::Point2f> photo;
  std::vector<cv::Point2f> sheet;
  for (const Match& match : matches) {
    photo.push_back(match.photo_px);
    sheet.push_back(match.sheet_mm);
  }
  if (in_perspective) {
    const cv::Mat found =
        cv::findHomography(photo, sheet, cv::RANSAC, slackMmOf(size), cv::noArray(), kTrials);
    if (!found.empty() && isPlausible(cv::Matx33d(found).inv(), size))
      return SheetWarp(cv::Matx33d(found).inv(), size);
  }
  cv::Mat found = cv::estimateAffine2D(photo, sheet, cv::noArray(), cv::RANSAC, 2 * slackMmOf(size), kTrials);
  if (found.empty()) return std::nullopt;
  found.push_back(cv::Mat(cv::Matx13d(0, 0, 1)));
  if (!isPlausible(cv::Matx33d(found).inv(), size)) return std::nullopt;
  return SheetWarp(cv::Matx33d(found).inv(), size);
}

// Matches each sheet landmark only among those that the warp puts near it, where even a coin is unambiguous.
std::vector<Match> guidedMatches(const Fingerprint& sheet, std::span<const Landmark> photo_by_x,
                                 const SheetWarp& warp, double reach_mm) {
  const auto partner_of = [&](const Landmark& landmark) {
    const auto in_photo = [&](cv::Point2f at) {
      const PointPx pixel = warp.photoFromSheet({at.x, at.y});
      return cv::Point2f(cv::Point2d(pixel.x, pixel.y));
    };
    const cv::Point2f foreseen = in_photo(landmark.at);
    const Complex right = asComplex(in_photo(landmark.at + cv::Point2f(1, 0)) - foreseen);
    const Complex down = asComplex(in_photo(landmark.at + cv::Point2f(0, 1)) - foreseen);
    const Complex turn = (right + down * Complex(0, -1)) * 0.5F;
    const double reach_px = reach_mm * std::abs(turn);
    int least = kMostDifference;
    std::optional<Match> best;
    auto other = std::ranges::lower_bound(photo_by_x, foreseen.x - reach_px, {},
                                          [](const Landmark& l) { return l.at.x; });
    for (; other != photo_by_x.end() && other->at.x < foreseen.x + reach_px; ++other) {
      if (std::abs(other->at.y - foreseen.y) > reach_px || other->kind != landmark.kind) continue;
      const int difference = differenceOf(landmark.descriptor, other->descriptor);
      if (difference >= least) continue;
      const Match match = matchOf(landmark, *other, 0);
      if (!turnsAlike(match.photo_from_sheet, turn)) continue;
      least = difference;
      best = match;
    }
    return best;
  };
  std::vector<Match> matches;
  for (const std::optional<Match>& match : mappedInParallel(sheet.landmarks, partner_of)) {
    if (match) matches.push_back(*match);
  }
  return matches;
}

// Starts from the curl that `guess` has.
Pose curledPose(const SheetWarp& guess, const std::vector<Match>& matches) {
  const SheetWarp flat(guess.photoFromPlane(), guess.size());
  constexpr double kStiffness = 3;
  constexpr double kAgreesWithinMm = 1.5;
  std::vector<std::pair<PointMm, PointMm>> shifts;
  for (const Match& match : matches) {
    const PointMm at{match.sheet_mm.x, match.sheet_mm.y};
    shifts.emplace_back(at, flat.sheetFromPhoto({match.photo_px.x, match.photo_px.y}) - at);
  }
  Curl curl = guess.curl();
  for (const double outlier_mm : {3.0, 1.5}) {
    std::vector<CurlClue> clues;
    for (const auto& [at, shift] : shifts) {
      const double miss = distanceMm(shift, curl.shiftAt(at)) / outlier_mm;
      const double weight = std::pow(1 + miss * miss, -2);
      clues.push_back({at, cv::Matx22d::eye() * weight, cv::Vec2d(shift.x, shift.y) * weight});
    }
    curl = Curl(flat.size(), clues, kStiffness);
  }
  const auto support = std::ranges::count_if(shifts, [&](const auto& shift) {
    return distanceMm(shift.second, curl.shiftAt(shift.first)) < kAgreesWithinMm;
  });
  return {{flat.photoFromPlane(), flat.size(), curl}, static_cast<int>(support)};
}

std::vector<Landmark> sortedByX(std::span<const Landmark> landmarks) {
  std::vector<Landmark> sorted(landmarks.begin(), landmarks.end());
  std::ranges::sort(sorted, {}, [](const Landmark& landmark) { return landmark.at.x; });
  return sorted;
}

bool placesAlike(const SheetWarp& a, const SheetWarp& b) {
  constexpr double kSameWithinMm = 6;
  const PointMm whole{a.size().width, a.size().height};
  return std::ranges::all_of(std::array{whole * 0.3, whole * 0.7}, [&](PointMm at) {
    return distanceMm(b.sheetFromPhoto(a.photoFromSheet(at)), at) < kSameWithinMm;
  });
}

}  // namespace

int likenessOf(const Fingerprint& sheet, std::span<const Landmark> photo, double effort) {
  const auto largest = [&](std::span<const Landmark> all, size_t count) {
    return all.first(std::min(all.size(), static_cast<size_t>(effort * static_cast<double>(count))));
  };
  std::vector<Match> matches =
      bestMatches(largest(sheet.landmarks, kGlanceLandmarks), largest(photo, kRankedPhotoLandmarks));
  return static_cast<int>(takeLargestCluster(matches).size());
}

std::vector<Pose> posesOf(const Fingerprint& sheet, std::span<const Landmark> photo) {
  // Guided matches agree with any guess, so only these, which were made without one, can vouch for a pose.
  const std::vector<Match> unguided = bestMatches(sheet.landmarks, photo);
  const double slack_mm = slackMmOf(sheet.size);
  std::vector<Match> matches = unguided;
  const std::vector<Landmark> photo_by_x = sortedByX(photo);
  std::vector<Pose> poses;
  for (size_t i = 0; i < kMostPoses; ++i) {
    std::vector<Match> cluster = takeLargestCluster(matches);
    std::optional<SheetWarp> warp = flatWarpOf(cluster, sheet.size, false);
    // Most clusters are chance, and are dropped here before they cost much.
    if (!warp || placesAgreeing(cluster, *warp, 2 * slack_mm) < kLeastPlaces / 2) continue;
    warp = flatWarpOf(cluster, sheet.size, true);
    const auto known = [&] {
      return std::ranges::any_of(poses, [&](const Pose& pose) { return placesAlike(pose.warp, *warp); });
    };
    for (const double reach_mm : {14.0, 9.0}) {
      if (!warp || known()) break;
      cluster = guidedMatches(sheet, photo_by_x, *warp, reach_mm);
      // On print that repeats itself, such as lines of text, guided matches can lead a good guess astray.
      const std::optional<SheetWarp> refitted = flatWarpOf(cluster, sheet.size, true);
      if (refitted &&
          placesAgreeing(unguided, *refitted, slack_mm) >= placesAgreeing(unguided, *warp, slack_mm))
        warp = refitted;
    }
    if (!warp || known()) continue;
    const Pose pose = curledPose(*warp, cluster);
    if (placesAgreeing(unguided, pose.warp, slack_mm) >= kLeastPlaces) poses.push_back(pose);
  }
  std::ranges::sort(poses, std::greater{}, &Pose::support);
  return poses;
}

SheetWarp followedOutwards(const SheetWarp& warp, const Fingerprint& sheet, std::span<const Landmark> photo) {
  constexpr double kReachMm = 9;
  const std::vector<Landmark> photo_by_x = sortedByX(photo);
  SheetWarp followed = warp;
  for (int round = 0; round < 2; ++round)
    followed = curledPose(followed, guidedMatches(sheet, photo_by_x, followed, kReachMm)).warp;
  return followed;
}

}  // namespace sleuth
