#pragma once

#include "referee/case/reading.h"
#include "vision/watch/frame_stack.h"
#include "vision/watch/watcher.h"

namespace sleuth {

// Takes the frames of a Room being played, and ends in an exhibit that is read as a photo is. It finds the
// sheets, and watches each: the one that will be played cannot be told from its neighbour or its Asteroid at
// the start.
class RoomFilm {
 public:
  struct Sheet {
    std::shared_ptr<const KnownMap> known;
    Watcher watcher;
    bool in_view = true;
  };

  explicit RoomFilm(Referee referee) : referee_(std::move(referee)) {}

  // The frame's pixels must not change afterwards. Frames that come too fast to be of use are passed over.
  void see(const Photo& frame, double seconds);

  // The Room with the most ink. Null until one is found.
  [[nodiscard]] const Sheet* room() const;
  [[nodiscard]] const std::optional<Message>& whyNoRoom() const { return why_no_room_; }
  // The last frames show all the sheets with nothing over them.
  [[nodiscard]] bool isClear() const;

  // Refuses if no sheet was ever found.
  [[nodiscard]] Result<Exhibit> exhibit(std::optional<double> whistle_s) const;

 private:
  void search(const Photo& frame, const SmallFrame& reduced, double seconds);

  Referee referee_;
  std::vector<Sheet> sheets_;
  std::optional<Message> why_no_room_;
  std::optional<double> seen_s_;
  double next_search_s_ = 0;
  int failed_searches_ = 0;

  Photo last_;  // That showed the Room.
  FrameStack clear_;
  bool still_clear_ = false;
  double clear_ink_mm2_ = 0;
  std::map<std::string, InkTimes> when_clear_;
};

}  // namespace sleuth
