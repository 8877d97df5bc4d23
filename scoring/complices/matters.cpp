#include "scoring/complices/matters.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

#include "boardmap/names.h"
#include "scoring/complices/findings.h"
#include "scoring/complices/titles.h"

namespace sleuth::complices {
namespace {

Message gapText(Measurement gap) {
  return gap.value_mm > 0
             ? message("matter.gap.clear", "{0} mm clear, give or take {1}", gap.value_mm, gap.uncertainty_mm)
             : message("matter.gap.onto", "{0} mm onto it, give or take {1}", std::abs(gap.value_mm),
                       gap.uncertainty_mm);
}

Message eventMeasurement(EventKind kind, Measurement gap) {
  if (kind == EventKind::kLift)
    return message("matter.gap.break", "a break of {0} mm, give or take {1}", gap.value_mm,
                   gap.uncertainty_mm);
  if (kind == EventKind::kWallPass && gap.value_mm <= 0) {
    return message("matter.gap.deep", "{0} mm deep, give or take {1}", std::abs(gap.value_mm),
                   gap.uncertainty_mm);
  }
  return gapText(gap);
}

Matter contactMatter(const JudgedContact& contact, const Title& title) {
  return {.name = contact.id,
          .id = contact.id,
          .sheet = contact.sheet,
          .asks = message("matter.contact", "Did the path touch {0}?", title.words),
          .yes = message("matter.contact.yes", "touched"),
          .no = message("matter.contact.no", "not touched"),
          .finding = contact.touched,
          .measurement = gapText(contact.gap),
          .places = {contact.touched.ruling ? contact.touched.ruling->at.value_or(contact.at) : contact.at},
          .title = title.words,
          .number = title.number};
}

Matter underCardMatter(const JudgedContact& laser, const Title& title) {
  Matter matter = contactMatter(laser, title);
  matter.title = message("name.under_card", "{0} under the Cloud Box", title.words);
  matter.name += ":cloud-box";
  matter.question = Question::kUnderCard;
  matter.asks = message("matter.under_card", "Is {0} touched only under the Cloud Box?", title.words);
  matter.yes = message("matter.under_card.yes", "under the Cloud Box");
  matter.no = message("matter.under_card.no", "not all under the Cloud Box");
  matter.finding = laser.under_card.value();
  matter.measurement.reset();
  return matter;
}

Message overlapText(const JudgedEvent& event) {
  if (!event.gap) return message("matter.overlap.yes", "an overlap");
  if (event.kind == EventKind::kBrush) return message("matter.overlap.brush", "a brush");
  if (event.kind == EventKind::kRetrace) return message("matter.overlap.retrace", "a retrace");
  return message("matter.overlap.crossing", "a crossing");
}

Matter eventMatter(const JudgedEvent& event) {
  const Title title = eventTitle(event.id);
  Matter matter{.name = event.id,
                .question = questionAbout(event.kind),
                .id = event.id,
                .sheet = event.sheet,
                .title = title.words,
                .number = title.number};
  if (isOverlap(event.kind)) {
    matter.asks = message("matter.overlap", "Did the pen run into its own line at {0}?", title.words);
    matter.yes = overlapText(event);
    matter.no = message("matter.overlap.no", "no overlap");
  } else if (event.kind == EventKind::kLift) {
    matter.asks = message("matter.lift", "Was the marker lifted at {0}?", title.words);
    matter.yes = message("matter.lift.yes", "lifted");
    matter.no = message("matter.lift.no", "not lifted");
  } else {
    matter.asks = message("matter.wall_pass", "Did the pen go through a wall or object at {0}?", title.words);
    matter.yes = message("matter.wall_pass.yes", "went through");
    matter.no = message("matter.wall_pass.no", "did not go through");
  }
  matter.finding = event.happened;
  // What may have happened unseen has no gap to tell.
  if (event.gap && event.gap->value_mm != 0) matter.measurement = eventMeasurement(event.kind, *event.gap);
  if (event.at) matter.places.push_back(*event.at);
  if (event.to && !isOverlap(event.kind)) matter.places.push_back(*event.to);
  return matter;
}

Matter coinToCoinMatter(const JudgedEvent& lift) {
  Matter matter = eventMatter(lift);
  matter.name += ":coins";
  matter.question = Question::kCoinToCoin;
  matter.asks = message("matter.coin_to_coin", "Did {0} go from a coin to a coin?", matter.title);
  matter.title = message("name.coin_to_coin", "the ends of {0}", matter.title);
  matter.yes = message("matter.coin_to_coin.yes", "from coin to coin");
  matter.no = message("matter.coin_to_coin.no", "not from coin to coin");
  matter.finding = lift.coin_to_coin;
  matter.measurement.reset();
  return matter;
}

std::vector<PointMm> endsOf(const std::vector<Polyline>& path) {
  if (path.empty() || path.front().empty() || path.back().empty()) return {};
  return {path.front().front(), path.back().back()};
}

Matter exitMatter(const Finding& exited, std::vector<PointMm> ends, bool of_asteroid) {
  return {.name = "exit",
          .question = Question::kExited,
          .asks = of_asteroid ? message("matter.exit.asteroid", "Does the path join the two Jet packs?")
                              : message("matter.exit", "Does the path join the two Footprints?"),
          .yes = message("matter.exit.yes", "exited"),
          .no = message("matter.exit.no", "not exited"),
          .finding = exited,
          .places = std::move(ends),
          .title = message("name.exit", "the exit")};
}

Matter looseEndMatter(const Verdict& verdict, const JudgedEvent& event) {
  std::vector<PointMm> ends =
      endsOf(event.sheet == Sheet::kRoom ? verdict.path : verdict.asteroid.value().path);
  // An exit is flagged at its last place.
  if (!ends.empty() && ends.front() == event.at) std::ranges::reverse(ends);
  Matter matter = exitMatter(opposite(event.happened), std::move(ends), true);
  matter.sheet = event.sheet;
  return matter;
}

void addExitMatters(const Verdict& verdict, std::vector<Matter>& matters) {
  const std::vector<PointMm> ends = endsOf(verdict.path);
  if (!verdict.asteroid_alone || std::ranges::none_of(verdict.events, isLooseEnd))
    matters.push_back(exitMatter(verdict.exited, ends, verdict.asteroid_alone));
  if (!verdict.cards.treasures.contains(TreasureCard::kSkeletonKey) && !verdict.ended_on_coin.ruling) return;
  matters.push_back({.name = "exit:coin",
                     .question = Question::kEndedOnCoin,
                     .asks = message("matter.on_coin", "Does the path end on a coin?"),
                     .yes = message("matter.on_coin.yes", "ends on a coin"),
                     .no = message("matter.on_coin.no", "does not end on a coin"),
                     .finding = verdict.ended_on_coin,
                     .places = ends,
                     .title = message("name.path_end", "the path's end")});
}

template <typename Asked>
bool isAbout(const Matter& matter, const Asked& asked) {
  return matter.question == asked.question && matter.sheet == asked.sheet &&
         (matter.id.empty() || matter.id == asked.id);
}

}  // namespace

std::vector<Matter> mattersOf(const Verdict& verdict) {
  std::vector<Matter> matters;
  const std::vector<Title> titles = contactTitles(verdict);
  std::ranges::transform(verdict.contacts, titles, std::back_inserter(matters), contactMatter);
  for (size_t i = 0; i < titles.size(); ++i) {
    const JudgedContact& laser = verdict.contacts[i];
    if (laser.under_card && (verdict.cloud_box || laser.under_card->ruling))
      matters.push_back(underCardMatter(laser, titles[i]));
  }
  addExitMatters(verdict, matters);
  const bool has_shoes = verdict.cards.treasures.contains(TreasureCard::kSpringShoes);
  for (const JudgedEvent& event : verdict.events) {
    if (isLooseEnd(event)) {
      matters.push_back(looseEndMatter(verdict, event));
      continue;
    }
    matters.push_back(eventMatter(event));
    if (event.kind == EventKind::kLift && (has_shoes || event.coin_to_coin.ruling))
      matters.push_back(coinToCoinMatter(event));
  }
  const auto& calls = verdict.close_calls;
  const auto call_of = [&](const Matter& matter) {
    return std::ranges::find_if(calls, [&](const CloseCall& call) { return isAbout(matter, call); });
  };
  std::set<std::string> names;
  for (Matter& matter : matters) {
    if (matter.sheet == Sheet::kAsteroid) {
      matter.name = "asteroid:" + matter.name;
      matter.asks = message("matter.on_asteroid", "On the Asteroid: {0}", matter.asks);
      matter.title = message("name.on_asteroid", "{0} on the Asteroid", matter.title);
    }
    // A map may call a feature anything, even "exit".
    while (!names.insert(matter.name).second) matter.name += '+';
    matter.title = named(matter.title, matter.name);
    const auto call = call_of(matter);
    matter.close_call = call != calls.end();
    matter.changes_total = matter.close_call && call->changes_total;
  }
  std::ranges::stable_sort(matters, {}, [&](const Matter& matter) {
    return std::pair(matter.close_call ? call_of(matter) : calls.end(), !matter.finding.ruling);
  });
  return matters;
}

Result<Matter> matterNamed(const Verdict& verdict, std::string_view name) {
  const std::vector<Matter> matters = mattersOf(verdict);
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  auto found = std::ranges::find(matters, name, &Matter::name);
  if (found == matters.end()) {
    found = std::ranges::find_if(matters, [&](const Matter& matter) {
      return std::ranges::equal(matter.name, name, {}, lower, lower);
    });
  }
  if (found != matters.end()) return *found;
  std::string names;
  for (const Matter& matter : matters) names += (names.empty() ? "" : ", ") + matter.name;
  return failure("bad_ruling.name", "Nothing here is called \"{0}\". Choose one of: {1}.", name, names);
}

std::optional<Matter> matterOf(const Verdict& verdict, const Ruling& ruling) {
  for (Matter& matter : mattersOf(verdict)) {
    if (isAbout(matter, ruling)) return std::move(matter);
  }
  return std::nullopt;
}

std::string_view nameOf(EventKind kind) {
  constexpr std::array<std::string_view, 5> kNames{"crossing", "brush", "retrace", "wall_pass", "lift"};
  return kNames.at(static_cast<size_t>(kind));
}

}  // namespace sleuth::complices
