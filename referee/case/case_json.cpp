#include "referee/case/case_json.h"

#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "boardmap/map_json.h"
#include "referee/case/case_values.h"
#include "scoring/complices/workload.h"

namespace sleuth {
namespace {

using complices::Sheet;
using Json = nlohmann::ordered_json;

constexpr int kVersion = 1;
constexpr double kMostPhotoPixels = 70e6;
constexpr double kMostCurlMm = 200;
// The curl is stored as its shifts on an even grid over the sheet, whatever this release fits it with.
constexpr int kCurlSide = 25;

PointMm curlPlace(int index, SizeMm size) {
  const auto [row, column] = std::div(index, kCurlSide);
  return {size.width * column / (kCurlSide - 1), size.height * row / (kCurlSide - 1)};
}

Json curlJson(const SheetWarp& warp) {
  const auto to_micron = [](double length_mm) { return std::round(length_mm * 1000) / 1000; };
  Json shifts = Json::array();
  for (int i = 0; i < kCurlSide * kCurlSide; ++i) {
    const PointMm shift = warp.curl().shiftAt(curlPlace(i, warp.size()));
    shifts.push_back({to_micron(shift.x), to_micron(shift.y)});
  }
  return shifts;
}

// A photo that shows both sheets is stored once.
size_t indexOf(const PictureBytes& picture, std::vector<PictureBytes>& pictures) {
  const auto found =
      std::ranges::find_if(pictures, [&](const PictureBytes& other) { return *other == *picture; });
  const auto index = static_cast<size_t>(found - pictures.begin());
  if (found == pictures.end()) pictures.push_back(picture);
  return index;
}

Json sheetJson(const CaseSheet& sheet, std::vector<PictureBytes>& pictures) {
  Json photos = Json::array();
  for (const CasePhoto& photo : sheet.photos) {
    photos.push_back({{"picture", indexOf(photo.picture, pictures)},
                      {"width_px", photo.size_px.width},
                      {"height_px", photo.size_px.height},
                      {"photo_from_plane", std::to_array(photo.warp.photoFromPlane().val)},
                      {"curl_mm", curlJson(photo.warp)},
                      {"hidden", toStored(photo.hidden)}});
  }
  Json stored{{"map", mapToJson(sheet.map)},
              {"blank", indexOf(sheet.blank, pictures)},
              {"marker", sheet.marker},
              {"photos", std::move(photos)}};
  for (const CaseFrame& frame : sheet.frames) {
    stored["frames"].push_back({{"picture", indexOf(frame.picture, pictures)},
                                {"center", {frame.center.x, frame.center.y}},
                                {"seconds", frame.seconds}});
  }
  return stored;
}

bool isPicture(std::string_view bytes) {
  return bytes.starts_with("\xFF\xD8") || bytes.starts_with("\x89PNG");
}

PictureBytes pictureAt(const JsonValue& index, const std::vector<PictureBytes>& pictures) {
  if (index.integer() < 0 || index.integer() >= std::ssize(pictures))
    index.reject(message("case.an_index", "the number of one of the case's pictures"));
  return pictures[index.integer()];
}

SheetWarp readWarp(const JsonValue& photo, SizeMm size) {
  constexpr double kPrecision = 1e4;
  constexpr double kSlack = 1e-3;
  const JsonValue matrix = photo.at("photo_from_plane");
  cv::Matx33d photo_from_plane;
  std::ranges::transform(itemsOf(matrix, 9, 9), std::begin(photo_from_plane.val), &JsonValue::number);
  if (!std::isnormal(cv::determinant(photo_from_plane)))
    matrix.reject(message("case.a_view", "a view of the sheet"));
  std::vector<CurlClue> clues;
  constexpr size_t kShifts = size_t{kCurlSide} * kCurlSide;
  for (const JsonValue& stored : itemsOf(photo.at("curl_mm"), kShifts, kShifts)) {
    const PointMm shift = stored.point();
    if (lengthMm(shift) > kMostCurlMm) stored.reject(message("case.a_curl", "a small shift"));
    clues.push_back({curlPlace(static_cast<int>(clues.size()), size), cv::Matx22d::eye() * kPrecision,
                     cv::Vec2d(shift.x, shift.y) * kPrecision});
  }
  return {photo_from_plane, size, Curl(size, clues, kSlack)};
}

CaseSheet readSheet(const JsonValue& stored, const std::vector<PictureBytes>& pictures) {
  Result<BoardMap> map = parseMap(stored.at("map").text(), "map");
  if (!map) throw JsonFault(map.error());
  CaseSheet sheet{std::move(*map), pictureAt(stored.at("blank"), pictures), stored.at("marker").text()};
  for (const JsonValue& item : itemsOf(stored.at("photos"), 1, kMostPhotosOfASheet)) {
    const cv::Size size(item.at("width_px").integer(), item.at("height_px").integer());
    if (size.empty() || 1.0 * size.width * size.height > kMostPhotoPixels)
      item.at("width_px").reject(message("case.a_size", "the size of a photo"));
    sheet.photos.push_back({pictureAt(item.at("picture"), pictures), readWarp(item, sheet.map.size), size});
    readStored(item.at("hidden"), sheet.photos.back().hidden);
  }
  if (!stored.find("frames")) return sheet;
  for (const JsonValue& item : itemsOf(stored.at("frames"), 0, kMostFramesOfASheet))
    sheet.frames.push_back(
        {pictureAt(item.at("picture"), pictures), item.at("center").point(), item.at("seconds").number()});
  return sheet;
}

// All that the faces take for granted of a decision.
void checkDecision(const Decision& decision, const Case& source) {
  const complices::Verdict& verdict = decision.verdict;
  const auto is_on_asteroid = [](const auto& item) { return item.sheet == Sheet::kAsteroid; };
  const bool needs_asteroid = verdict.asteroid || std::ranges::any_of(verdict.contacts, is_on_asteroid) ||
                              std::ranges::any_of(verdict.events, is_on_asteroid) ||
                              std::ranges::any_of(verdict.close_calls, is_on_asteroid) ||
                              (verdict.cloud_box && is_on_asteroid(verdict.cloud_box->place));
  if (needs_asteroid != decision.asteroid.has_value() ||
      (needs_asteroid && !(source.asteroid && verdict.asteroid)) || verdict.map_id != source.room.map.id) {
    throw JsonFault(message("case.other_sheets", "its verdict is not about the sheets that it holds."));
  }
  std::optional<complices::PlayedSheet> asteroid;
  if (decision.asteroid) asteroid = {&source.asteroid->map, &*decision.asteroid};
  const Result<void> sound = complices::checkScorable({&source.room.map, &decision.observation},
                                                      decision.cards, decision.rulings, asteroid);
  if (!sound) throw JsonFault(sound.error());
}

Case readCase(const JsonValue& root, const std::function<PictureBytes(const JsonValue&)>& read_picture) {
  readHeader(root, kCaseFormat, kVersion);
  std::vector<PictureBytes> pictures;
  for (const JsonValue& stored : itemsOf(root.at("pictures"), 1, 2 * (kMostPhotosOfASheet + 1)))
    pictures.push_back(read_picture(stored));
  Case loaded{.room = readSheet(root.at("room"), pictures)};
  if (const auto asteroid = root.find("asteroid")) loaded.asteroid = readSheet(*asteroid, pictures);
  readStored(root.at("given"), loaded.given);
  readStored(root.find("current").value_or(root.at("given")), loaded.current);
  readStored(root.at("corrections"), loaded.corrections);
  checkDecision(loaded.given, loaded);
  checkDecision(loaded.current, loaded);
  if (loaded.asteroid && !loaded.current.asteroid)
    throw JsonFault(message("case.other_sheets", "its verdict is not about the sheets that it holds."));
  return loaded;
}

}  // namespace

std::string caseToJson(const Case& source,
                       const std::function<std::string(const PictureBytes&)>& write_picture) {
  std::vector<PictureBytes> pictures;
  Json root = {{"format", kCaseFormat}, {"version", kVersion}, {"corrections", toStored(source.corrections)}};
  root["given"] = toStored(source.given);
  if (source.current != source.given) root["current"] = toStored(source.current);
  root["room"] = sheetJson(source.room, pictures);
  if (source.asteroid) root["asteroid"] = sheetJson(*source.asteroid, pictures);
  Json& stored = root["pictures"] = Json::array();
  for (const PictureBytes& picture : pictures) stored.push_back(write_picture(picture));
  return root.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<Case> parseCase(std::string_view text, const std::string& source_name,
                       const std::function<PictureBytes(const JsonValue&)>& read_picture) {
  return readJson(text, source_name, [&](const JsonValue& root) { return readCase(root, read_picture); });
}

std::string caseToJson(const Codec& codec, const Case& source) {
  return caseToJson(source, [&](const PictureBytes& picture) { return codec.toBase64(*picture); });
}

Result<Case> parseCase(const Codec& codec, std::string_view text, const std::string& source_name) {
  if (isPicture(text))
    return failure("unreadable_file.photo_for_case",
                   "{0} is a photo, not a case. Score it to make a case of it.", source_name);
  return parseCase(text, source_name, [&](const JsonValue& stored) {
    std::optional<std::string> bytes = codec.fromBase64(stored.text());
    if (!bytes || !isPicture(*bytes)) stored.reject(message("case.a_picture", "a JPEG or a PNG in base64"));
    return std::make_shared<const std::string>(std::move(*bytes));
  });
}

}  // namespace sleuth
