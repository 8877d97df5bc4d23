#pragma once

#include <nlohmann/json.hpp>

#include "boardmap/message.h"

// What the answers in JSON are built from.
namespace sleuth {

using Json = nlohmann::ordered_json;

// A file's name need not be valid UTF-8.
inline std::string lineOf(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <typename Items, typename Convert>
Json arrayOf(const Items& items, const Convert& convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

inline Json textsJson(const std::vector<Message>& messages) {
  return arrayOf(messages, [](const Message& words) { return textOf(words); });
}

}  // namespace sleuth
