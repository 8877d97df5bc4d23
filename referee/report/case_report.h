#pragma once

#include <string>

#include "referee/case/case.h"

namespace sleuth {

// One HTML page that needs no other file: the tally, the traced path, and the evidence for each close call,
// ruling and foul. Of the photos it holds only the sheet. Refuses with unreadable_file for a damaged picture.
Result<std::string> reportHtml(const Codec& codec, const Case& source, const Translator& translator = {});

}  // namespace sleuth
