#pragma once

#include <vector>

#include "scoring/complices/verdict.h"

namespace sleuth::complices {

// What the findings that are still open can do to a verdict.
struct OpenQuestions {
  std::vector<CloseCall> calls;  // Those that change the total come first.
  Points balance;
};

OpenQuestions openQuestionsOf(const Verdict& verdict, int counted_balance);

}  // namespace sleuth::complices
