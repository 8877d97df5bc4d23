#pragma once

#include <set>
#include <utility>
#include <vector>

#include "scoring/complices/course.h"

namespace sleuth::complices {

// One way of settling the open findings that decide the course, and the balance that it leads to.
struct Extreme {
  int balance = 0;
  std::vector<std::pair<const Finding*, bool>> answers;
};

// What the open findings can do to a verdict. The pointers are into the verdict that was explored.
struct Prospects {
  Extreme worst;
  Extreme best;
  std::set<const Finding*> change_total;
};

Prospects prospectsOf(const Verdict& facts, const Timeline& timeline);

// A copy of `facts` with every open finding answered so as to give its best or its worst balance.
Verdict settled(const Verdict& facts, const Prospects& prospects, bool in_favor);

// Those that change the total come first.
std::vector<CloseCall> closeCallsOf(const Verdict& facts, const std::set<const Finding*>& change_total);

}  // namespace sleuth::complices
