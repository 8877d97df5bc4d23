#pragma once

#include <deque>

#include "vision/locate/sheet_warp.h"

namespace sleuth {

// The last few frames that show a sheet as it ended. Together they have less noise, and fewer of a codec's
// blocks, than any one.
class FrameStack {
 public:
  void add(const Photo& frame, const SheetWarp& warp);
  void clear() { frames_.clear(); }
  [[nodiscard]] size_t size() const { return frames_.size(); }

  // As the last of them, which must be there, saw it.
  [[nodiscard]] Photo merged() const;

 private:
  std::deque<std::pair<Photo, SheetWarp>> frames_;
};

}  // namespace sleuth
