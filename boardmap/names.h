#pragma once

#include "boardmap/message.h"

// What things are called. Players get words, and a terminal gets the ids that are typed there.
namespace sleuth {

Message named(const Message& words, std::string_view id);
// In English, with ids for what is `named`.
std::string typedText(const Message& words);

// A map's name. Those of the bundled maps are translated.
Message sheetTitle(std::string_view name);

}  // namespace sleuth
