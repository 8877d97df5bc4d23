#pragma once

#include <string>

#include "platform/pictures/converters/protocol.h"

namespace sleuth::converter {

// Each converter defines this. On kDone it has sent its reply and all that follows; otherwise nothing.
Status convert(const Request& request, const std::string& file, Reply& reply);

void send(const void* data, size_t bytes);

}  // namespace sleuth::converter
