#include "vision/path/order_cost.h"

#include "vision/path/polyline.h"

namespace sleuth {
namespace {

double costOfGoingBack(const Span& earlier, const Span& later) {
  constexpr double kMostCost = 7;
  return kMostCost * share(earlier.clean_s - later.inked_s, 0, 0.4);
}

}  // namespace

OrderCost::OrderCost(const InkGraph& graph, const Darts& darts, const InkTimes* times) : darts_(darts) {
  if (times == nullptr) return;
  const double clear_mm = 1.2 * graph.nib.width_mm;  // Nearer to a fork, the ink may be the other line's.
  for (const InkEdge& edge : graph.edges) {
    for (const double along_mm : {clear_mm, edge.length_mm - clear_mm})
      outsets_.push_back(edge.length_mm > 2 * clear_mm ? arrivalAt(*times, pointAlong(edge.points, along_mm))
                                                       : std::nullopt);
  }
}

double OrderCost::of(const Circuit& circuit, const std::vector<size_t>& passes) const {
  if (outsets_.empty()) return 0;
  double total = 0;
  double forwards = 0;
  double backwards = 0;
  const Span* last = nullptr;
  for (const Dart dart : circuit) {
    if (darts_.isFlight(dart)) {
      total += std::min(std::exchange(forwards, 0), std::exchange(backwards, 0));
      last = nullptr;
    } else if (passes[edgeOf(dart)] == 1) {
      for (const Dart end : {dart, opposite(dart)}) {
        if (!outsets_[end]) continue;
        if (last != nullptr) {
          forwards += costOfGoingBack(*last, *outsets_[end]);
          backwards += costOfGoingBack(*outsets_[end], *last);
        }
        last = &*outsets_[end];
      }
    }
  }
  return total;
}

}  // namespace sleuth
