#include "vision/locate/sheet_finder.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "vision/locate/align.h"
#include "vision/locate/outline.h"
#include "vision/locate/pose.h"
#include "vision/locate/print_check.h"
#include "vision/optics/blur.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kViewPxPerMm = 5;
// A large library is first thinned by a glance at its largest landmarks.
constexpr size_t kMostSheetsRanked = 32;
constexpr double kGlanceEffort = 0.45;
constexpr size_t kMostSheetsMatched = 8;
constexpr size_t kMostPosesAligned = 4;
// Shares of the best support seen, below which a guess is not aligned: once one fits, and before.
constexpr double kRivalShare = 0.7;
constexpr double kHopelessShare = 0.35;
constexpr double kBetterLookShare = 1.1;
// Unrelated sheets in the same style reach about 60.
constexpr int kLeastSupportToName = 70;
constexpr int kAmpleSupport = 140;

struct Guess {
  size_t sheet = 0;
  Pose pose;
};

struct Fit {
  size_t sheet = 0;
  int support = 0;
  cv::Mat3b blank;
  Alignment alignment;
  PrintCheck check;
};

// Each blank is decoded once in a search, when it is first asked for.
class Blanks {
 public:
  explicit Blanks(const std::vector<KnownSheet>& catalog) : catalog_(catalog) {}

  const Result<cv::Mat3b>& of(size_t sheet) {
    if (!loaded_.contains(sheet)) loaded_.emplace(sheet, catalog_[sheet].load_blank());
    return loaded_.at(sheet);
  }

 private:
  const std::vector<KnownSheet>& catalog_;
  std::map<size_t, Result<cv::Mat3b>> loaded_;
};

std::vector<Guess> guessesIn(const SearchView& view, const std::vector<KnownSheet>& catalog,
                             const std::vector<size_t>& candidates, Blanks& blanks) {
  const std::vector<Landmark> landmarks = findLandmarks(view.image, view.landmarks);
  std::vector<std::pair<int, size_t>> ranking;
  ranking.reserve(candidates.size());
  for (const size_t sheet : candidates) ranking.emplace_back(0, sheet);
  const auto keep_likest = [&](size_t count, double effort) {
    inParallel(ranking.size(), [&](int i) {
      ranking[i].first = likenessOf(*catalog[ranking[i].second].fingerprint, landmarks, effort);
    });
    std::ranges::sort(ranking, std::greater{});
    ranking.resize(std::min(ranking.size(), count));
  };
  if (ranking.size() > kMostSheetsRanked) keep_likest(kMostSheetsRanked, kGlanceEffort);
  keep_likest(kMostSheetsMatched, 1);
  if (ranking.empty()) return {};
  const int least_likeness = ranking.front().first * 2 / 5;
  std::erase_if(ranking, [&](const auto& entry) { return entry.first < least_likeness; });

  std::vector<std::vector<Pose>> poses(ranking.size());
  // Meanwhile one core decodes the blank that is likeliest to be needed.
  inParallel(ranking.size() + 1, [&](int job) {
    if (job == 0) {
      blanks.of(ranking.front().second);
    } else {
      poses[job - 1] = posesOf(*catalog[ranking[job - 1].second].fingerprint, landmarks);
    }
  });
  std::vector<Guess> guesses;
  for (size_t i = 0; i < ranking.size(); ++i) {
    for (const Pose& pose : poses[i]) guesses.push_back({ranking[i].second, pose});
  }
  std::ranges::stable_sort(guesses, std::greater{}, [](const Guess& guess) { return guess.pose.support; });
  guesses.resize(std::min(guesses.size(), kMostPosesAligned));
  const double least_support = guesses.empty() ? 0 : kHopelessShare * guesses.front().pose.support;
  std::erase_if(guesses, [&](const Guess& guess) { return guess.pose.support < least_support; });
  inParallel(guesses.size(), [&](int i) {
    SheetWarp& warp = guesses[i].pose.warp;
    warp =
        followedOutwards(warp, *catalog[guesses[i].sheet].fingerprint, landmarks).into(view.photo_from_view);
  });
  return guesses;
}

bool isMostlyThere(const PrintCheck& check) {
  constexpr double kLeastPresentShare = 0.6;
  return check.present_share > kLeastPresentShare;
}

// On busy art, or round an icon that two sheets share, landmarks and much of the print can agree by chance.
// Chance reaches a likeness of about 0.35, and a true sheet that is seen whole 0.85.
bool isAlike(const Fit& fit) {
  return fit.support >= kAmpleSupport ||
         fit.check.likeness >= (fit.support < kLeastSupportToName ? 0.55 : 0.4);
}

bool isSameSheet(const Fit& fit) {
  const PrintCheck& check = fit.check;
  constexpr double kMostMissingShare = 0.12;
  constexpr double kMostScatteredShare = 0.025;
  constexpr int kScatteredPlaces = 4;
  return isAlike(fit) && isMostlyThere(check) &&
         check.missing_share <
             (check.missing_places < kScatteredPlaces ? kMostMissingShare : kMostScatteredShare);
}

bool isBetter(const Fit& fit, const std::optional<Fit>& other) {
  if (!other) return true;
  if (isSameSheet(fit) != isSameSheet(*other)) return isSameSheet(fit);
  return isSameSheet(fit) ? fit.check.mismatch_mm2 < other->check.mismatch_mm2 : fit.support > other->support;
}

Fit fitOf(const Photo& photo, const KnownSheet& known, const cv::Mat3b& blank, const Guess& guess) {
  Fit fit{guess.sheet, guess.pose.support, blank, alignBlank(photo, blank, guess.pose.warp), {}};
  fit.check = checkPrint(fit.alignment);
  if (known.bears_pieces) fit.check.missing_places = 0;
  return fit;
}

SheetView viewOf(const Photo& photo, const Fit& fit) {
  const Alignment& alignment = fit.alignment;
  const SheetGrid grid = workingGrid(alignment.warp.size(), kViewPxPerMm);
  return {fit.sheet,
          alignment.warp,
          grid,
          alignment.warp.flatten(photo, grid),
          resized(fit.blank, grid.pixels()),
          alignment.lighting,
          alignment.misfit_mm,
          fit.check.hidden};
}

// The mean distance of the colours from grey.
double colorfulnessOf(const cv::Mat3b& image) {
  cv::Mat3f small = resized(image, {128, 128});
  cv::transform(small, small, cv::Matx33f(1, -1, 0, 0, 1, -1, -1, 0, 1));
  return cv::norm(small, cv::NORM_L1) / static_cast<double>(3 * small.total());
}

bool lostItsColors(const cv::Mat3b& photo) {
  constexpr double kGreyLevels = 0.4;
  return colorfulnessOf(photo) < kGreyLevels;
}

// Such as the back of a sheet in a scanner's feeder, which has no colours to lose.
bool isBare(const cv::Mat3b& photo) {
  constexpr double kBareSpreadLevels = 5;
  cv::Scalar mean;
  cv::Scalar spread;
  cv::meanStdDev(resized(photo, {128, 128}), mean, spread);
  return spread[1] < kBareSpreadLevels;
}

Message unknownSheet(size_t known) {
  return message("unknown_sheet",
                 "I see none of the sheets that I know ({0}). Photograph the whole sheet from above, sharp "
                 "and filling the frame. If it is "
                 "a new Room, add it from a photo of the blank sheet.",
                 known);
}

Message withoutColors() {
  return message("no_color",
                 "This picture is black and white, so ink cannot be told from lasers. Set the scanner or "
                 "camera to colour and try again.");
}

}  // namespace

SheetFinder::SheetFinder(std::vector<KnownSheet> catalog) : catalog_(std::move(catalog)) {}

Result<SheetView> SheetFinder::find(const Photo& photo, const WantedSheets& wanted) const {
  return search(photo, searchPlans(), wanted);
}

Result<SheetView> SheetFinder::findBeside(const Photo& photo, const SheetWarp& found,
                                          const WantedSheets& wanted) const {
  // Sheets of one game share their icons, so the first would offer one false fit after another.
  return search(withoutSheet(photo, found), plansBeside(found, photo), wanted);
}

Result<SheetView> SheetFinder::search(const Photo& photo, std::span<const SearchPlan> plans,
                                      const WantedSheets& wanted) const {
  std::vector<size_t> candidates(catalog_.size());
  std::iota(candidates.begin(), candidates.end(), 0);
  if (wanted) std::erase_if(candidates, [&](size_t index) { return !wanted(index); });
  Blanks blanks(catalog_);
  std::optional<Fit> best;
  int most_support = 0;
  for (const SearchPlan& plan : plans) {
    // So much support means that the sheet was seen well. If it did not fit, no closer look will make it.
    if (most_support >= kAmpleSupport && isCloserLook(plan)) break;
    // Aligning is dear, and a closer look that is no better than an earlier one would end as that did.
    const double support_to_beat = isCloserLook(plan) ? kBetterLookShare * most_support : 0;
    for (const Guess& guess : guessesIn(searchViewOf(photo, plan), catalog_, candidates, blanks)) {
      most_support = std::max(most_support, guess.pose.support);
      const bool found = best && isSameSheet(*best);
      if (guess.pose.support <
          (found ? kRivalShare * most_support : std::max(support_to_beat, kHopelessShare * most_support)))
        break;
      const Result<cv::Mat3b>& blank = blanks.of(guess.sheet);
      if (!blank) return failure(blank.error());
      Fit fit = fitOf(photo, catalog_[guess.sheet], *blank, guess);
      if (isBetter(fit, best)) best = std::move(fit);
    }
    if (best && isSameSheet(*best)) {
      if (lostItsColors(best->alignment.flat) && !lostItsColors(best->blank)) return failure(withoutColors());
      return viewOf(photo, *best);
    }
  }
  if (lostItsColors(photo.bgr) && !isBare(photo.bgr)) return failure(withoutColors());
  if (!best || best->support < kLeastSupportToName) return failure(unknownSheet(candidates.size()));
  const Alignment& nearest = best->alignment;
  const double blur_mm =
      medianOf(blurOfPx(nearest.flat, nearest.blank, nearest.in_frame)) / nearest.grid.pxPerMm();
  if (const auto fault = sharpnessFault(blur_mm, nearest.warp.pxPerMmAt(nearest.grid.center())))
    return failure(*fault);
  if (isMostlyThere(best->check) && isAlike(*best)) {
    return failure(
        "unknown_sheet.near_twin",
        "This looks like a sheet that I know, but its print differs in several places. If it is another "
        "Room, add it from a "
        "photo of the blank sheet. If not, take the photo again with nothing on the sheet and no glare.");
  }
  return failure(unknownSheet(candidates.size()));
}

Result<SheetView> SheetFinder::place(const Photo& photo, size_t sheet_index,
                                     const std::array<PointPx, 4>& corners) const {
  const Result<cv::Mat3b> blank = catalog_.at(sheet_index).load_blank();
  if (!blank) return failure(blank.error());
  const std::optional<SheetWarp> warp =
      warpFromOutline(photo, *blank, catalog_[sheet_index].fingerprint->size, corners);
  if (warp) {
    const Fit fit = fitOf(photo, catalog_[sheet_index], *blank, {sheet_index, {*warp, kLeastSupportToName}});
    if (isSameSheet(fit)) return viewOf(photo, fit);
  }
  return failure("unknown_sheet.not_at_corners",
                 "The print between these corners is not that of this sheet. Check the sheet's name and "
                 "its corners, or take the photo again.");
}

}  // namespace sleuth
