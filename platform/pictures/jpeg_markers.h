#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace sleuth {

// Where the parts of a JPEG lie, as offsets into its bytes.
struct JpegMarkers {
  size_t height_field = 0;
  int scans = 0;
  // The first scan's coded data: its start, and what follows each of its restart markers.
  std::vector<size_t> intervals;
};

// Walks to the end of the picture without decoding it. Nothing if the bytes end first.
std::optional<JpegMarkers> findJpegMarkers(std::string_view bytes);

}  // namespace sleuth
