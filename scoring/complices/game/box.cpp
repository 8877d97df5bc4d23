#include "scoring/complices/game/box.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "scoring/complices/relics.h"

namespace sleuth::complices {
namespace {

constexpr std::string_view kFormat = "sleuth-box";
constexpr int kVersion = 1;
constexpr int kMaxSpaces = 200;
constexpr size_t kMaxDieFaces = 20;
constexpr int kLeastCardMm = 20;
constexpr int kMostCardMm = 150;
constexpr std::array<std::string_view, 3> kFaceNames{"nothing", "coin", "treasure"};

int spaceIn(const JsonValue& json, int most) {
  if (json.integer() < 1 || json.integer() > most) json.reject(message("box.a_space", "from 1 to {0}", most));
  return json.integer();
}

std::vector<int> spacesIn(const JsonValue& list, int most) {
  std::set<int> spaces;
  for (const JsonValue& item : list.items()) spaces.insert(spaceIn(item, most));
  return {spaces.begin(), spaces.end()};
}

Track readTrack(const JsonValue& json) {
  Track track{.spaces = spaceIn(json.at("spaces"), kMaxSpaces)};
  track.red_coins = spacesIn(json.at("red_coins"), track.spaces);
  track.stars = spacesIn(json.at("stars"), track.spaces);
  if (track.stars.empty()) json.at("stars").reject(message("box.a_star", "at least one space"));
  return track;
}

std::vector<DieFace> readDie(const JsonValue& list) {
  std::vector<DieFace> die;
  for (const JsonValue& item : list.items()) {
    const std::optional<DieFace> face = dieFaceNamed(item.keyword());
    if (!face) item.reject(message("box.a_face", R"("nothing", "coin" or "treasure")"));
    die.push_back(*face);
  }
  if (die.empty() || die.size() > kMaxDieFaces)
    list.reject(message("box.a_die", "1 to {0} faces", kMaxDieFaces));
  return die;
}

SizeMm readCardSize(const JsonValue& json) {
  const PointMm size = json.point();
  if (std::min(size.x, size.y) < kLeastCardMm || std::max(size.x, size.y) > kMostCardMm) {
    json.reject(message("box.a_card", "a width and a height from {0} to {1} mm", kLeastCardMm, kMostCardMm));
  }
  return {size.x, size.y};
}

std::vector<std::string> readRelics(const JsonValue& list) {
  std::vector<std::string> names;
  for (const JsonValue& item : list.items()) names.push_back(relicNameOf(item.keyword()));
  if (names.size() != kRelicCount || std::set(names.begin(), names.end()).size() != kRelicCount) {
    list.reject(message("box.four_relics", "four different names"));
  }
  return names;
}

std::string trackText(const Track& track) {
  return fmt::format(R"({{"spaces": {}, "red_coins": [{}], "stars": [{}]}})", track.spaces,
                     fmt::join(track.red_coins, ", "), fmt::join(track.stars, ", "));
}

}  // namespace

std::string_view nameOf(DieFace face) { return kFaceNames.at(static_cast<size_t>(face)); }

std::optional<DieFace> dieFaceNamed(std::string_view name) {
  const auto index = std::ranges::find(kFaceNames, name) - kFaceNames.begin();
  return index < std::ssize(kFaceNames) ? std::optional(static_cast<DieFace>(index)) : std::nullopt;
}

Message titleOf(DieFace face) {
  const std::array titles{message("die.nothing", "Nothing"), message("die.coin", "1 coin"),
                          message("die.treasure", "Treasure")};
  return titles.at(static_cast<size_t>(face));
}

std::string boxToJson(const Box& box) {
  nlohmann::json die = nlohmann::json::array();
  for (const DieFace face : box.die) die.push_back(nameOf(face));
  return fmt::format(
      R"({{
  "format": "{}", "version": {},
  "normal": {},
  "daring": {},
  "die": {},
  "card_mm": [{}, {}],
  "relics": {}
}}
)",
      kFormat, kVersion, trackText(box.normal), trackText(box.daring), die.dump(), box.card_size.width,
      box.card_size.height,
      nlohmann::json(box.relics).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

Box readBox(const JsonValue& json) {
  readHeader(json, kFormat, kVersion);
  // Every key is optional, so a misspelt one would otherwise bring back our value unnoticed.
  const nlohmann::json others =
      json.without({"format", "version", "normal", "daring", "die", "card_mm", "relics"});
  if (!others.empty()) {
    throw JsonFault(message("box.unknown_key",
                            R"("{0}" is not known. The keys are normal, daring, die, card_mm and relics.)",
                            others.begin().key()));
  }
  Box box;
  if (const auto track = json.find("normal")) box.normal = readTrack(*track);
  if (const auto track = json.find("daring")) box.daring = readTrack(*track);
  if (const auto die = json.find("die")) box.die = readDie(*die);
  if (const auto size = json.find("card_mm")) box.card_size = readCardSize(*size);
  if (const auto relics = json.find("relics")) box.relics = readRelics(*relics);
  return box;
}

Result<void> checkBox(const Box& box) {
  try {
    readBox(JsonValue(*parseJson(boxToJson(box))));
    return {};
  } catch (const JsonFault& fault) {
    return failure("bad_box", "The box's values cannot be used: {0}", fault.why());
  }
}

}  // namespace sleuth::complices
