#include "referee/capture/sheet_watch.h"

#include "vision/pixels.h"

namespace sleuth {
namespace {

double furthestMoveMm(const std::array<PointPx, 4>& from, const SheetWarp& to) {
  const std::array<PointPx, 4> corners = cornersOf(to);
  double most_px = 0;
  for (size_t i = 0; i < corners.size(); ++i)
    most_px = std::max(most_px, std::hypot(corners[i].x - from[i].x, corners[i].y - from[i].y));
  return most_px / to.pxPerMmAt({to.size().width / 2, to.size().height / 2});
}

cv::Mat1b overviewOf(const SmallFrame& reduced) {
  return resized(reduced.grey, (reduced.grey.size() + cv::Size(1, 1)) / 2);
}

Inspection inspectSafely(const Referee& referee, const Photo& frame, const InspectionRequest& request) {
  try {
    return inspect(referee, frame, request);
  } catch (const std::exception&) {
    return {};  // Another frame will come, and the shutter gets the error shown.
  }
}

}  // namespace

SheetWatch::SheetWatch(Referee referee, WatchOptions options)
    : referee_(std::move(referee)), options_(std::move(options)) {}

void SheetWatch::setReferee(Referee referee) {
  referee_ = std::move(referee);
  interrupt();
}

void SheetWatch::expect(Sought subject, WantedMaps wanted) {
  subject_ = subject;
  wanted_ = std::move(wanted);
  interrupt();
}

void SheetWatch::hold(bool held) {
  if (std::exchange(held_, held) == held) return;
  shutter_pressed_ = false;
  lull_.scene = {};
}

void SheetWatch::interrupt() {
  tracker_.reset();
  following_ = false;
  shutter_pressed_ = false;
  last_search_.reset();
  when_lost_ = Advice::kShowSheet;
  lull_ = {.number = lull_.number + 1};
  first_valid_lull_ = lull_.number;
}

Glance SheetWatch::look(const Photo& frame, Time now) {
  const bool shutter_pressed = std::exchange(shutter_pressed_, false);
  if (std::exchange(frame_size_, frame.bgr.size()) != frame.bgr.size()) interrupt();
  takeSearchResult(now);
  const SmallFrame reduced(frame);
  follow(reduced, now);
  searchIfDue(frame, reduced, now);

  Glance glance{.advice = advice()};
  glance.readiness = readinessFor(glance.advice, now);
  glance.capture = shutter_pressed || (glance.readiness >= 1 && step_mm_ <= options_.most_step_mm);
  if (glance.capture) {
    lull_.captured = true;
    if (lull_.inspection && lull_.inspection->tracker) captured_ = lull_.inspection->sheet;
    glance.advice = Advice::kCaptured;
  }
  if (following_) {
    glance.sheet = tracker_->warp();
    glance.sheet_name = sheet_name_;
    if (lull_.inspection && isFault(glance.advice)) glance.hidden = lull_.inspection->hidden;
  }
  return glance;
}

void SheetWatch::takeSearchResult(Time now) {
  std::optional<Inspection> result = search_ ? search_->result() : std::nullopt;
  if (!result) return;
  const Search search = *std::exchange(search_, std::nullopt);
  Inspection inspection = std::move(*result);
  if (search.lull < first_valid_lull_) return;
  last_search_ = now;
  const bool is_current = search.lull == lull_.number;
  const bool was_known = following_ && !sheet_name_.empty();
  if (was_known && inspection.sheet_name.empty() && !isFault(inspection.advice)) {
    // Much of its print is still in sight, so it is the same sheet under an arm, and no new one.
    inspection = {.advice = Advice::kCovered};
  } else if (inspection.tracker) {
    tracker_ = inspection.tracker;
    sheet_name_ = inspection.sheet_name;
    // The next frame is compared with the one that was inspected.
    following_ = true;
    lull_.scene = is_current ? Scene(tracker_->picture()) : Scene();
    lull_.corners = tracker_->corners();
  }
  when_lost_ = inspection.tracker || was_known ? Advice::kShowSheet : inspection.advice;
  if (is_current && (search.reads_ink || inspection.sheet_name.empty())) accept(std::move(inspection));
}

void SheetWatch::accept(Inspection inspection) {
  if (lull_.inspection && lull_.inspection->tracker && lull_.inspection->sheet_name != inspection.sheet_name)
    lull_.captured = false;
  if (inspection.advice == Advice::kNoPath) {
    captured_.reset();  // After a wipe, even the same path is a new one.
  } else if (inspection.tracker && lull_.captured) {
    captured_ = inspection.sheet;
  } else if (inspection.tracker && !isFault(inspection.advice) && captured_) {
    lull_.captured = isSameSheet(*captured_, inspection.sheet);
  }
  lull_.inspection = std::move(inspection);
}

void SheetWatch::follow(const SmallFrame& reduced, Time now) {
  const auto before = tracker_ ? tracker_->corners() : std::array<PointPx, 4>{};
  const bool was_following = std::exchange(following_, tracker_ && tracker_->follow(reduced));
  step_mm_ = following_ ? furthestMoveMm(before, tracker_->warp()) : 0;
  // A sheet that is followed is judged alone: people may move behind it.
  const cv::Mat1b picture = following_ ? tracker_->picture() : overviewOf(reduced);
  const bool moved =
      following_ != was_following ||
      (following_ && furthestMoveMm(lull_.corners, tracker_->warp()) > options_.still_within_mm);
  if (!moved && !lull_.scene.differsFrom(picture)) return;
  const bool covered = following_ && !moved && step_mm_ <= options_.most_step_mm && !lull_.scene.empty();
  lull_ = {.number = lull_.number + 1, .since = now, .scene = Scene(picture), .began_with_cover = covered};
  if (following_) lull_.corners = tracker_->corners();
}

bool SheetWatch::isWorthAnotherLook(const SmallFrame& reduced) const {
  const Inspection& last = *lull_.inspection;
  // What passed for an unknown sheet may be anything with four sides, and the real one may have come since.
  if (last.tracker && last.sheet_name.empty()) return surroundings_.differsFrom(overviewOf(reduced));
  constexpr std::array kMayMend{Advice::kShowSheet, Advice::kBlurred, Advice::kGlare, Advice::kCovered,
                                Advice::kNoColor};
  return std::ranges::find(kMayMend, last.advice) != kMayMend.end();
}

void SheetWatch::searchIfDue(const Photo& frame, const SmallFrame& reduced, Time now) {
  if (search_) return;
  const auto waited = [&](Time time) { return !last_search_ || now - *last_search_ >= time; };
  const bool inspects =
      !held_ && now - lull_.since >= options_.inspect_after &&
      (!lull_.inspection || (waited(options_.inspect_again_after) && isWorthAnotherLook(reduced)));
  const bool is_lost = !following_ && !lull_.searched && waited(options_.search_every);
  if (!inspects && !is_lost) return;
  lull_.searched = true;
  surroundings_ = Scene(overviewOf(reduced));
  const InspectionRequest request{subject_, wanted_, inspects, options_.find_outline};
  const auto work = [referee = referee_, frame, request] { return inspectSafely(referee, frame, request); };
  search_ = {options_.start ? options_.start(work) : work, lull_.number, inspects};
}

std::optional<Advice> framingFault(const SheetWarp& warp, cv::Size frame, const WatchOptions& options) {
  constexpr double kRimShare = 0.03;
  const auto [width, height] = warp.size();
  for (const double x : {kRimShare, 1 - kRimShare}) {
    for (const double y : {kRimShare, 1 - kRimShare}) {
      const PointPx corner = warp.photoFromSheet({x * width, y * height});
      if (!cv::Rect2d({}, cv::Size2d(frame)).contains({corner.x, corner.y})) return Advice::kCutOff;
    }
  }
  const double px_per_mm = warp.pxPerMmAt({width / 2, height / 2});
  const double frame_share = width * height * px_per_mm * px_per_mm / frame.area();
  if (px_per_mm < options.least_px_per_mm && frame_share < options.ample_frame_share)
    return Advice::kMoveCloser;
  return std::nullopt;
}

Advice SheetWatch::advice() const {
  if (held_) return Advice::kHeld;
  if (lull_.captured) return Advice::kCaptured;
  if (following_) {
    if (const std::optional<Advice> fault = framingFault(tracker_->warp(), frame_size_, options_))
      return *fault;
  }
  if (lull_.inspection) return lull_.inspection->advice;
  if (!following_) return when_lost_;
  return lull_.began_with_cover && !search_ ? Advice::kCovered : Advice::kHoldStill;
}

double SheetWatch::readinessFor(Advice advice, Time now) const {
  constexpr double kMostBeforeInspection = 0.8;
  const bool doubtful = advice == Advice::kUnfinished || advice == Advice::kUnknownSheet;
  if (!following_ || (advice != Advice::kHoldStill && !doubtful)) return 0;
  const std::chrono::duration<double> wait =
      doubtful ? options_.capture_doubtful_after : options_.capture_after;
  return std::min((now - lull_.since) / wait, lull_.inspection ? 1 : kMostBeforeInspection);
}

}  // namespace sleuth
