#pragma once

#include <exception>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "boardmap/geometry.h"
#include "boardmap/message.h"

namespace sleuth {

inline constexpr int kMaxJsonDepth = 64;

// What is wrong with a document. Thrown inside a reader, and turned into a value by readJson.
class JsonFault : public std::exception {
 public:
  explicit JsonFault(Message why) : why_(std::make_shared<const Message>(std::move(why))) {}
  [[nodiscard]] const char* what() const noexcept override { return why_->pattern.c_str(); }
  [[nodiscard]] const Message& why() const { return *why_; }

 private:
  std::shared_ptr<const Message> why_;  // Shared, so that copying the exception cannot throw.
};

// A view of one value in a document. An access that does not fit throws a JsonFault that names the place.
class JsonValue {
 public:
  // Faults name places relative to this value.
  explicit JsonValue(const nlohmann::json& root) : root_(&root), value_(&root) {}

  [[nodiscard]] JsonValue at(std::string_view key) const;
  // Nothing for a key that is absent or null.
  [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const;
  [[nodiscard]] std::vector<JsonValue> items() const;

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] const std::string& nonEmptyText() const;
  // A name from a fixed vocabulary: lower case and without surrounding spaces, however it was typed.
  [[nodiscard]] std::string keyword() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] int integer() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] PointMm point() const;

  // The keys of this object other than those given, as an object of their own.
  [[nodiscard]] nlohmann::json without(std::initializer_list<std::string_view> known) const;
  // The same value as the start of the places that faults name.
  [[nodiscard]] JsonValue asRoot() const { return JsonValue(*value_); }

  // Throws a fault that quotes this value and says what it must be.
  [[noreturn]] void reject(const Message& expected) const;

 private:
  JsonValue(const nlohmann::json* root, const nlohmann::json* value) : root_(root), value_(value) {}
  void requireObject() const;
  [[nodiscard]] Message place() const;

  const nlohmann::json* root_;
  const nlohmann::json* value_;
};

// Allows a byte-order mark. Throws a JsonFault for bad syntax, or nesting deeper than kMaxJsonDepth.
std::shared_ptr<const nlohmann::json> parseJson(std::string_view text);

// Checks the "format" and "version" that every stored file carries, and returns the version.
int readHeader(const JsonValue& root, std::string_view format, int newest_version);

// Gives the parsed text to `read`. Any fault comes back as a failure that starts with `source_name`.
template <typename Reader>
Result<std::invoke_result_t<Reader, JsonValue>> readJson(std::string_view text, std::string_view source_name,
                                                         const Reader& read) {
  try {
    return read(JsonValue(*parseJson(text)));
  } catch (const JsonFault& fault) {
    return failure("unreadable_file.content", "{0}: {1}", source_name, fault.why());
  }
}

}  // namespace sleuth
