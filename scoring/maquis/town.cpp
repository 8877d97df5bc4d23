#include "scoring/maquis/town.h"

#include "scoring/maquis/words.h"

namespace sleuth::maquis {
namespace {

using enum Place;

std::vector<Location> locations() {
  const Message spare_room = message("maquis.place.spare_room", "Spare Room");
  const Message field = message("maquis.place.field", "Field");
  std::vector<Location> all = {
      {kRueBaradat, "rue_baradat", message("maquis.place.rue_baradat", "Rue Baradat"), {}, 0.16, 0.24},
      {kFence, "fence", message("maquis.place.fence", "Fence"), {}, 0.353, 0.13},
      {kPontDuNord, "pont_du_nord", message("maquis.place.pont_du_nord", "Pont du Nord"), {}, 0.595, 0.127},
      {kRadioB, "radio_b", message("maquis.place.radio_b", "Radio B"), {}, 0.852, 0.141},
      {kDoctor, "doctor", message("maquis.place.doctor", "Doctor"), {}, 0.331, 0.374},
      {kPoorDistrict, "poor_district", message("maquis.place.poor", "Poor District"), {}, 0.511, 0.362},
      {kBlackMarket, "black_market", message("maquis.place.market", "Black Market"), {}, 0.707, 0.346},
      {kSpareRoomNe, "spare_room_ne", message("maquis.place.spare_room_ne", "North-east Spare Room"),
       spare_room, 0.89, 0.395},
      {kRadioA, "radio_a", message("maquis.place.radio_a", "Radio A"), {}, 0.159, 0.502},
      {kSpareRoomW, "spare_room_w", message("maquis.place.spare_room_w", "West Spare Room"), spare_room,
       0.319, 0.622},
      {kPontLeveque, "pont_leveque", message("maquis.place.pont_leveque", "Pont Leveque"), {}, 0.514, 0.614},
      {kGrocer, "grocer", message("maquis.place.grocer", "Grocer"), {}, 0.705, 0.605},
      {kSpareRoomSe, "spare_room_se", message("maquis.place.spare_room_se", "South-east Spare Room"),
       spare_room, 0.89, 0.655},
      {kFieldW, "field_w", message("maquis.place.field_w", "West Field"), field, 0.175, 0.842},
      {kCafe, "cafe", message("maquis.place.cafe", "Cafe"), {}, 0.39, 0.854},
      {kSafeHouse, "safe_house", message("maquis.place.safe_house", "Safe House"), {}, 0.576, 0.853},
      {kFieldE, "field_e", message("maquis.place.field_e", "East Field"), field, 0.765, 0.86},
  };
  // In doubt: the Poor District is taken to have a shield, and the Black Market to have none.
  const PlaceSet shielded{kPoorDistrict, kSpareRoomNe, kSpareRoomW, kSpareRoomSe};
  for (Location& location : all) {
    location.shield = shielded.has(location.place);
    if (location.label.pattern.empty()) location.label = location.name;
  }
  return all;
}

}  // namespace

const Town& town() {
  static const Town kTown{
      .width_over_height = 1.43,
      .location_diameter_of_width = 0.14,
      .locations = locations(),
      .roads = {{kRueBaradat, kFence},
                {kRueBaradat, kDoctor},
                {kFence, kPoorDistrict},
                {kPontDuNord, kPoorDistrict},
                {kPontDuNord, kBlackMarket},
                {kRadioB, kBlackMarket},
                {kRadioB, kSpareRoomNe},
                {kDoctor, kRadioA},
                {kDoctor, kSpareRoomW},
                {kDoctor, kPontLeveque},
                {kPoorDistrict, kBlackMarket},
                {kPoorDistrict, kPontLeveque},
                {kBlackMarket, kSpareRoomNe},
                {kBlackMarket, kGrocer},
                {kRadioA, kSpareRoomW},
                {kPontLeveque, kSafeHouse},
                {kGrocer, kSpareRoomSe},
                {kGrocer, kSafeHouse},
                {kFieldW, kCafe},
                {kCafe, kSafeHouse},
                {kSafeHouse, kFieldE}},
      .exits = {{{kMissionA, kFence}, {kMissionB, kPontDuNord}}},
      .bridges = {{{kBlackMarket, kPontDuNord}, {kBlackMarket, kPoorDistrict}}},
      .last_day_space = 15,
      .orange_days = {3, 6, 9, 12, 14},  // In doubt: the print-and-play board lacks day 14.
      .triangle_days = {2, 5, 8, 10, 12},
  };
  return kTown;
}

std::string_view idOf(Place place) {
  if (isMissionCard(place)) return place == kMissionA ? "mission_a" : "mission_b";
  return town().locations[static_cast<size_t>(place)].id;
}

Message nameOf(Place place) {
  if (place == kMissionA) return message("maquis.place.mission_a", "Mission A");
  if (place == kMissionB) return message("maquis.place.mission_b", "Mission B");
  return town().locations[static_cast<size_t>(place)].name;
}

std::vector<Message> namesOf(std::span<const Place> places) {
  return each(places, [](Place place) { return nameOf(place); });
}

std::optional<Place> placeWithId(std::string_view id) {
  for (const Place place : kPlaces) {
    if (idOf(place) == id) return place;
  }
  return std::nullopt;
}

Result<Place> placeNamed(std::string_view typed) {
  std::vector<std::string_view> ids;
  ids.reserve(kPlaceCount);
  for (const Place place : kPlaces) ids.push_back(idOf(place));
  return pickId(typed, ids).map([](size_t index) { return kPlaces[index]; });
}

Result<std::vector<Road>> roadsOf(const std::vector<std::pair<std::string, std::string>>& links) {
  std::vector<Road> roads;
  for (const auto& [from_id, to_id] : links) {
    const std::optional<Place> from = placeWithId(from_id);
    const std::optional<Place> to = placeWithId(to_id);
    if (!from || !to) {
      return failure("unreadable_file.maquis_road",
                     R"(The map has a road to "{0}", which is no location of Maquis. Rename or remove it.)",
                     from ? to_id : from_id);
    }
    roads.push_back({*from, *to});
  }
  return roads;
}

}  // namespace sleuth::maquis
