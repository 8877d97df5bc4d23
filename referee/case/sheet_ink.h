#pragma once

#include <string>
#include <vector>

#include "referee/case/case.h"
#include "vision/ink/ink.h"

namespace sleuth {

// Adds one more photo of a sheet to `photos`, and what it shows to their `ink`. Each photo learns what it
// does not show, so that evidence is cut from another. A refusal changes nothing.
Result<void> addInk(const SheetView& view, const std::string& marker, CasePhoto photo,
                    std::vector<CasePhoto>& photos, Ink& ink);

}  // namespace sleuth
