#include "referee/case/sheet_ink.h"

#include <algorithm>

#include "vision/ink/merge.h"

namespace sleuth {

Result<void> addInk(const SheetView& view, const std::string& marker, CasePhoto photo,
                    std::vector<CasePhoto>& photos, Ink& ink) {
  Ink found = findInk(view, {.marker = markerColorNamed(marker)});
  photo.hidden = found.hidden;
  if (!photos.empty()) {
    Result<MergedInk> merged = mergedInk(ink, found);
    if (!merged) return failure(merged.error());
    for (CasePhoto& earlier : photos)
      std::ranges::copy(merged->covers_in_first, std::back_inserter(earlier.hidden));
    std::ranges::copy(merged->covers_in_second, std::back_inserter(photo.hidden));
    found = std::move(merged->ink);
    found.times = ink.times;
  }
  ink = std::move(found);
  photos.push_back(std::move(photo));
  return {};
}

}  // namespace sleuth
