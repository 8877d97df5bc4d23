#pragma once

#include <string>

#include "boardmap/message.h"
#include "boardmap/observation.h"
#include "referee/case/case.h"

// The results of docs/developers/formats.md, each as one line with no line break. An empty name is left out,
// and so is page 0.
namespace sleuth {

std::string verdictJson(const Observation& observation, const complices::Verdict& verdict,
                        const std::string& photo_name, const std::optional<Observation>& asteroid = {},
                        int page = 0);
// The result as it stands, with all that can be ruled on, the corrections and the result first given.
std::string caseJson(const Case& source);
std::string refusalJson(const Message& why, const std::string& photo_name, int page = 0);

}  // namespace sleuth
