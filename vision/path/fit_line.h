#pragma once

#include <vector>

#include "boardmap/observation.h"
#include "vision/path/ink_edge.h"
#include "vision/path/nib.h"

namespace sleuth {

// Rough centre lines, moved until a pen along them would leave just the edges that the ink has. Where two
// passes merge, each outer edge places one of them, so even their distance apart is recovered.
class LineFit {
 public:
  LineFit(std::vector<Polyline> lines, const Nib& nib, const Ink& ink, const std::vector<EdgePoint>& edges);

  [[nodiscard]] std::vector<Stroke> strokes(const Ink& ink) const;
  // Places on the edge of the path's ink that no stroke accounts for: the pen did more there than was traced.
  [[nodiscard]] Polyline unexplained(const std::vector<EdgePoint>& edges) const;
  // How unlikely the lines are, for their bends and for missing the edges: minus the logarithm of a
  // probability.
  [[nodiscard]] double cost(const std::vector<EdgePoint>& edges) const;

 private:
  struct Miss;
  void spread(const std::vector<Polyline>& lines);
  void measureWidths(const Ink& ink);
  template <typename Visit>
  void forMisses(const std::vector<EdgePoint>& edges, const Visit& visit) const;
  void pull(const std::vector<EdgePoint>& edges, double outlier_mm);

  Nib nib_;
  // All strokes' points in one list.
  Polyline points_;
  std::vector<size_t> starts_;  // Of each stroke, and one past the last.
  std::vector<double> widths_mm_;
  std::vector<double> evidence_;  // The weight of the edge points that place each.
};

}  // namespace sleuth
