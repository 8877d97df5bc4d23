#include "referee/case/case_actions.h"

#include <charconv>

#include "referee/case/terms.h"
#include "referee/table/parts.h"
#include "scoring/complices/matters.h"

// Cards, choices and rulings, as a face sends them.
namespace sleuth::table {
namespace {

using namespace complices;

Result<Case> withCard(const Case& before, const std::string& name, bool on) {
  Cards cards = before.current.cards;
  if (name == "late") {
    cards.late = on;
  } else if (name == "rolled") {
    cards.rolled_coins = on ? 1 : 0;
  } else if (const auto police = policeCardNamed(name)) {
    if (on || cards.police == *police) cards.police = on ? std::optional(*police) : std::nullopt;
  } else if (const auto treasure = treasureCardNamed(name)) {
    cards.treasures.erase(*treasure);
    if (on) cards.treasures.insert(*treasure);
  } else {
    return unknownAction();
  }
  return setCards(before, cards);
}

Result<Case> withChoice(const Case& before, const std::string& name, const std::string& value) {
  ScoreOptions typed;
  if (name == "fouls")
    typed.fouls = value;
  else if (name == "start")
    typed.started_at = {value};
  else if (name == "cloud_box")
    typed.cloud_box = value;
  else
    return unknownAction();
  return termsOf(typed, {.choices = before.current.rulings.choices}).and_then([&](const Terms& terms) {
    return setChoices(before, terms.choices);
  });
}

Result<Case> withAddedEvent(const Case& before, const Action& action) {
  constexpr std::array kEvents{std::pair("overlap", Question::kOverlap),
                               std::pair("wall_pass", Question::kWallPass),
                               std::pair("lift", Question::kLift)};
  const auto event =
      std::ranges::find(kEvents, action.name, [](const auto& each) { return std::string(each.first); });
  if (event == kEvents.end()) return unknownAction();
  return cardPlaceFrom(action.value).and_then([&](const CardPlace& place) {
    return rule(before, {.question = event->second,
                         .answer = true,
                         .note = action.note,
                         .at = place.center,
                         .sheet = place.sheet});
  });
}

Result<Case> withRuling(const Case& before, const Matter& matter, const Action& action) {
  const std::optional<Ruling>& standing = matter.finding.ruling;
  if (action.verb == Verb::kWithdraw) return withdraw(before, rulingOn(matter, false));
  if (action.verb == Verb::kNote) return annotate(before, rulingOn(matter, false), action.note);
  const bool answer = action.value == switched(true);
  if (standing && standing->answer == answer) return annotate(before, *standing, action.note);
  return rule(before, rulingOn(matter, answer, action.note));
}

}  // namespace

Result<void> checkAbout(const Action& action, std::uint64_t number) {
  return action.about == number ? Result<void>() : stale();
}

tl::unexpected<Message> stale() {
  return failure("stale_case", "This has changed in the meantime. Look at it, and try again.");
}

tl::unexpected<Message> unknownAction() {
  return failure("bad_call.action", "Sleuth does not know what the page asked for. Load the page again.");
}

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines(1);
  for (const char letter : text) {
    if (letter == '\n')
      lines.emplace_back();
    else
      lines.back() += letter;
  }
  return lines;
}

std::optional<int> numberIn(std::string_view text, int most) {
  int number = -1;
  const bool whole =
      std::from_chars(text.data(), text.data() + text.size(), number).ptr == text.data() + text.size();
  return whole && number >= 0 && number <= most ? std::optional(number) : std::nullopt;
}

Result<Case> applied(const Case& before, const Action& action) {
  if (action.verb == Verb::kCard) return withCard(before, action.name, action.value == switched(true));
  if (action.verb == Verb::kChoose) return withChoice(before, action.name, action.value);
  if (action.verb == Verb::kAdd) return withAddedEvent(before, action);
  return matterNamed(before.current.verdict, action.name).and_then([&](const Matter& matter) {
    return withRuling(before, matter, action);
  });
}

}  // namespace sleuth::table
