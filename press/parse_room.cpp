#include "press/parse_room.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "press/rooms/laser_shapes.h"
#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

using nlohmann::json;

PointMm pointOf(const json& pair) { return {pair.at(0).get<double>(), pair.at(1).get<double>()}; }

QPointF placeOf(const json& pair) { return {pair.at(0).get<double>(), pair.at(1).get<double>()}; }

template <typename Value>
const Value& lookUp(const std::map<std::string, Value>& vocabulary, const std::string& word) {
  if (const auto found = vocabulary.find(word); found != vocabulary.end()) return found->second;
  std::string known;
  for (const auto& entry : vocabulary) known += " " + entry.first;
  throw std::invalid_argument(fmt::format("the theme has no \"{}\"; it has:{}", word, known));
}

FloorPatch floorOf(const json& entry, const Theme& theme) {
  QPainterPath outline;
  if (entry.contains("corners")) {
    QPolygonF corners;
    for (const json& corner : entry["corners"]) corners << placeOf(corner);
    outline.addPolygon(corners);
  } else {
    const bool oval = entry.contains("oval");
    const auto box = entry.at(oval ? "oval" : "box").get<std::array<double, 4>>();
    outline = (oval ? ovalOutline : boxOutline)({box[0], box[1], box[2], box[3]});
  }
  return {lookUp(theme.floors, entry.at("type").get<std::string>()), outline.boundingRect(), outline};
}

double turnOf(const json& place) { return place.size() > 2 ? place[2].get<double>() : 0; }

Sign signOf(const json& entry) {
  const QPointF center = placeOf(entry.at("at"));
  return {entry.at("text").get<std::string>(), center, turnOf(entry["at"]), entry.value("height", 3.5)};
}

// `place` is [x, y] or [x, y, degrees].
PlacedProp propOf(const std::string& name, const json& place, const std::map<std::string, Prop>& vocabulary) {
  const QPointF center = placeOf(place);
  return {name, lookUp(vocabulary, name), center, turnOf(place)};
}

PlacedProp furnitureOf(const json& entry, const Theme& theme) {
  PlacedProp piece = propOf(entry.at("type").get<std::string>(), entry.at("at"), theme.furniture);
  if (entry.contains("size")) {
    const PointMm size = pointOf(entry["size"]);
    if (size.x <= 0 || size.y <= 0) throw std::invalid_argument("a size must be above zero");
    piece.prop.size_mm = {size.x, size.y};
  }
  return piece;
}

Polyline beamOf(const json& entry) {
  const std::string shape = entry.value("shape", "straight");
  if (shape == "ring") {
    return ringLaser(pointOf(entry.at("center")), entry.at("radius").get<double>(),
                     entry.value("facing", 0.0), entry.value("gap", 0.0));
  }
  if (shape == "spiral") {
    return spiralLaser(pointOf(entry.at("center")), entry.at("inner").get<double>(),
                       entry.at("outer").get<double>(), entry.value("facing", 0.0),
                       entry.at("turns").get<double>());
  }
  const PointMm from = pointOf(entry.at("from"));
  const PointMm to = pointOf(entry.at("to"));
  if (from == to) throw std::invalid_argument("a laser needs two different ends");
  if (shape == "straight") return {from, to};
  if (shape == "arc") return arcLaser(from, to, entry.at("bulge").get<double>());
  if (shape == "zigzag")
    return zigzagLaser(from, to, entry.at("bends").get<int>(), entry.value("swing", 3.0));
  if (shape == "wave") return waveLaser(from, to, entry.at("bends").get<int>(), entry.value("swing", 3.0));
  throw std::invalid_argument(
      fmt::format("\"{}\" is none of straight, arc, zigzag, wave, ring and spiral", shape));
}

// A list of corners, or any of a laser's shapes.
Polyline wallOf(const json& entry) {
  if (entry.is_object()) return beamOf(entry);
  Polyline points;
  for (const json& point : entry) points.push_back(pointOf(point));
  if (lengthMm(points) == 0) throw std::invalid_argument("a wall needs two different points");
  return points;
}

// Keeps `place` at the entry being read, for the error message.
Room roomOf(const json& source, std::string& place) {
  if (source.at("format") != "sleuth-room" || source.at("version") != 1) {
    throw std::invalid_argument("only format \"sleuth-room\", version 1, can be read");
  }
  Room room{.name = source.at("name").get<std::string>(),
            .theme = findTheme(source.at("theme").get<std::string>())};
  if (room.theme == nullptr) throw std::invalid_argument("there is no theme " + source["theme"].dump());
  if (source.contains("size")) room.size = {pointOf(source["size"]).x, pointOf(source["size"]).y};

  const auto each = [&](const json& parent, const std::string& key, const auto& read) {
    for (const json& entry : parent.value(key, json::array())) {
      place = key + " " + entry.dump();
      read(entry);
    }
  };
  each(source, "floors", [&](const json& entry) { room.floors.push_back(floorOf(entry, *room.theme)); });
  each(source, "signs", [&](const json& entry) { room.signs.push_back(signOf(entry)); });
  each(source, "walls", [&](const json& entry) { room.walls.push_back(wallOf(entry)); });
  each(source, "furniture",
       [&](const json& entry) { room.furniture.push_back(furnitureOf(entry, *room.theme)); });
  each(source, "red_lasers", [&](const json& entry) { room.lasers.push_back({true, beamOf(entry)}); });
  each(source, "blue_lasers", [&](const json& entry) { room.lasers.push_back({false, beamOf(entry)}); });
  place = "icons";
  for (const auto& kind : source.at("icons").items()) {
    each(source["icons"], kind.key(),
         [&](const json& entry) { room.icons.push_back(propOf(kind.key(), entry, room.theme->icons)); });
  }
  return room;
}

}  // namespace

Result<Room> parseRoom(const std::string& id, std::string_view json_text) {
  std::string place = "its top";
  try {
    Room room = roomOf(json::parse(json_text), place);
    room.id = id;
    return room;
  } catch (const std::exception& error) {
    return failure("room_source.invalid", "Mend the source of {0} at {1}: {2}", id, place,
                   std::string_view(error.what()));
  }
}

}  // namespace sleuth::rooms
