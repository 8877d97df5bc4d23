#include "boardmap/map_json.h"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "boardmap/json_reader.h"

namespace sleuth {
namespace {

using Json = nlohmann::json;
using IdSet = std::unordered_set<std::string>;

constexpr int kMapVersion = 1;
constexpr int kMinSheetMm = 10;
constexpr int kMaxSheetMm = 2000;
constexpr size_t kMaxFeatures = 2000;
constexpr size_t kMaxPoints = 50'000;
constexpr size_t kMaxLinks = 10'000;
constexpr size_t kMaxNameBytes = 1000;
// In the order of Shape's alternatives.
constexpr std::array<const char*, 3> kShapeKeys = {"circle", "line", "polygon"};

std::string compactText(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}
std::string textOfKeys(const Json& keys) { return keys.empty() ? std::string() : compactText(keys); }

void checkCount(size_t count, size_t most, const Message& things) {
  if (count > most) {
    throw JsonFault(
        message("map.too_many", "it has more than the limit of {0} {1}. Remove some.", most, things));
  }
}

size_t pointCountOf(const Shape& shape) {
  if (const auto* line = std::get_if<Line>(&shape)) return line->points.size();
  const auto* polygon = std::get_if<Polygon>(&shape);
  if (polygon == nullptr) return 1;
  size_t count = polygon->outline.size();
  for (const Ring& hole : polygon->holes) count += hole.size();
  return count;
}

// A name is repeated in every message and result about its owner. The system would end a file's at a zero.
JsonValue checkedName(const JsonValue& value) {
  if (value.text().size() > kMaxNameBytes || value.text().find('\0') != std::string::npos)
    value.reject(message("map.a_name", "plain text of at most {0} bytes", kMaxNameBytes));
  return value;
}

bool isBlank(const JsonValue& value) {
  return value.text().find_first_not_of(" \t\r\n") == std::string::npos;
}

double readLength(const JsonValue& value) {
  const double length_mm = value.number();
  if (length_mm <= 0 || length_mm > kMaxSheetMm) {
    value.reject(message("map.a_length", "above 0 and at most {0} mm", kMaxSheetMm));
  }
  return length_mm;
}

Polyline readPoints(const JsonValue& value, size_t min_points) {
  const std::vector<JsonValue> items = value.items();
  Polyline points;
  points.reserve(items.size());
  for (const JsonValue& item : items) points.push_back(item.point());
  if (points.size() < min_points) {
    value.reject(message("map.enough_points", "a list of at least {0} points", min_points));
  }
  return points;
}

// Unknown keys inside the shape go into `others`, under the shape's key.
Shape readShape(const JsonValue& feature, Json& others) {
  const auto circle = feature.find("circle");
  const auto line = feature.find("line");
  const auto polygon = feature.find("polygon");
  const auto holes = feature.find("holes");
  const int shapes = (circle ? 1 : 0) + (line ? 1 : 0) + (polygon ? 1 : 0);
  if (shapes != 1) {
    throw JsonFault(message("map.shape_count",
                            R"(it has {0} shapes. Give it exactly one of "circle", "line" and "polygon".)",
                            shapes));
  }
  if (holes && !polygon) throw JsonFault(message("map.stray_holes", R"(only a "polygon" can have "holes".)"));
  if (circle) {
    if (Json inner = circle->without({"center", "radius"}); !inner.empty())
      others["circle"] = std::move(inner);
    return Circle{circle->at("center").point(), readLength(circle->at("radius"))};
  }
  if (line) {
    if (Json inner = line->without({"points", "width"}); !inner.empty()) others["line"] = std::move(inner);
    const double width_mm = readLength(line->at("width"));
    return Line{readPoints(line->at("points"), 2), width_mm};
  }
  Polygon shape;
  shape.outline = readPoints(feature.at("polygon"), 3);
  if (holes) {
    for (const JsonValue& hole : holes->items()) shape.holes.push_back(readPoints(hole, 3));
  }
  return shape;
}

Feature readFeature(const JsonValue& value, size_t number, IdSet& ids) {
  Feature feature;
  try {
    feature.id = checkedName(value.at("id")).nonEmptyText();
    if (!ids.insert(feature.id).second) {
      throw JsonFault(message("map.duplicate_id", "an earlier feature has the same id. Rename one of them."));
    }
    feature.kind = checkedName(value.at("kind")).keyword();
    if (const auto color = value.find("color"); color && !isBlank(checkedName(*color)))
      feature.color = color->keyword();
    if (const auto guessed = value.find("guessed")) feature.guessed = guessed->boolean();
    Json others = value.without({"id", "kind", "color", "guessed", "circle", "line", "polygon", "holes"});
    feature.shape = readShape(value, others);
    feature.other_keys = textOfKeys(others);
  } catch (const JsonFault& fault) {
    if (feature.id.empty()) {
      throw JsonFault(message("map.in_numbered_feature", "feature number {0}: {1}", number, fault.why()));
    }
    throw JsonFault(message("map.in_feature", R"(feature "{0}": {1})", feature.id, fault.why()));
  }
  return feature;
}

std::pair<std::string, std::string> readLink(const JsonValue& value, const IdSet& ids) {
  const std::vector<JsonValue> ends = value.items();
  if (ends.size() != 2) value.reject(message("map.a_link", "a pair of feature ids"));
  for (const JsonValue& end : ends) {
    if (!ids.contains(end.text()))
      end.reject(message("map.a_feature_id", "the id of one of the map's features"));
  }
  return {ends[0].text(), ends[1].text()};
}

SizeMm readSize(const JsonValue& value) {
  const PointMm size = value.point();
  if (std::min(size.x, size.y) < kMinSheetMm || std::max(size.x, size.y) > kMaxSheetMm) {
    value.reject(message("map.a_size", "a width and a height from {0} to {1} mm", kMinSheetMm, kMaxSheetMm));
  }
  return {size.x, size.y};
}

BoardMap readMap(const JsonValue& root) {
  readHeader(root, kMapFormat, kMapVersion);
  BoardMap map;
  map.game = checkedName(root.at("game")).keyword();
  map.id = checkedName(root.at("id")).nonEmptyText();
  const auto name = root.find("name");
  map.name = name && !isBlank(checkedName(*name)) ? name->text() : map.id;
  map.size = readSize(root.at("size_mm"));
  map.image = checkedName(root.at("image")).nonEmptyText();
  IdSet ids;
  size_t points = 0;
  const auto read_into = [&](std::vector<Feature>& features, const JsonValue& list) {
    for (const JsonValue& feature : list.items()) {
      features.push_back(readFeature(feature.asRoot(), features.size() + 1, ids));
      points += pointCountOf(features.back().shape);
      checkCount(ids.size(), kMaxFeatures, message("map.features", "features"));
      checkCount(points, kMaxPoints, message("map.points", "points"));
    }
  };
  read_into(map.features, root.at("features"));
  if (const auto suspects = root.find("suspects")) read_into(map.suspects, *suspects);
  if (const auto assumed = root.find("size_assumed")) map.size_assumed = assumed->boolean();
  if (const auto links = root.find("links")) {
    for (const JsonValue& link : links->items()) map.links.push_back(readLink(link, ids));
    checkCount(map.links.size(), kMaxLinks, message("map.links", "links"));
  }
  map.other_keys = textOfKeys(root.without({"format", "version", "game", "id", "name", "size_mm", "image",
                                            "features", "links", "suspects", "size_assumed"}));
  return map;
}

std::string quote(const std::string& text) { return compactText(Json(text)); }

Json keysFromText(const std::string& other_keys) {
  return other_keys.empty() ? Json::object() : Json::parse(other_keys);
}

// Each with a leading comma, to follow the known keys.
std::string writeKeys(const Json& keys) {
  std::string text;
  for (auto entry = keys.begin(); entry != keys.end(); ++entry) {
    text += fmt::format(", {}: {}", quote(entry.key()), compactText(*entry));
  }
  return text;
}

template <typename Item, typename Writer>
std::string joined(const std::vector<Item>& items, std::string_view separator, const Writer& write) {
  std::string text;
  for (const Item& item : items) {
    if (!text.empty()) text += separator;
    text += write(item);
  }
  return text;
}

template <typename Item, typename Writer>
std::string oneToALine(const std::vector<Item>& items, const Writer& write) {
  return items.empty() ? "[]" : "[\n    " + joined(items, ",\n    ", write) + "\n  ]";
}

std::string writePoint(PointMm point) { return fmt::format("[{}, {}]", point.x, point.y); }
std::string writePoints(const Polyline& points) { return "[" + joined(points, ", ", writePoint) + "]"; }

std::string writeShape(const Shape& shape, const std::string& inner_keys) {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    return fmt::format(R"("circle": {{"center": {}, "radius": {}{}}})", writePoint(circle->center),
                       circle->radius_mm, inner_keys);
  }
  if (const auto* line = std::get_if<Line>(&shape)) {
    return fmt::format(R"("line": {{"points": {}, "width": {}{}}})", writePoints(line->points),
                       line->width_mm, inner_keys);
  }
  const auto& polygon = std::get<Polygon>(shape);
  std::string text = R"("polygon": )" + writePoints(polygon.outline);
  if (!polygon.holes.empty()) text += R"(, "holes": [)" + joined(polygon.holes, ", ", writePoints) + "]";
  return text;
}

std::string writeFeature(const Feature& feature) {
  Json others = keysFromText(feature.other_keys);
  const std::string inner_keys =
      writeKeys(others.value(kShapeKeys.at(feature.shape.index()), Json::object()));
  for (const char* key : kShapeKeys) others.erase(key);
  if (feature.guessed) others["guessed"] = true;
  const std::string color = feature.color.empty() ? "" : R"("color": )" + quote(feature.color) + ", ";
  return fmt::format(R"({{"id": {}, "kind": {}, {}{}{}}})", quote(feature.id), quote(feature.kind), color,
                     writeShape(feature.shape, inner_keys), writeKeys(others));
}

std::string writeLink(const std::pair<std::string, std::string>& link) {
  return fmt::format("[{}, {}]", quote(link.first), quote(link.second));
}

}  // namespace

Result<BoardMap> parseMap(std::string_view json, const std::string& source_name) {
  return readJson(json, source_name, readMap);
}

std::string mapToJson(const BoardMap& map) {
  Json others = keysFromText(map.other_keys);
  if (map.size_assumed) others["size_assumed"] = true;
  const std::string suspects =
      map.suspects.empty() ? "" : ",\n  \"suspects\": " + oneToALine(map.suspects, writeFeature);
  return fmt::format(R"({{
  "format": "{}", "version": {}, "game": {},
  "id": {}, "name": {}, "size_mm": [{}, {}], "image": {}{},
  "features": {}{},
  "links": {}
}}
)",
                     kMapFormat, kMapVersion, quote(map.game), quote(map.id), quote(map.name), map.size.width,
                     map.size.height, quote(map.image), writeKeys(others),
                     oneToALine(map.features, writeFeature), suspects, oneToALine(map.links, writeLink));
}

}  // namespace sleuth
