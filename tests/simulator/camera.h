#pragma once

#include "tests/simulator/sheet.h"
#include "tests/simulator/viewpoint.h"

namespace sleuth::simulator {

struct Shot {
  std::string jpeg;  // The file.
  cv::Mat3b bgr;     // Its pixels.
  Viewpoint view;    // Where the sheet's points lie in them.
};

// Prints the sheet, lays it on a table and photographs it.
Shot photograph(const Sheet& sheet, const CameraOptions& options = {});
// The same with a smaller sheet to the right of the first, a little askew. The view is the first sheet's.
Shot photographTogether(const Sheet& sheet, const Sheet& beside, const CameraOptions& options = {});

}  // namespace sleuth::simulator
