#include "referee/case/case_values.h"

#include <nlohmann/json.hpp>

#include "referee/case/case_fields.h"

namespace sleuth {
namespace {

using case_fields::fields;
using case_fields::namesOf;
using Json = nlohmann::ordered_json;

constexpr int kMostMagnitude = 1'000'000;
constexpr int kFarthestMm = 5000;
constexpr size_t kMostTextBytes = 100'000;
constexpr size_t kMostPoints = 100'000;
constexpr size_t kMostItems = 5000;

template <typename Value>
concept Optional = requires(Value value) {
  value.has_value();
};
template <typename Value>
concept List = std::ranges::range<Value> && !std::same_as<Value, std::string>;

template <typename Value>
Json written(const Value& value);
template <typename Value>
void read(const JsonValue& json, Value& value);

struct KeyWriter {
  Json object = Json::object();

  template <typename Value>
  KeyWriter& operator()(const char* key, const Value& value) {
    if constexpr (Optional<Value>) {
      if (value) object[key] = written(*value);
    } else {
      object[key] = written(value);
    }
    return *this;
  }
  // A key that is left out unless it is true.
  void flag(const char* key, bool value) {
    if (value) object[key] = true;
  }
};

struct KeyReader {
  JsonValue object;

  template <typename Value>
  KeyReader& operator()(const char* key, Value& value) {
    if constexpr (Optional<Value>) {
      if (const auto found = object.find(key)) read(*found, value.emplace());
    } else {
      read(object.at(key), value);
    }
    return *this;
  }
  void flag(const char* key, bool& value) const { value = object.find(key) && object.at(key).boolean(); }
};

template <typename Value>
Json written(const Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    return namesOf(value).at(static_cast<size_t>(value));
  } else if constexpr (std::same_as<Value, double>) {
    return std::isnan(value) ? 0.0 : std::clamp<double>(value, -kMostMagnitude, kMostMagnitude);
  } else if constexpr (std::integral<Value> || std::same_as<Value, std::string>) {
    return value;
  } else if constexpr (std::same_as<Value, PointMm>) {
    return Json::array({value.x, value.y});
  } else if constexpr (List<Value>) {
    Json items = Json::array();
    for (const auto& item : value) items.push_back(written(item));
    return items;
  } else {
    KeyWriter writer;
    fields(writer, value);
    return std::move(writer.object);
  }
}

// A pattern that repeats its argument, nested, would otherwise fill the memory when it is shown.
size_t shownBytesOf(const Message& words) {
  std::vector<size_t> arguments;
  std::ranges::transform(words.arguments, std::back_inserter(arguments), shownBytesOf);
  size_t bytes = words.pattern.size();
  for (size_t i = 0; i + 1 < words.pattern.size(); ++i) {
    const auto index = static_cast<size_t>(words.pattern[i + 1] - '0');
    if (words.pattern[i] == '{' && index < arguments.size()) bytes += arguments[index];
  }
  return bytes;
}

void requireSize(double size, int most, const JsonValue& json) {
  if (size > most) json.reject(message("case.within", "within {0} of zero", most));
}

void requireText(size_t bytes, const JsonValue& json) {
  if (bytes > kMostTextBytes)
    json.reject(message("case.a_text", "text of at most {0} bytes", kMostTextBytes));
}

template <typename Value>
void readList(const JsonValue& json, Value& list) {
  using Item = typename Value::value_type;
  constexpr bool kOfPoints = std::same_as<Item, PointMm> || std::same_as<Item, PathPoint>;
  for (const JsonValue& stored :
       itemsOf(json, std::same_as<Value, Stroke> ? 1 : 0, kOfPoints ? kMostPoints : kMostItems)) {
    Item item{};
    read(stored, item);
    list.insert(list.end(), std::move(item));
  }
}

template <typename Value>
void read(const JsonValue& json, Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    constexpr auto kNames = namesOf(Value{});
    const auto name = std::ranges::find(kNames, json.keyword());
    if (name == kNames.end()) json.reject(message("case.a_name", R"(a name such as "{0}")", kNames.front()));
    value = static_cast<Value>(name - kNames.begin());
  } else if constexpr (std::same_as<Value, bool>) {
    value = json.boolean();
  } else if constexpr (std::is_arithmetic_v<Value>) {
    requireSize(std::abs(json.number()), std::integral<Value> ? kMostMagnitude / 10 : kMostMagnitude, json);
    value = static_cast<Value>(std::integral<Value> ? json.integer() : json.number());
  } else if constexpr (std::same_as<Value, std::string>) {
    requireText(json.text().size(), json);
    value = json.text();
  } else if constexpr (std::same_as<Value, PointMm>) {
    value = json.point();
    requireSize(lengthMm(value), kFarthestMm, json);
  } else if constexpr (List<Value>) {
    readList(json, value);
  } else {
    KeyReader reader{json};
    fields(reader, value);
  }
  if constexpr (std::same_as<Value, Message>) requireText(shownBytesOf(value), json);
  if constexpr (std::same_as<Value, Touch>) itemsOf(json.at("area"), 1, kMostPoints);
}

}  // namespace

std::vector<JsonValue> itemsOf(const JsonValue& list, size_t least, size_t most) {
  std::vector<JsonValue> items = list.items();
  if (items.size() < least || items.size() > most)
    list.reject(message("case.a_list", "a list of {0} to {1} items", least, most));
  return items;
}

Json toStored(const Decision& decision) { return written(decision); }
Json toStored(const std::vector<Correction>& corrections) { return written(corrections); }
Json toStored(const std::vector<HiddenRegion>& regions) { return written(regions); }
Json toStored(const std::vector<Message>& lines) { return written(lines); }
Json toStored(const PieceObservation& pieces) { return written(pieces); }

void readStored(const JsonValue& value, std::vector<Message>& lines) { read(value, lines); }
void readStored(const JsonValue& value, PieceObservation& pieces) { read(value, pieces); }
void readStored(const JsonValue& value, Decision& decision) { read(value, decision); }
void readStored(const JsonValue& value, std::vector<Correction>& corrections) { read(value, corrections); }
void readStored(const JsonValue& value, std::vector<HiddenRegion>& regions) { read(value, regions); }

}  // namespace sleuth
