#include "scoring/complices/close_calls.h"

#include <algorithm>
#include <string>

#include "scoring/complices/findings.h"
#include "scoring/complices/prices.h"

namespace sleuth::complices {
namespace {

bool mayBe(const Finding& finding) { return finding.answer || isOpen(finding); }
bool mustBe(const Finding& finding) { return finding.answer && !isOpen(finding); }

// Widens the range by what the opposite answer would add.
void allowOpposite(Points& balance, bool answer, int points_for_yes) {
  const int change = answer ? -points_for_yes : points_for_yes;
  (change < 0 ? balance.lowest : balance.highest) += change;
}

std::string resultKeyOf(EventKind kind) {
  if (isOverlap(kind)) return "overlaps";
  return kind == EventKind::kLift ? "lifts" : "wall_passes";
}

void addContacts(const Verdict& verdict, OpenQuestions& open) {
  for (const JudgedContact& contact : verdict.contacts) {
    if (!isOpen(contact.touched)) continue;
    const int points = pointsForTouching(contact.kind, verdict.cards);
    allowOpposite(open.balance, contact.touched.answer, points);
    open.calls.push_back(
        {contact.id, *contact.touched.doubt, Question::kContact, contact.id, contact.at, points != 0});
  }
}

// The two ways out share one penalty, so they widen the range once between them.
void addExit(const Verdict& verdict, OpenQuestions& open) {
  const Finding& exited = verdict.exited;
  const Finding& on_coin = verdict.ended_on_coin;
  const bool matters = isOut(mayBe(exited), mayBe(on_coin), verdict.cards) !=
                       isOut(mustBe(exited), mustBe(on_coin), verdict.cards);
  if (matters) allowOpposite(open.balance, !verdict.out, kNotOutPoints);
  if (isOpen(exited)) {
    open.calls.push_back(
        {.about = "exited", .why = *exited.doubt, .question = Question::kExited, .changes_total = matters});
  }
  if (isOpen(on_coin) && matters && verdict.cards.treasures.contains(TreasureCard::kSkeletonKey)) {
    open.calls.push_back({.about = "exited",
                          .why = message("close_call.skeleton_key",
                                         "the Skeleton Key needs an end on a coin, and {0}", *on_coin.doubt),
                          .question = Question::kEndedOnCoin,
                          .changes_total = true});
  }
}

void addEvents(const Verdict& verdict, OpenQuestions& open) {
  const bool has_shoes = verdict.cards.treasures.contains(TreasureCard::kSpringShoes);
  for (const JudgedEvent& event : verdict.events) {
    const std::string about = resultKeyOf(event.kind);
    if (isOpen(event.happened)) {
      const int points = isOverlap(event.kind) ? pointsForOverlap(verdict.cards) : 0;
      allowOpposite(open.balance, event.happened.answer, points);
      open.calls.push_back(
          {about, *event.happened.doubt, questionAbout(event.kind), event.id, event.at, points != 0});
    }
    if (has_shoes && mayBe(event.happened) && isOpen(event.coin_to_coin)) {
      open.calls.push_back(
          {about,
           message("close_call.spring_shoes", "the Spring Shoes need a coin at both ends of a lift, and {0}",
                   *event.coin_to_coin.doubt),
           Question::kCoinToCoin, event.id, event.at});
    }
  }
}

}  // namespace

OpenQuestions openQuestionsOf(const Verdict& verdict, int counted_balance) {
  OpenQuestions open{.balance = {counted_balance, counted_balance, counted_balance}};
  addContacts(verdict, open);
  addExit(verdict, open);
  addEvents(verdict, open);
  // Where even the best case ticks no space, no ruling changes the total.
  if (open.balance.highest <= 0) {
    for (CloseCall& call : open.calls) call.changes_total = false;
  }
  std::ranges::stable_partition(open.calls, &CloseCall::changes_total);
  return open;
}

}  // namespace sleuth::complices
