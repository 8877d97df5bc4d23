#include "referee/play/complices/room_case.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/case/case_actions.h"
#include "referee/case/case_file.h"
#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

// An earlier case stays, because an undone step that names it can be redone.
fs::path freshCaseFile(const ComplicesGame& game) {
  std::string stem = fmt::format("{}-room-{}", utf8Of(game.file().stem()), game.state().rooms.size());
  std::ranges::replace_if(
      stem, [](char letter) { return letter == ':' || letter == '\\'; }, '-');
  for (int attempt = 1;; ++attempt) {
    const std::string name = attempt == 1 ? stem : fmt::format("{}-{}", stem, attempt);
    fs::path file = game.file().parent_path() / pathFromUtf8(name + ".sleuth");
    if (std::error_code ignored; !fs::exists(fs::symlink_status(file, ignored))) return file;
  }
}

Result<Case> underGameTerms(const Case& room_case, const complices::GameState& state) {
  if (complices::isAsteroid(room_case.room.map)) {
    return failure("against_rules.asteroid_alone", "{0} is an Asteroid. Score its Room, and add it to that.",
                   room_case.room.map.id);
  }
  const Terms terms = termsOf(state, room_case.current.cards.late);
  complices::Choices choices = room_case.current.rulings.choices;
  if (choices.fouls == complices::FoulChoice::kUndecided) choices.fouls = terms.choices.fouls;
  if (choices.close_calls == complices::CloseCallChoice::kAsMeasured)
    choices.close_calls = terms.choices.close_calls;
  choices.card_size = terms.choices.card_size;
  return setCards(room_case, terms.cards).and_then([&](const Case& dealt) {
    return setChoices(dealt, choices);
  });
}

complices::RoomCounted eventOf(const Case& room_case) {
  const Decision& decision = room_case.current;
  std::optional<complices::PlayedSheet> asteroid;
  if (room_case.asteroid) asteroid = {&room_case.asteroid->map, &*decision.asteroid};
  return {countOf({&room_case.room.map, &decision.observation}, asteroid, decision.cards, decision.rulings)};
}

}  // namespace

Terms termsOf(const complices::GameState& state, bool late) {
  Terms terms{.cards = cardsOf(state), .choices = choicesOf(state)};
  terms.cards.late = late;
  return terms;
}

Result<void> countRoom(ComplicesGame& game, const Case& room_case) {
  const Result<Case> kept = underGameTerms(room_case, game.state());
  if (!kept) return failure(kept.error());
  complices::RoomCounted event = eventOf(*kept);
  if (const auto allowed = stepGame(game.state(), event); !allowed) return failure(allowed.error());
  // The case goes first, so that a kill in between leaves a spare case and never a step without one.
  const fs::path file = freshCaseFile(game);
  if (Result<void> saved = saveCase(file, *kept); !saved) return saved;
  event.count.case_file = utf8Of(file.filename());
  return game.step(event);
}

fs::path caseFileOf(const ComplicesGame& game, size_t room) {
  const std::optional<complices::RoomCount>& count = game.state().rooms.at(room).count;
  if (!count || count->case_file.empty()) return {};
  const fs::path file = game.file().parent_path() / pathFromUtf8(count->case_file);
  // A game from someone else must not lead to one of the user's own cases, to be shown or changed.
  std::error_code ignored;
  return fs::is_symlink(file, ignored) || fs::is_other(file, ignored) ? fs::path() : file;
}

}  // namespace sleuth
