#include "scoring/maquis/move.h"

#include <fmt/format.h>

#include <span>

#include "scoring/maquis/actions.h"
#include "scoring/maquis/words.h"

namespace sleuth::maquis {
namespace {

using enum Verb;
using Words = std::span<const std::string>;

constexpr std::array<std::string_view, kVerbCount> kVerbIds{"place", "draw",  "peek",      "act",
                                                            "pass",  "shoot", "surrender", "end"};
constexpr size_t kLongestNameInWords = 4;

bool takesCard(Verb verb) { return verb == kDraw || verb == kPeek; }
bool takesPlace(Verb verb) { return verb == kPlace || verb == kAct || verb == kPass || verb == kShoot; }

// Splits at spaces and commas, and spells each word as an id.
std::vector<std::string> wordsIn(std::string_view text) {
  std::vector<std::string> words;
  while (!text.empty()) {
    const size_t length = std::min(text.find_first_of(" ,\t"), text.size());
    if (std::string word = asId(text.substr(0, length)); !word.empty()) words.push_back(std::move(word));
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return words;
}

std::string joined(Words words, std::string_view between) {
  return fmt::to_string(fmt::join(words, between));
}

std::optional<int> cardWithNumber(std::string_view text) {
  for (const int card : fullDeck()) {
    if (text == std::to_string(card)) return card;
  }
  return std::nullopt;
}

// The places that `typed` could mean: by id, by name, or by the mission or room that lies there.
PlaceSet placesFitting(const State& state, const std::string& typed) {
  if (const std::optional<Place> exact = placeWithId(typed)) return {*exact};
  PlaceSet fits;
  for (const Place place : kPlaces) {
    std::string_view holds;
    if (isMissionCard(place)) holds = state.missions[slotOf(place)].mission->id;
    if (state.built[place] != nullptr) holds = state.built[place]->id;
    if (abbreviates(typed, idOf(place)) || abbreviates(typed, holds) ||
        abbreviates(typed, asId(textOf(nameOf(place))))) {
      fits.add(place);
    }
  }
  return fits;
}

// Takes the longest name off the front of `words`. Of several places that it fits, a `likely` one is meant.
Result<Place> takePlace(const State& state, Words& words, PlaceSet likely = {}) {
  if (words.empty()) return failure("wrong_call.name_no_place", "Name a location, such as grocer.");
  for (size_t count = std::min(words.size(), kLongestNameInWords); count > 0; --count) {
    const std::string typed = joined(words.first(count), "_");
    PlaceSet fits = placesFitting(state, typed);
    if (fits.empty()) continue;
    if (!(fits & likely).empty()) fits = fits & likely;
    if (fits.count() > 1) {
      return failure("wrong_call.name_several", R"("{0}" could be {1}. Say which.)", typed,
                     oneOf(each(fits.list(), [](Place place) { return idOf(place); })));
    }
    words = words.subspan(count);
    return fits.first();
  }
  return placeNamed(words.front());  // For its refusal, which lists the places.
}

Result<int> understandCard(const State& state, const std::vector<std::string>& words) {
  if (words.size() == 1) {
    if (const std::optional<int> card = cardWithNumber(words.front())) return *card;
  }
  const std::vector<Place> named = understandPlaces(state, words).value_or(std::vector<Place>());
  for (const int card : fullDeck()) {
    const std::array<Place, 3>& places = patrolCard(card);
    if (named.size() >= 2 && named.size() <= places.size() &&
        std::equal(named.begin(), named.end(), places.begin())) {
      return card;
    }
  }
  return failure(
      "wrong_call.name_card",
      R"("{0}" is no patrol card. Give its number, 1 to {1}, or its first two locations in order.)",
      joined(words, " "), kPatrolCardCount);
}

bool fitsAction(const Action& action, Words words) {
  std::string known = action.id;
  if (action.target) known += ' ' + textOf(nameOf(*action.target));
  if (action.effect == Action::Effect::kMission) known += " mission";
  return std::ranges::all_of(words,
                             [id = asId(known)](const std::string& word) { return abbreviates(word, id); });
}

Result<std::string> understandAction(const State& state, Place place, Words words) {
  const std::vector<Action> offered = actionsAt(state, place);
  std::vector<std::string> fitting;
  std::vector<std::string> allowed;
  for (const Action& action : offered) {
    if (!fitsAction(action, words)) continue;
    fitting.push_back(action.id);
    if (!whyNot(state, action)) allowed.push_back(action.id);
  }
  // The rules say best why there is nothing to choose from.
  const bool can_act = state.turn == Turn::kActions && state.pawns[place] == Pawn::kWorker;
  if (fitting.empty() || !can_act) return joined(words, " ");
  if (allowed.size() <= 1) return allowed.empty() ? fitting.front() : allowed.front();
  return failure("wrong_call.name_which_action", "Say which action at {0}: {1}.", nameOf(state, place),
                 oneOf(each(allowed, [](const std::string& id) { return id; })));
}

}  // namespace

std::string_view idOf(Verb verb) { return kVerbIds[static_cast<size_t>(verb)]; }

std::string typedFormOf(const Move& move) {
  std::string text(idOf(move.verb));
  if (takesCard(move.verb)) text += ' ' + std::to_string(move.card);
  if (takesPlace(move.verb)) text += ' ' + std::string(idOf(move.place));
  if (move.verb == kAct) text += ' ' + move.action;
  return text;
}

std::optional<Move> moveTyped(std::string_view text) {
  const std::vector<std::string> words = wordsIn(text);
  const auto verb = words.empty() ? kVerbIds.end() : std::ranges::find(kVerbIds, words.front());
  if (verb == kVerbIds.end()) return std::nullopt;
  Move move{.verb = static_cast<Verb>(verb - kVerbIds.begin())};
  if (words.size() > 1) {
    if (takesPlace(move.verb)) move.place = placeWithId(words[1]).value_or(move.place);
    if (takesCard(move.verb)) move.card = cardWithNumber(words[1]).value_or(move.card);
    if (move.verb == kAct) move.action = joined(Words(words).subspan(2), " ");
  }
  return typedFormOf(move) == joined(words, " ") ? std::optional(move) : std::nullopt;
}

Result<std::vector<Place>> understandPlaces(const State& state, const std::vector<std::string>& words) {
  const std::vector<std::string> all = wordsIn(joined(words, " "));
  std::vector<Place> places;
  for (Words rest = all; !rest.empty();) {
    const Result<Place> place = takePlace(state, rest);
    if (!place) return failure(place.error());
    places.push_back(*place);
  }
  return places;
}

Result<Move> understandMove(const State& state, Verb verb, const std::vector<std::string>& words) {
  const std::vector<std::string> all = wordsIn(joined(words, " "));
  Words rest = all;
  Move move{.verb = verb};
  if (takesCard(verb)) {
    return understandCard(state, all).map([verb](int card) { return Move{.verb = verb, .card = card}; });
  }
  if (takesPlace(verb)) {
    const Pawn likely = verb == kShoot ? Pawn::kMilice : Pawn::kWorker;
    const Result<Place> place =
        takePlace(state, rest, verb == kPlace ? PlaceSet() : placesWith(state.pawns, likely));
    if (!place) return failure(place.error());
    move.place = *place;
  }
  if (verb == kAct) {
    return understandAction(state, move.place, rest).map([&](const std::string& action) {
      return Move{kAct, move.place, action};
    });
  }
  if (rest.empty()) return move;
  return failure("wrong_call.name_extra",
                 R"("{0}" is one word too many after "{1}". Make one move at a time.)", rest.front(),
                 typedFormOf(move));
}

}  // namespace sleuth::maquis
