#include <fmt/format.h>

#include "boardmap/map_edits.h"
#include "referee/table/box.h"
#include "referee/table/parts.h"

// What no photo shows, asked once: the sizes of the sheets and of a card, and the Hideout's tracks.
namespace sleuth::table {
namespace {

using complices::Track;
using Numbers = std::vector<double>;

constexpr std::array kSheetKinds{Slot::Kind::kRoom, Slot::Kind::kAsteroid};

std::string joined(const auto& numbers) { return fmt::format("{}", fmt::join(numbers, " ")); }

// In a length a comma is a decimal point, and in a list of spaces it parts them.
std::optional<Numbers> numbersIn(std::string text, bool are_lengths) {
  if (are_lengths) std::ranges::replace(text, ',', '.');
  std::ranges::replace_if(
      text,
      [](char letter) { return std::string_view(" \t\r,;xX×mM").find(letter) != std::string_view::npos; },
      '\n');
  Numbers numbers;
  for (const std::string& word : linesOf(text)) {
    if (word.empty()) continue;
    const size_t point = are_lengths ? word.find('.') : std::string::npos;
    const std::optional<int> whole = numberIn(word.substr(0, point), kMostSheetMm);
    const std::optional<int> tenths = point == std::string::npos ? 0 : numberIn(word.substr(point + 1, 1), 9);
    if (!whole || !tenths) return std::nullopt;
    numbers.push_back(*whole + (*tenths / 10.0));
  }
  return numbers;
}

Track trackOf(const Numbers& spaces, const Numbers& red_coins, const Numbers& stars) {
  const auto whole = [](const Numbers& numbers) {
    std::vector<int> rising;
    for (const double number : numbers) rising.push_back(static_cast<int>(number));
    std::ranges::sort(rising);
    return rising;
  };
  return {static_cast<int>(spaces.front()), whole(red_coins), whole(stars)};
}

Result<void> resize(const KeptMap& listed, double longer_side_mm, const MapStore& maps) {
  return maps.read(listed.file).and_then([&](KeptMap kept) {
    kept.map = scaled(kept.map, longer_side_mm / std::max(kept.map.size.width, kept.map.size.height));
    kept.map.size_assumed = false;
    return maps.keep(kept).map([](const KeptMap&) {});
  });
}

}  // namespace

std::vector<Field> measuresOf(const Owned& owned) {
  const auto side = [&](Slot::Kind kind) {
    const std::optional<double> mm = longerSideMmOf(kind, owned);
    return mm ? fmt::format("{:.4g}", *mm) : "";
  };
  const SizeMm card = owned.box.card_size;
  std::vector<Field> fields{
      {"room", message("box.field.room", "A Room's longer side, in mm"), side(Slot::Kind::kRoom)},
      {"asteroid", message("box.field.asteroid", "An Asteroid's longer side, in mm"),
       side(Slot::Kind::kAsteroid)},
      {"card", message("box.field.card", "A card's two sides, in mm"),
       fmt::format("{:g} x {:g}", card.width, card.height)}};
  for (const bool daring : {false, true}) {
    const Track& track = daring ? owned.box.daring : owned.box.normal;
    const std::string id = daring ? "daring-" : "normal-";
    const Message face =
        daring ? message("box.face.daring", "Daring Hideout") : message("box.face.normal", "Hideout");
    fields.push_back({id + "spaces", message("box.field.spaces", "{0}: how many spaces", face),
                      std::to_string(track.spaces)});
    fields.push_back({id + "red", message("box.field.red", "{0}: the spaces with a red coin", face),
                      joined(track.red_coins)});
    fields.push_back(
        {id + "stars", message("box.field.stars", "{0}: the spaces with a star", face), joined(track.stars)});
  }
  return fields;
}

Result<void> keepMeasures(const std::vector<std::string>& typed, const Owned& owned, const MapStore& maps) {
  constexpr size_t kCard = kSheetKinds.size();
  const std::vector<Field> fields = measuresOf(owned);
  if (typed.size() != fields.size()) return unknownAction();
  std::vector<Numbers> values;
  for (size_t i = 0; i < fields.size(); ++i) {
    const std::optional<Numbers> numbers = numbersIn(typed[i], i <= kCard);
    const size_t count = numbers ? numbers->size() : 0;
    const bool is_side = count == 0 || (count == 1 && numbers->front() >= kLeastSheetMm);
    if (!numbers || (i < kCard && !is_side) || (i == kCard && count != 2) ||
        (fields[i].id.ends_with("spaces") && count != 1))
      return failure("bad_call.measure", R"("{0}" will not do for this: {1}.)", typed[i], fields[i].title);
    values.push_back(*numbers);
  }
  complices::Box box = owned.box;
  box.card_size = {values[kCard][0], values[kCard][1]};
  box.normal = trackOf(values[kCard + 1], values[kCard + 2], values[kCard + 3]);
  box.daring = trackOf(values[kCard + 4], values[kCard + 5], values[kCard + 6]);
  Result<void> kept = maps.keepBox(box);
  for (const Slot& slot : checklistOf(owned)) {
    const auto kind = static_cast<size_t>(slot.kind);
    if (kept && slot.kept != nullptr && kind < kCard && !values[kind].empty() &&
        (slot.kept->map.size_assumed || (slot.id.starts_with("box-") && typed[kind] != fields[kind].value)))
      kept = resize(*slot.kept, values[kind].front(), maps);
  }
  return kept;
}

}  // namespace sleuth::table
