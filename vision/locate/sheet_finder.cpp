#include "vision/locate/sheet_finder.h"

#include <algorithm>
#include <map>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "vision/locate/align.h"
#include "vision/locate/outline.h"
#include "vision/locate/pose.h"
#include "vision/locate/print_check.h"
#include "vision/locate/search_view.h"
#include "vision/optics/blur.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kViewPxPerMm = 5;
// A large library is first thinned by a glance at its largest landmarks.
constexpr size_t kMostSheetsRanked = 32;
constexpr double kGlanceEffort = 0.45;
// By the first look. The others mostly end in a refusal, which must not take long.
constexpr size_t kMostSheetsMatched = 8;
constexpr size_t kMostSheetsMatchedLater = 2;
constexpr size_t kMostPosesAligned = 4;
// Shares of the best support seen, below which a guess is not aligned: once one fits, and before.
constexpr double kRivalShare = 0.7;
constexpr double kHopelessShare = 0.35;
constexpr double kBetterLookShare = 1.1;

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

bool liesOn(const SheetWarp& sheet, PointPx place) {
  return cv::Rect2d(0, 0, sheet.size().width, sheet.size().height)
      .contains(projected(sheet.photoFromPlane().inv(), {place.x, place.y}));
}

// On busy art much of another sheet's print is there by chance. Marks can be unlike for the ink alone, if the
// print is sparse, but then none of it is missing.
bool isMostlyThere(const PrintCheck& check) {
  constexpr double kLeastPresentShare = 0.6;
  constexpr double kWholeShare = 0.9;
  constexpr double kLeastLikeness = 0.45;
  return check.present_share > (check.likeness > kLeastLikeness ? kLeastPresentShare : kWholeShare);
}

bool isSameSheet(const Fit& fit) {
  const PrintCheck& check = fit.check;
  constexpr double kMostMissingShare = 0.12;
  constexpr double kMostScatteredShare = 0.025;
  constexpr int kScatteredPlaces = 4;
  return isMostlyThere(check) &&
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
          fit.check.hidden,
          photo.finer_by};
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

Message unknownSheet(size_t known) {
  return message("unknown_sheet",
                 "I see none of the sheets that I know ({0}). Photograph the whole sheet from above, sharp "
                 "and filling the frame. If it is "
                 "a new Room, do not wipe it until you have a good photo of its path. Then add it from a "
                 "photo of the blank sheet.",
                 known);
}

Message withoutColors() {
  return message("no_color",
                 "This picture is black and white, so ink cannot be told from lasers. Set the scanner or "
                 "camera to colour and try again.");
}

// The search of one photo.
class Search {
 public:
  Search(const Photo& photo, const std::vector<KnownSheet>& catalog, const WantedSheets& wanted)
      : photo_(photo), catalog_(catalog) {
    for (size_t sheet = 0; sheet < catalog.size(); ++sheet) {
      if (!wanted || wanted(sheet)) candidates_.push_back(sheet);
    }
  }

  // Looks in one way after another until a sheet fits.
  Result<SheetView> first(const SheetWarp* beside = nullptr) {
    if (beside != nullptr) taken_.push_back(*beside);
    size_t most_sheets = kMostSheetsMatched;
    for (const SearchPlan& plan : searchPlans()) {
      const SheetWarp* seen = best_ ? &best_->alignment.warp : beside;
      if (seen != nullptr && !suits(plan, *seen, photo_)) continue;
      view_ = searchViewOf(photo_, plan);
      Result<bool> found = fitsAny(std::exchange(most_sheets, kMostSheetsMatchedLater));
      if (found && !*found && plan.squeeze == 1) {
        view_ = mirrored(std::move(view_));
        found = fitsAny(most_sheets);
      }
      if (!found) return failure(found.error());
      if (!*found) continue;
      if (lostItsColors(best_->alignment.flat) && !lostItsColors(best_->blank))
        return failure(withoutColors());
      return viewOf(photo_, *best_);
    }
    return failure(refusal());
  }

  // Another sheet in the look that showed the last. Its landmarks are known, so this costs little.
  Result<std::optional<SheetView>> next() {
    taken_.push_back(best_->alignment.warp);
    best_.reset();
    if (!leavesRoomForAnother()) return std::nullopt;
    return fitsAny(kMostSheetsMatchedLater).map([&](bool found) {
      return found ? std::optional(viewOf(photo_, *best_)) : std::nullopt;
    });
  }

 private:
  // Each blank is decoded once, when it is first asked for.
  const Result<cv::Mat3b>& blankOf(size_t sheet) {
    if (!blanks_.contains(sheet)) blanks_.emplace(sheet, catalog_[sheet].load_blank());
    return blanks_.at(sheet);
  }

  Result<void> loadPrints(const std::vector<size_t>& sheets) {
    for (const size_t sheet : sheets) {
      if (prints_.contains(sheet)) continue;
      const Fingerprint& known = *catalog_[sheet].fingerprint;
      Result<Fingerprint> whole = known.load_whole ? known.load_whole() : known;
      if (!whole) return failure(whole.error());
      prints_.emplace(sheet, std::move(*whole));
    }
    return {};
  }

  [[nodiscard]] bool isTaken(cv::Point2d in_view) const {
    const cv::Point2d place = projected(view_.photo_from_view, in_view);
    return std::ranges::any_of(taken_, [&](const SheetWarp& sheet) {
      return liesOn(sheet, {place.x, place.y});
    });
  }

  // Whether enough of the smallest sheet to be of use could show beside those that are found.
  [[nodiscard]] bool leavesRoomForAnother() const {
    constexpr double kLeastShownShare = 0.3;  // Of its shorter side, and less for lying further off.
    constexpr int kSteps = 24;
    double least_mm = HUGE_VAL;
    for (const size_t sheet : candidates_) {
      const SizeMm size = catalog_[sheet].fingerprint->size;
      least_mm = std::min(least_mm, kLeastShownShare * std::min(size.width, size.height));
    }
    const auto is_free = [&](PointPx place) {
      return std::ranges::all_of(taken_, [&](const SheetWarp& sheet) {
        const auto [x, y] = projected(sheet.photoFromPlane().inv(), {place.x, place.y});
        return distanceMm(BoxMm{{}, {sheet.size().width, sheet.size().height}}, {x, y}) > least_mm;
      });
    };
    for (int down = 0; down <= kSteps; ++down) {
      for (int across = 0; across <= kSteps; ++across) {
        if (is_free({1.0 * across * photo_.bgr.cols / kSteps, 1.0 * down * photo_.bgr.rows / kSteps}))
          return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::vector<size_t> likestSheets(size_t most) const {
    std::vector<std::pair<int, size_t>> ranking;
    ranking.reserve(candidates_.size());
    for (const size_t sheet : candidates_) ranking.emplace_back(0, sheet);
    const auto keep_likest = [&](size_t count, double effort) {
      inParallel(ranking.size(), [&](int i) {
        ranking[i].first = likenessOf(*catalog_[ranking[i].second].fingerprint, view_.landmarks, effort);
      });
      std::ranges::sort(ranking, std::greater{});
      ranking.resize(std::min(ranking.size(), count));
    };
    if (ranking.size() > kMostSheetsRanked) keep_likest(kMostSheetsRanked, kGlanceEffort);
    keep_likest(most, 1);
    std::vector<size_t> sheets;
    for (const auto& [likeness, sheet] : ranking) {
      if (likeness >= ranking.front().first * 2 / 5) sheets.push_back(sheet);
    }
    return sheets;
  }

  // Best first, in the view's pixels.
  std::vector<Guess> guessesAmong(const std::vector<size_t>& sheets) {
    std::vector<std::vector<Pose>> poses(sheets.size());
    // Meanwhile one core decodes the blank that is likeliest to be needed.
    inParallel(sheets.size() + 1, [&](int job) {
      if (job > 0) {
        poses[job - 1] = posesOf(prints_.at(sheets[job - 1]), view_.landmarks);
      } else if (!sheets.empty() && blanks_.empty()) {
        blankOf(sheets.front());
      }
    });
    std::vector<Guess> guesses;
    for (size_t i = 0; i < sheets.size(); ++i) {
      for (const Pose& pose : poses[i]) {
        const PointPx middle =
            pose.warp.photoFromSheet({pose.warp.size().width / 2, pose.warp.size().height / 2});
        if (!isTaken({middle.x, middle.y})) guesses.push_back({sheets[i], pose});
      }
    }
    std::ranges::stable_sort(guesses, std::greater{}, [](const Guess& guess) { return guess.pose.support; });
    guesses.resize(std::min(guesses.size(), kMostPosesAligned));
    return guesses;
  }

  // Aligns the view's best guesses, and says whether one is the sheet itself.
  Result<bool> fitsAny(size_t most_sheets) {
    // Sheets of one game share their icons, so one that is found would offer one false fit after another.
    std::erase_if(view_.landmarks, [&](const Landmark& landmark) { return isTaken(landmark.at); });
    // Aligning is dear, and a look that is no better than an earlier one would end as that did.
    const double support_to_beat = best_ ? kBetterLookShare * best_->support : 0;
    const auto found = [&] { return best_ && isSameSheet(*best_); };
    const std::vector<size_t> sheets = likestSheets(most_sheets);
    if (const Result<void> loaded = loadPrints(sheets); !loaded) return failure(loaded.error());
    const std::vector<Guess> guesses = guessesAmong(sheets);
    for (Guess guess : guesses) {
      const double least_share = found() ? kRivalShare : kHopelessShare;
      if (guess.pose.support < std::max(support_to_beat, least_share * guesses.front().pose.support)) break;
      const Result<cv::Mat3b>& blank = blankOf(guess.sheet);
      if (!blank) return failure(blank.error());
      const KnownSheet& known = catalog_[guess.sheet];
      guess.pose.warp = followedOutwards(guess.pose.warp, prints_.at(guess.sheet), view_.landmarks)
                            .into(view_.photo_from_view);
      Fit fit = fitOf(photo_, known, *blank, guess);
      if (isBetter(fit, best_)) best_ = std::move(fit);
    }
    return found();
  }

  [[nodiscard]] Message refusal() const {
    if (!best_) return unknownSheet(candidates_.size());
    if (lostItsColors(photo_.bgr)) return withoutColors();
    // Blur is measured against the blank, so it says nothing of another sheet.
    if (!isMostlyThere(best_->check)) return unknownSheet(candidates_.size());
    const Alignment& nearest = best_->alignment;
    const double blur_mm =
        medianOf(blurOfPx(nearest.flat, nearest.blank, nearest.in_frame)) / nearest.grid.pxPerMm();
    if (const auto fault =
            sharpnessFault(blur_mm, photo_.finer_by * nearest.warp.pxPerMmAt(nearest.grid.center())))
      return *fault;
    return message(
        "unknown_sheet.near_twin",
        "This looks like a sheet that I know, but its print differs in several places. If it is another "
        "Room, add it from a "
        "photo of the blank sheet. If not, take the photo again with nothing on the sheet and no glare.");
  }

  const Photo& photo_;
  const std::vector<KnownSheet>& catalog_;
  std::vector<size_t> candidates_;
  std::map<size_t, Result<cv::Mat3b>> blanks_;
  std::map<size_t, Fingerprint> prints_;  // Whole, of the sheets that were worth a closer look.
  std::vector<SheetWarp> taken_;          // The sheets that are found already.
  SearchView view_;
  std::optional<Fit> best_;
};

}  // namespace

SheetFinder::SheetFinder(std::vector<KnownSheet> catalog) : catalog_(std::move(catalog)) {}

Result<SheetView> SheetFinder::find(const Photo& photo, const WantedSheets& wanted) const {
  return Search(photo, catalog_, wanted).first();
}

Result<std::vector<SheetView>> SheetFinder::findAll(const Photo& photo, const WantedSheets& wanted) const {
  Search search(photo, catalog_, wanted);
  std::vector<SheetView> views;
  for (Result<std::optional<SheetView>> view = search.first();; view = search.next()) {
    if (!view) return failure(view.error());
    if (!*view) return views;
    views.push_back(std::move(**view));
  }
}

Result<SheetView> SheetFinder::findBeside(const Photo& photo, const SheetWarp& found,
                                          const WantedSheets& wanted) const {
  return Search(photo, catalog_, wanted).first(&found);
}

Result<SheetView> SheetFinder::place(const Photo& photo, size_t sheet_index,
                                     const std::array<PointPx, 4>& corners) const {
  const Result<cv::Mat3b> blank = catalog_.at(sheet_index).load_blank();
  if (!blank) return failure(blank.error());
  const std::optional<SheetWarp> warp =
      warpFromOutline(photo, *blank, catalog_[sheet_index].fingerprint->size, corners);
  if (warp) {
    const Fit fit = fitOf(photo, catalog_[sheet_index], *blank, {sheet_index, {*warp}});
    // No landmarks vouch for this fit, and on busy art much of the print can agree by chance.
    constexpr double kLeastLikeness = 0.4;
    if (isSameSheet(fit) && fit.check.likeness >= kLeastLikeness) return viewOf(photo, fit);
  }
  return failure("unknown_sheet.not_at_corners",
                 "The print between these corners is not that of this sheet. Check the sheet's name and "
                 "its corners, or take the photo again.");
}

}  // namespace sleuth
