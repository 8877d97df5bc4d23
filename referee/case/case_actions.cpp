#include "referee/case/case_actions.h"

#include "boardmap/names.h"
#include "referee/case/corrections.h"
#include "referee/case/terms_text.h"
#include "scoring/complices/findings.h"
#include "scoring/complices/matters.h"

// The actions that need no photo. The others are in case_photos.cpp.
namespace sleuth {
namespace {

using complices::Matter;
using complices::Question;
using complices::Ruling;

constexpr size_t kMaxNoteBytes = 4000;

Result<void> checkNote(const std::string& note) {
  if (note.size() <= kMaxNoteBytes) return {};
  return failure("bad_ruling.long_note", "The note is too long. Keep it under {0} letters.", kMaxNoteBytes);
}

bool isOnSame(const Ruling& a, const Ruling& b) {
  const bool has_id = a.question != Question::kExited && a.question != Question::kEndedOnCoin;
  return a.question == b.question && a.sheet == b.sheet && (!has_id || a.id == b.id);
}

}  // namespace

complices::Choices withAgreed(complices::Choices chosen, const complices::Choices& agreed) {
  if (chosen.fouls == complices::FoulChoice::kUndecided) chosen.fouls = agreed.fouls;
  if (chosen.close_calls == complices::CloseCallChoice::kAsMeasured) chosen.close_calls = agreed.close_calls;
  chosen.card_size = agreed.card_size;
  return chosen;
}

Result<Case> setCards(const Case& before, const complices::Cards& cards) {
  if (cards == before.current.cards) return before;
  Case after = before;
  after.current.cards = cards;
  return corrected(std::move(after), {message("case.cards", "Changed the cards to: {0}", cardsText(cards))});
}

Result<Case> setChoices(const Case& before, const complices::Choices& choices) {
  if (choices == before.current.rulings.choices) return before;
  Case after = before;
  after.current.rulings.choices = choices;
  const complices::Choices& old = before.current.rulings.choices;
  std::vector<Message> lines = changesOfChoices(old, choices);
  const auto is_on_card = [](const Ruling& ruling) { return ruling.question == Question::kUnderCard; };
  if ((old.cloud_box != choices.cloud_box || old.card_size != choices.card_size) &&
      std::erase_if(after.current.rulings.given, is_on_card) > 0) {
    lines.push_back(
        message("case.card_moved", "Withdrew the rulings on the Cloud Box's edge, which has moved"));
  }
  return corrected(std::move(after), lines);
}

Result<Case> rule(const Case& before, Ruling ruling) {
  if (const Result<void> fits = checkNote(ruling.note); !fits) return failure(fits.error());
  const bool adds = ruling.id.empty() && complices::isAboutEvent(ruling.question);
  if (adds) ruling.id = complices::nextAddedId(before.current.verdict, ruling.question, ruling.sheet);
  Case changed = before;
  changed.current.rulings.given.push_back(ruling);
  Result<Case> after = corrected(std::move(changed), {Message()}, ruling.note);
  if (!after) return after;
  const Matter matter = complices::matterOf(after->current.verdict, ruling).value();
  after->corrections.back().what =
      adds ? message("case.added", "Ruled that {0} happened, which Sleuth did not find", matter.title)
           : message("case.ruled", "Ruled on {0}: {1}", matter.title, answerText(matter, ruling.answer));
  return after;
}

Result<Case> annotate(const Case& before, const Ruling& about, const std::string& note) {
  const std::optional<Matter> matter = complices::matterOf(before.current.verdict, about);
  if (!matter || !matter->finding.ruling)
    return failure("bad_ruling.no_ruling", "Rule on it first. The note is kept with the ruling.");
  Ruling ruling = *matter->finding.ruling;
  if (ruling.note == note) return before;
  // A note that is typed just after its ruling is part of it, and no second line on the record.
  Case earlier = before;
  if (before.current.rulings.given.back() == ruling && !before.corrections.empty() &&
      before.corrections.back().what.code == "case.ruled") {
    earlier.current.rulings.given.pop_back();
    earlier.corrections.pop_back();
  }
  ruling.note = note;
  return rule(earlier, ruling);
}

Result<Case> retaken(const Case& before, Case fresh) {
  const auto has_photo = [&](const PictureBytes& picture) {
    return std::ranges::any_of(picturesOf(before), [&](const PictureBytes& old) { return *old == *picture; });
  };
  const complices::Choices choices =
      withAgreed(before.current.rulings.choices, fresh.current.rulings.choices);
  if (before.room.map == fresh.room.map && std::ranges::all_of(picturesOf(fresh), has_photo))
    return setChoices(before, choices);
  if (!fresh.asteroid && complices::leadsToAsteroid(fresh.room.map)) {
    fresh.asteroid = before.asteroid;
    fresh.current.asteroid = before.current.asteroid;
  }
  fresh.current.cards = before.current.cards;
  Result<Case> kept = corrected(std::move(fresh), {});
  if (!kept) return kept;
  kept = setChoices(*kept, choices).value_or(*kept);
  kept->given = kept->current;
  kept->corrections.clear();
  std::vector<Ruling> rulings = before.current.rulings.given;
  std::vector<Message> lines =
      carryRulings(before.current.observation, kept->current.observation, complices::Sheet::kRoom, rulings);
  if (before.asteroid && kept->asteroid) {
    std::ranges::copy(
        carryRulings(*before.current.asteroid, *kept->current.asteroid, complices::Sheet::kAsteroid, rulings),
        std::back_inserter(lines));
  }
  for (const Ruling& ruling : rulings) {
    if (Result<Case> ruled = rule(*kept, ruling))
      kept = std::move(ruled);
    else
      lines.push_back(message("case.ruling_lapsed",
                              "Withdrew the ruling on {0}: the photos together show nothing there",
                              complices::matterOf(before.current.verdict, ruling).value_or(Matter()).title));
  }
  return corrected(std::move(*kept), lines);
}

Result<Case> withdraw(const Case& before, const Ruling& about, const std::string& note) {
  if (const Result<void> fits = checkNote(note); !fits) return failure(fits.error());
  const std::optional<Matter> matter = complices::matterOf(before.current.verdict, about);
  if (!matter || !matter->finding.ruling) {
    return failure("bad_ruling.none", "There is no ruling on {0} to withdraw.",
                   matter ? matter->title : asArgument(about.id));
  }
  const bool removes_event = complices::isAboutEvent(about.question) &&
                             about.question != Question::kCoinToCoin && complices::isAddedEvent(about.id);
  Case after = before;
  std::erase_if(after.current.rulings.given, [&](const Ruling& ruling) {
    return isOnSame(ruling, about) || (removes_event && ruling.question == Question::kCoinToCoin &&
                                       ruling.id == about.id && ruling.sheet == about.sheet);
  });
  return corrected(std::move(after), {message("case.withdrew", "Withdrew the ruling on {0}", matter->title)},
                   note);
}

}  // namespace sleuth
