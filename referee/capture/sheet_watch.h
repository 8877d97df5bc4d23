#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "referee/capture/inspection.h"
#include "vision/track/scene_change.h"

namespace sleuth {

// Gives a search's result once it has one.
using Pending = std::function<std::optional<Inspection>()>;

struct WatchOptions {
  using Time = std::chrono::milliseconds;

  Time inspect_after{200};  // Of stillness, like the next two.
  Time capture_after{700};
  Time capture_doubtful_after{3000};  // An unknown sheet may have a hand on it, and a short path may go on.
  Time search_every{500};             // While the sheet is lost and things move.
  Time inspect_again_after{3000};     // Focus and glare can mend without anything moving.
  double still_within_mm = 4;         // A sheet that is held up by hand wavers this much.
  double most_step_mm = 1;            // From the frame before the one that is captured; more blurs it.
  // Fewer pixels to a millimetre ask for a closer look, unless the sheet already fills this much of the
  // frame.
  double least_px_per_mm = 1.8;
  double ample_frame_share = 0.4;
  // Without it, only sheets of the library are captured unasked.
  OutlineFinder find_outline;
  // Runs a search beside the frames. Without it, look() waits for each, and the same frames always give the
  // same answers.
  std::function<Pending(std::function<Inspection()>)> start;
};

// What to show over one frame.
struct Glance {
  Advice advice = Advice::kShowSheet;
  std::optional<SheetWarp> sheet;
  std::string sheet_name;  // Empty for an unknown sheet.
  std::vector<HiddenRegion> hidden;
  double readiness = 0;  // Rises from 0 to 1 towards a capture.
  bool capture = false;  // This very frame is the one to keep.
};

// The sheet is cut off, or too small.
std::optional<Advice> framingFault(const SheetWarp& warp, cv::Size frame, const WatchOptions& options);

// Watches a camera's frames, and says when to capture one: once for each finished sheet. A frame takes a few
// milliseconds; the full search takes many. Call it from one thread at a time.
class SheetWatch {
 public:
  using Time = WatchOptions::Time;

  explicit SheetWatch(Referee referee, WatchOptions options = {});

  // `now` is on any steady clock. The frame's pixels must not change afterwards.
  Glance look(const Photo& frame, Time now);

  void setReferee(Referee referee);
  void expect(Sought subject, WantedMaps wanted = {});
  // While held, nothing is captured, not even by the shutter.
  void hold(bool held);
  // Captures the next frame, whatever it shows.
  void pressShutter() { shutter_pressed_ = !held_; }
  // For a gap in the frames. The sheet that was captured last is still remembered.
  void interrupt();

 private:
  // A stretch of time in which nothing changes.
  struct Lull {
    int number = 0;
    Time since{};
    Scene scene;
    std::array<PointPx, 4> corners{};
    bool began_with_cover = false;  // The sheet stayed, and something moved over it.
    bool captured = false;
    bool searched = false;
    std::optional<Inspection> inspection;
  };
  struct Search {
    Pending result;
    int lull = 0;
    bool reads_ink = false;
  };

  void takeSearchResult(Time now);
  void accept(Inspection inspection);
  void follow(const SmallFrame& reduced, Time now);
  void searchIfDue(const Photo& frame, const SmallFrame& reduced, Time now);
  [[nodiscard]] bool isWorthAnotherLook(const SmallFrame& reduced) const;
  [[nodiscard]] Advice advice() const;
  [[nodiscard]] double readinessFor(Advice advice, Time now) const;

  Referee referee_;
  WatchOptions options_;
  Sought subject_ = Sought::kPlayedRoom;
  WantedMaps wanted_;
  bool held_ = false;
  bool shutter_pressed_ = false;

  cv::Size frame_size_;
  std::optional<SheetTracker> tracker_;
  std::string sheet_name_;
  bool following_ = false;
  double step_mm_ = 0;
  Lull lull_;
  std::optional<Search> search_;
  std::optional<Time> last_search_;
  Scene surroundings_;  // The whole frame, at the last search.
  Advice when_lost_ = Advice::kShowSheet;
  int first_valid_lull_ = 0;  // Searches from before an interruption are dropped.
  std::optional<SheetMemory> captured_;
};

}  // namespace sleuth
