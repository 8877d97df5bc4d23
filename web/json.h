#pragma once

#include <nlohmann/json.hpp>

namespace sleuth::phone {

using Json = nlohmann::json;

// A name in a map's file need not be UTF-8.
inline std::string dumped(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// Far quicker to compile, and smaller, than the library's nested braces.
inline Json objectOf(std::initializer_list<std::pair<const char*, Json>> fields) {
  Json object = Json::object();
  for (const auto& [key, value] : fields) object[key] = value;
  return object;
}

}  // namespace sleuth::phone
