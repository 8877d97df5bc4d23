#include "boardmap/json_reader.h"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

namespace sleuth {
namespace {

using nlohmann::json;

constexpr size_t kMaxQuotedChars = 60;
constexpr double kMaxCoordinateMm = 100'000;
// A value takes up to a hundred times more memory than its text.
constexpr int kMaxValues = 2'000'000;

std::string folded(std::string_view text) {
  const size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  std::string word(text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1));
  for (char& letter : word) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return word;
}

std::string excerptOf(const json& value) {
  const std::string text = value.dump(-1, ' ', /*ensure_ascii=*/true, json::error_handler_t::replace);
  return text.size() <= kMaxQuotedChars ? text : text.substr(0, kMaxQuotedChars) + "...";
}

// Searched for only when there is a fault, so that good files pay nothing for good errors.
std::optional<std::string> routeTo(const json& from, const json* target) {
  if (&from == target) return std::string();
  if (!from.is_structured()) return std::nullopt;
  size_t index = 0;
  for (auto child = from.begin(); child != from.end(); ++child, ++index) {
    if (const auto rest = routeTo(*child, target)) {
      return (from.is_object() ? "." + child.key() : "[" + std::to_string(index) + "]") + *rest;
    }
  }
  return std::nullopt;
}

// The parser's own callback could count these too, but makes parsing much slower.
void checkDepthAndCount(std::string_view text) {
  int depth = 0;
  int values = 0;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (letter == '\\') ++i;
    } else if (letter == '[' || letter == '{') {
      ++depth;
      ++values;
    } else if (letter == ']' || letter == '}') {
      depth = std::max(0, depth - 1);
    } else if (letter == ',') {
      ++values;
    }
    if (depth > kMaxJsonDepth) {
      throw JsonFault(
          message("json.too_deep", "lists and objects are nested more than {0} deep.", kMaxJsonDepth));
    }
    if (values > kMaxValues) {
      throw JsonFault(message("json.too_many", "it holds more than the limit of {0} values.", kMaxValues));
    }
  }
}

// Drops the library's "[json.exception...]" tag and its quotation of raw bytes.
std::string plainCauseOf(const json::exception& error) {
  std::string_view cause = error.what();
  cause.remove_prefix(cause.find("] ") + 2);
  return std::string(cause.substr(0, cause.find("; last read")));
}

}  // namespace

Message JsonValue::place() const {
  const std::string route = routeTo(*root_, value_).value_or("");
  if (route.empty()) return message("json.it", "it");
  return asArgument('"' + route.substr(route.front() == '.' ? 1 : 0) + '"');
}

void JsonValue::reject(const Message& expected) const {
  throw JsonFault(
      message("json.wrong_value", "{0} must be {1}, but is {2}.", place(), expected, excerptOf(*value_)));
}

void JsonValue::requireObject() const {
  if (!value_->is_object()) reject(message("json.an_object", "an object in braces"));
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
  requireObject();
  const auto found = value_->find(key);
  if (found == value_->end() || found->is_null()) return std::nullopt;
  return JsonValue(root_, &*found);
}

JsonValue JsonValue::at(std::string_view key) const {
  if (const auto found = find(key)) return *found;
  for (auto other = value_->begin(); other != value_->end(); ++other) {
    if (other.key() != key && folded(other.key()) == key) {
      throw JsonFault(
          message("json.misspelt_key", R"(the key "{0}" must be written "{1}".)", other.key(), key));
    }
  }
  throw JsonFault(message("json.missing_key", R"({0} has no "{1}". Add that key.)", place(), key));
}

std::vector<JsonValue> JsonValue::items() const {
  if (!value_->is_array()) reject(message("json.a_list", "a list in square brackets"));
  std::vector<JsonValue> values;
  values.reserve(value_->size());
  for (const json& item : *value_) values.push_back({root_, &item});
  return values;
}

const std::string& JsonValue::text() const {
  if (!value_->is_string()) reject(message("json.text", "text in double quotes"));
  return value_->get_ref<const std::string&>();
}

const std::string& JsonValue::nonEmptyText() const {
  if (folded(text()).empty()) reject(message("json.non_empty_text", "text that is not empty"));
  return text();
}

std::string JsonValue::keyword() const { return folded(nonEmptyText()); }

bool JsonValue::boolean() const {
  if (!value_->is_boolean()) reject(message("json.a_boolean", "true or false"));
  return value_->get<bool>();
}

double JsonValue::number() const {
  if (!value_->is_number()) reject(message("json.a_number", "a number"));
  return value_->get<double>();
}

int JsonValue::integer() const {
  if (!value_->is_number() || number() != std::floor(number()) ||
      std::abs(number()) > std::numeric_limits<int>::max()) {
    reject(message("json.an_integer", "a whole number"));
  }
  return static_cast<int>(number());
}

PointMm JsonValue::point() const {
  const json& pair = *value_;
  if (!pair.is_array() || pair.size() != 2 || !pair[0].is_number() || !pair[1].is_number()) {
    reject(message("json.a_pair", "two numbers in millimetres, such as [60, 42.5]"));
  }
  const PointMm point{pair[0].get<double>(), pair[1].get<double>()};
  if (std::abs(point.x) > kMaxCoordinateMm || std::abs(point.y) > kMaxCoordinateMm) {
    reject(message("json.a_near_pair", "within {0} mm of zero", static_cast<int>(kMaxCoordinateMm)));
  }
  return point;
}

json JsonValue::without(std::initializer_list<std::string_view> known) const {
  requireObject();
  json others = json::object();
  for (auto entry = value_->begin(); entry != value_->end(); ++entry) {
    if (std::ranges::find(known, entry.key()) == known.end()) others[entry.key()] = *entry;
  }
  return others;
}

std::shared_ptr<const json> parseJson(std::string_view text) {
  if (text.empty()) throw JsonFault(message("json.empty", "the file is empty."));
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw JsonFault(message("json.utf16", "the file is in UTF-16. Save it as UTF-8."));
  }
  checkDepthAndCount(text);
  try {
    return std::make_shared<const json>(json::parse(text));
  } catch (const json::exception& error) {
    throw JsonFault(message("json.syntax", "this is not valid JSON ({0}).", plainCauseOf(error)));
  }
}

int readHeader(const JsonValue& root, std::string_view format, int newest_version) {
  const JsonValue stated_format = root.at("format");
  if (stated_format.keyword() != format) stated_format.reject(asArgument('"' + std::string(format) + '"'));
  const JsonValue stated_version = root.at("version");
  const int version = stated_version.integer();
  if (version < 1) stated_version.reject(message("json.a_version", "1 or more"));
  if (version > newest_version) {
    throw JsonFault(message("json.newer_version",
                            "it is version {0} of its format, and this Sleuth reads up to version {1}. "
                            "Update Sleuth to open it.",
                            version, newest_version));
  }
  return version;
}

}  // namespace sleuth
