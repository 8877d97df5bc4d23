#pragma once

#include <vector>

#include "vision/path/passes.h"

namespace sleuth {

struct BridgeOptions {
  // A dry marker skips. A break with up to this much bare paper, that the line runs straight through, is no
  // lift.
  double max_skip_mm = 5;
  // Between two ends that lie this close, the line may have turned a corner.
  double max_corner_skip_mm = 3.5;
  // With less bare paper than this, the line need not run straight however far it goes unseen.
  double max_crack_mm = 1.2;
  // Over black print or under a hand the line is assumed to go on, this far at the most.
  double max_unseen_mm = 70;
};

// A stretch where the line must have run although no ink was found.
struct Bridge {
  Polyline points;
  double bare_mm = 0;        // How much of it is paper on which ink would have shown.
  bool may_be_lift = false;  // Nothing but nearness says that the pen ran on here.
};

std::vector<Bridge> findBridges(const InkGraph& graph, const Ink& ink, const IsTerminal& is_terminal,
                                const BridgeOptions& options = {});

// How much of the straight line is paper on which ink would have shown, and does not.
double bareMmBetween(PointMm from, PointMm to, const Ink& ink);

}  // namespace sleuth
