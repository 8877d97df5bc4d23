#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <string>
#include <vector>

#include "referee/report/marks.h"

namespace sleuth {

struct PanelRow {
  std::string text;    // Wrapped to fit. An empty row is a space.
  std::string figure;  // Set at the right edge.
  bool bold = false;
  std::optional<Mark> mark;  // Drawn before the text, as in a legend.
};

// The picture with the rows on white to its right, as tall as either needs.
cv::Mat3b withSidePanel(const cv::Mat3b& picture, const std::vector<PanelRow>& rows);

}  // namespace sleuth
