#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "boardmap/message.h"
#include "vision/locate/fingerprint.h"
#include "vision/locate/sheet_view.h"
#include "vision/photo/photo.h"

namespace sleuth {

struct KnownSheet {
  std::shared_ptr<const Fingerprint> fingerprint;
  // Called only for the sheet that is found and its near twins, perhaps from another thread.
  std::function<Result<cv::Mat3b>()> load_blank;
};

// Finds which of a catalog's sheets a photo shows, and where. Safe to share between threads.
class SheetFinder {
 public:
  explicit SheetFinder(std::vector<KnownSheet> catalog);

  // Refuses with unknown_sheet, or with a reason of its own for a photo too poor to tell.
  [[nodiscard]] Result<SheetView> find(const Photo& photo) const;

 private:
  std::vector<KnownSheet> catalog_;
};

}  // namespace sleuth
