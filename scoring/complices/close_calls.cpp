#include "scoring/complices/close_calls.h"

#include <algorithm>
#include <map>
#include <string>

#include "scoring/complices/prices.h"

namespace sleuth::complices {
namespace {

using Answers = std::vector<std::pair<const Finding*, bool>>;

std::optional<bool> answerIn(const Answers& answers, const Finding& finding) {
  const auto found = std::ranges::find(answers, &finding, &Answers::value_type::first);
  return found == answers.end() ? std::nullopt : std::optional(found->second);
}

// Answers each open finding as in `answers`, or else as the players would wish, or would not.
Verdict leaning(const Verdict& facts, bool in_favor, const Answers& answers = {}) {
  Verdict verdict = facts;
  const auto lean = [&](const Finding& fact, Finding& finding, bool wished) {
    if (isOpen(fact)) finding.answer = answerIn(answers, fact).value_or(wished == in_favor);
  };
  for (size_t i = 0; i < facts.contacts.size(); ++i) {
    lean(facts.contacts[i].touched, verdict.contacts[i].touched, facts.contacts[i].kind != kinds::kLaser);
    if (const auto& under_card = facts.contacts[i].under_card)
      lean(*under_card, *verdict.contacts[i].under_card, true);
  }
  for (size_t i = 0; i < facts.events.size(); ++i) {
    lean(facts.events[i].happened, verdict.events[i].happened, false);
    lean(facts.events[i].coin_to_coin, verdict.events[i].coin_to_coin, true);
  }
  lean(facts.exited, verdict.exited, true);
  lean(facts.ended_on_coin, verdict.ended_on_coin, true);
  return verdict;
}

auto lasersPaidFor(const Verdict& verdict) {
  return std::ranges::count_if(verdict.contacts, [](const JudgedContact& contact) {
    return contact.kind == kinds::kLaser && contact.counts && !contact.forgiven;
  });
}

// Stopping at a foul or reaching the Asteroid can help or harm, so those findings are tried both ways. On any
// one course the rest pull one way each, and two counts give the range.
class Explorer {
 public:
  Explorer(const Verdict& facts, const Timeline& timeline) : facts_(&facts), timeline_(&timeline) {}

  Prospects explore() && {
    branch();
    return std::move(prospects_);
  }

 private:
  struct Range {
    int lowest = 0;
    int highest = 0;
  };
  struct Outcomes {
    Range range;
    std::optional<Course> only_course;
  };

  Outcomes branch() {
    const FoulChoice fouls = facts_->choices.fouls;
    const bool fouls_cost = fouls == FoulChoice::kStop || fouls == FoulChoice::kScoreNothing;
    const Finding* unasked = nullptr;
    const Walk walked = walk(*facts_, *timeline_, [&](const Finding& finding) {
      if (!isOpen(finding) || (!fouls_cost && !isOfContact(finding))) return finding.answer;
      const std::optional<bool> assumed = answerIn(assumed_, finding);
      if (!assumed && unasked == nullptr) unasked = &finding;
      return assumed.value_or(finding.answer);
    });
    if (unasked == nullptr) return {leaf(walked.course), walked.course};

    // Of equal outcomes the first is kept, so it is the one that the players agreed on.
    const bool first = answerTriedFirst(*unasked);
    assumed_.emplace_back(unasked, first);
    const Outcomes a = branch();
    assumed_.back().second = !first;
    const Outcomes b = branch();
    assumed_.pop_back();
    const Range range{std::min(a.range.lowest, b.range.lowest), std::max(a.range.highest, b.range.highest)};
    if (a.only_course && a.only_course == b.only_course) return a;
    if (range.highest > std::max(0, range.lowest)) prospects_.change_total.insert(unasked);
    return {range};
  }

  [[nodiscard]] bool isOfContact(const Finding& finding) const {
    return std::ranges::any_of(facts_->contacts,
                               [&](const auto& contact) { return &contact.touched == &finding; });
  }

  [[nodiscard]] bool answerTriedFirst(const Finding& finding) const {
    const bool is_foul =
        std::ranges::any_of(facts_->events, [&](const auto& event) { return &event.happened == &finding; });
    return is_foul == (facts_->choices.close_calls == CloseCallChoice::kAgainst);
  }

  Range leaf(const Course& course) {
    const bool first = ranges_.empty();
    const auto [known, is_new] = ranges_.try_emplace(course);
    Range& range = known->second;
    if (!is_new) return range;
    Verdict worst = leaning(*facts_, false);
    Verdict best = leaning(*facts_, true);
    count(worst, *timeline_, course, false);
    count(best, *timeline_, course, false);
    range = {worst.balance.counted, best.balance.counted};
    if (first || range.lowest < prospects_.worst.balance) prospects_.worst = {range.lowest, assumed_};
    if (first || range.highest > prospects_.best.balance) prospects_.best = {range.highest, assumed_};
    // Where even the best case ticks no space, no ruling changes the total.
    if (range.highest > 0) noteWhatMatters(worst, best);
    return range;
  }

  void noteWhatMatters(const Verdict& worst, const Verdict& best) {
    const auto note = [&](const Finding& finding, bool matters) {
      if (matters && isOpen(finding)) prospects_.change_total.insert(&finding);
    };
    const bool lasers_matter = lasersPaidFor(worst) != lasersPaidFor(best);
    for (size_t i = 0; i < facts_->contacts.size(); ++i) {
      const JudgedContact& contact = facts_->contacts[i];
      // A card that is free to move might forgive another laser instead of this one.
      const bool always_forgiven = worst.contacts[i].forgiven && facts_->choices.cloud_box;
      if (contact.kind == kinds::kCoin) note(contact.touched, best.contacts[i].counts);
      if (contact.kind == kinds::kSlotMachine)
        note(contact.touched,
             best.contacts[i].counts && best.cards.rolled_coins != 0 && !dieWasRolled(worst));
      if (contact.kind == kinds::kLaser)
        note(contact.touched, worst.contacts[i].counts && lasers_matter && !always_forgiven);
      if (contact.under_card) {
        // The best case may have no touch at all, and then does not show whether the card could cover it.
        note(*contact.under_card, worst.contacts[i].counts && !always_forgiven &&
                                      (best.contacts[i].forgiven || !best.contacts[i].counts));
      }
    }
    for (size_t i = 0; i < facts_->events.size(); ++i) {
      const JudgedEvent& event = facts_->events[i];
      note(event.happened,
           isOverlap(event.kind) && worst.events[i].counts && pointsForOverlap(worst.cards) != 0);
    }
    note(facts_->exited, worst.out != best.out);
    note(facts_->ended_on_coin,
         worst.out != best.out && worst.cards.treasures.contains(TreasureCard::kSkeletonKey));
  }

  const Verdict* facts_;
  const Timeline* timeline_;
  Answers assumed_;
  std::map<Course, Range> ranges_;
  Prospects prospects_;
};

std::string resultKeyOf(EventKind kind) {
  if (isOverlap(kind)) return "overlaps";
  return kind == EventKind::kLift ? "lifts" : "wall_passes";
}

}  // namespace

Prospects prospectsOf(const Verdict& facts, const Timeline& timeline) {
  return Explorer(facts, timeline).explore();
}

Verdict settled(const Verdict& facts, const Prospects& prospects, bool in_favor) {
  return leaning(facts, in_favor, (in_favor ? prospects.best : prospects.worst).answers);
}

std::vector<CloseCall> closeCallsOf(const Verdict& facts, const std::set<const Finding*>& change_total) {
  std::vector<CloseCall> calls;
  const auto add = [&](const Finding& finding, CloseCall call) {
    call.changes_total = change_total.contains(&finding);
    calls.push_back(std::move(call));
  };
  for (const JudgedContact& contact : facts.contacts) {
    if (!isOpen(contact.touched)) continue;
    add(contact.touched, {contact.id, *contact.touched.doubt, Question::kContact, contact.id, contact.at,
                          false, contact.sheet});
  }
  for (const JudgedContact& laser : facts.contacts) {
    if (!laser.under_card || !isOpen(*laser.under_card) ||
        !facts.cards.treasures.contains(TreasureCard::kCloudBox) ||
        !(laser.touched.answer || isOpen(laser.touched)))
      continue;
    add(*laser.under_card,
        {laser.id, *laser.under_card->doubt, Question::kUnderCard, laser.id, laser.at, false, laser.sheet});
  }
  // An Asteroid that is scored alone has this call as its loose end's.
  if (isOpen(facts.exited) && !facts.asteroid_alone)
    add(facts.exited, {.about = "exited", .why = *facts.exited.doubt, .question = Question::kExited});
  if (change_total.contains(&facts.ended_on_coin)) {
    add(facts.ended_on_coin,
        {.about = "exited",
         .why = message("close_call.skeleton_key", "the Skeleton Key needs an end on a coin, and {0}",
                        *facts.ended_on_coin.doubt),
         .question = Question::kEndedOnCoin});
  }
  const bool has_shoes = facts.cards.treasures.contains(TreasureCard::kSpringShoes);
  for (const JudgedEvent& event : facts.events) {
    const std::string about = resultKeyOf(event.kind);
    if (isOpen(event.happened) && isLooseEnd(event)) {
      add(event.happened,
          {"exited", *event.happened.doubt, Question::kExited, "", event.at, false, event.sheet});
    } else if (isOpen(event.happened)) {
      add(event.happened,
          {about, *event.happened.doubt, questionAbout(event.kind), event.id, event.at, false, event.sheet});
    }
    if (has_shoes && (event.happened.answer || isOpen(event.happened)) && isOpen(event.coin_to_coin)) {
      add(event.coin_to_coin,
          {about,
           message("close_call.spring_shoes", "the Spring Shoes need a coin at both ends of a lift, and {0}",
                   *event.coin_to_coin.doubt),
           Question::kCoinToCoin, event.id, event.at, false, event.sheet});
    }
  }
  std::ranges::stable_partition(calls, &CloseCall::changes_total);
  return calls;
}

}  // namespace sleuth::complices
