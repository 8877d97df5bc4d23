#include "referee/case/terms.h"

#include <fmt/format.h>

#include <sstream>

namespace sleuth {
namespace {

constexpr std::string_view kOnAsteroid = "asteroid:";
constexpr std::string_view kNone = "none";

// Empty unless every part is a number.
std::vector<double> numbersIn(std::string_view text, std::string_view separators) {
  std::vector<double> numbers;
  for (size_t at = 0; at <= text.size(); ++at) {
    std::string_view part = text.substr(at, text.find_first_of(separators, at) - at);
    at += part.size();
    part = part.substr(0, part.find_last_not_of(" \t") + 1);
    part.remove_prefix(std::min(part.find_first_not_of(" \t+"), part.size()));
    std::istringstream digits{std::string(part)};  // libc++ has no from_chars for a double yet.
    digits.imbue(std::locale::classic());
    if (!(digits >> numbers.emplace_back()) || !digits.eof() || !std::isfinite(numbers.back())) return {};
  }
  return numbers;
}

Result<SizeMm> cardSizeFrom(std::string_view text) {
  const std::vector<double> numbers = numbersIn(text, "xX");
  if (numbers.size() == 2) return SizeMm{numbers[0], numbers[1]};
  return failure("bad_choice.size", R"("{0}" is no size. Give the width and height in millimetres: 63x88.)",
                 text);
}

}  // namespace

std::string typedFormOf(const complices::CardPlace& place) {
  return fmt::format("{}{},{},{}", place.sheet == complices::Sheet::kAsteroid ? kOnAsteroid : "",
                     place.center.x, place.center.y, place.angle_degrees);
}

Result<complices::CardPlace> cardPlaceFrom(std::string_view text) {
  const bool on_asteroid = text.starts_with(kOnAsteroid);
  const std::vector<double> numbers = numbersIn(text.substr(on_asteroid ? kOnAsteroid.size() : 0), ",");
  if (numbers.size() != 2 && numbers.size() != 3) {
    return failure(
        "bad_choice.card_place",
        R"("{0}" is no place for the Cloud Box. Give its centre in millimetres and its angle: 120,80,30.)",
        text);
  }
  return complices::CardPlace{{numbers[0], numbers[1]},
                              numbers.size() == 3 ? std::fmod(numbers[2], 360) : 0,
                              on_asteroid ? complices::Sheet::kAsteroid : complices::Sheet::kRoom};
}

Result<Terms> termsOf(const ScoreOptions& options, Terms base) {
  complices::Cards& cards = base.cards;
  complices::Choices& choices = base.choices;
  std::optional<Message> fault;
  const auto take = [&](const std::string& text, const auto& parse, auto& target) {
    if (text.empty()) return;
    if (const auto value = parse(text)) {
      target = *value;
    } else {
      fault = value.error();
    }
  };
  if (options.police == kNone) {
    cards.police.reset();
  } else {
    take(options.police, complices::policeCardNamed, cards.police);
  }
  if (!options.treasures.empty()) cards.treasures.clear();
  for (const std::string& name : options.treasures) {
    if (name == kNone) continue;
    const Result<complices::TreasureCard> card = complices::treasureCardNamed(name);
    if (!card) return failure(card.error());
    cards.treasures.insert(*card);
  }
  cards.late = cards.late || options.late;
  take(options.fouls, complices::foulChoiceNamed, choices.fouls);
  take(options.close_calls, complices::closeCallChoiceNamed, choices.close_calls);
  take(options.card_size, cardSizeFrom, choices.card_size);
  if (options.cloud_box == "best") {
    choices.cloud_box.reset();
  } else {
    take(options.cloud_box, cardPlaceFrom, choices.cloud_box);
  }
  if (!options.cloud_box.empty()) cards.treasures.insert(complices::TreasureCard::kCloudBox);
  for (const std::string& start : options.started_at) {
    if (start == kNone) {
      choices.started_at = choices.asteroid_started_at = "";
    } else if (start.starts_with(kOnAsteroid)) {
      choices.asteroid_started_at = start.substr(kOnAsteroid.size());
    } else {
      choices.started_at = start;
    }
  }
  if (!options.marker.empty()) base.marker = options.marker;
  if (!base.marker.empty() && !markerColorNamed(base.marker))
    return failure("bad_choice.marker", R"("{0}" is not a marker colour.)", base.marker);
  if (fault) return failure(*fault);
  return base;
}

Result<PointMm> placeFrom(std::string_view text) {
  const std::vector<double> numbers = numbersIn(text, ",");
  if (numbers.size() == 2) return PointMm{numbers[0], numbers[1]};
  return failure("bad_ruling.place_text",
                 R"("{0}" is no place. Give millimetres from the sheet's top left corner: 120,80.)", text);
}

}  // namespace sleuth
