#pragma once

#include <string>

#include "boardmap/message.h"
#include "boardmap/observation.h"
#include "scoring/complices/verdict.h"

// The results of docs/scoring-a-photo.md, each as one line with no line break. An empty name is left out.
namespace sleuth {

std::string verdictJson(const Observation& observation, const complices::Verdict& verdict,
                        const std::string& photo_name);
std::string refusalJson(const Message& why, const std::string& photo_name);

}  // namespace sleuth
