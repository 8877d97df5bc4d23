#include "referee/case/case_actions.h"

#include "referee/case/corrections.h"
#include "referee/report/terms_text.h"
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
      adds ? message("case.added", "Ruled that {0} happened, which Sleuth did not find", matter.name)
           : message("case.ruled", "Ruled on {0}: {1}", matter.name, answerText(matter, ruling.answer));
  return after;
}

Result<Case> withdraw(const Case& before, const Ruling& about, const std::string& note) {
  if (const Result<void> fits = checkNote(note); !fits) return failure(fits.error());
  const std::optional<Matter> matter = complices::matterOf(before.current.verdict, about);
  if (!matter || !matter->finding.ruling) {
    return failure("bad_ruling.none", "There is no ruling on {0} to withdraw.",
                   matter ? matter->name : about.id);
  }
  const bool removes_event = complices::isAboutEvent(about.question) &&
                             about.question != Question::kCoinToCoin && complices::isAddedEvent(about.id);
  Case after = before;
  std::erase_if(after.current.rulings.given, [&](const Ruling& ruling) {
    return isOnSame(ruling, about) || (removes_event && ruling.question == Question::kCoinToCoin &&
                                       ruling.id == about.id && ruling.sheet == about.sheet);
  });
  return corrected(std::move(after), {message("case.withdrew", "Withdrew the ruling on {0}", matter->name)},
                   note);
}

}  // namespace sleuth
