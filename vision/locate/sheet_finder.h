#pragma once

#include <array>
#include <functional>
#include <memory>
#include <vector>

#include "boardmap/message.h"
#include "vision/locate/fingerprint.h"
#include "vision/locate/sheet_view.h"
#include "vision/photo.h"

namespace sleuth {

struct KnownSheet {
  std::shared_ptr<const Fingerprint> fingerprint;
  // Called only for the sheet that is found and its near twins, perhaps from another thread.
  std::function<Result<cv::Mat3b>()> load_blank;
  // Pawns hide its print in many places, which on any other sheet would be the sign of a near twin.
  bool bears_pieces = false;
};

// Whether the sheet with this index in the catalog is looked for.
using WantedSheets = std::function<bool(size_t)>;

// Finds which of a catalog's sheets a photo shows, and where. Safe to share between threads.
class SheetFinder {
 public:
  explicit SheetFinder(std::vector<KnownSheet> catalog);

  // Refuses with unknown_sheet, or with a reason of its own for a photo too poor to tell. An empty
  // `wanted` allows every sheet.
  [[nodiscard]] Result<SheetView> find(const Photo& photo, const WantedSheets& wanted = {}) const;

  // That sheet, then the others that the same look shows beside it.
  [[nodiscard]] Result<std::vector<SheetView>> findAll(const Photo& photo,
                                                       const WantedSheets& wanted = {}) const;

  // A second sheet that is expected on the same table, and may need a closer look than the first.
  [[nodiscard]] Result<SheetView> findBeside(const Photo& photo, const SheetWarp& found,
                                             const WantedSheets& wanted) const;

  // A sheet that a person has named and outlined. The corners are the paper's or the print's, in order round
  // the sheet from any of them. Refuses with unknown_sheet if the print is not there.
  [[nodiscard]] Result<SheetView> place(const Photo& photo, size_t sheet_index,
                                        const std::array<PointPx, 4>& corners) const;

 private:
  std::vector<KnownSheet> catalog_;
};

}  // namespace sleuth
