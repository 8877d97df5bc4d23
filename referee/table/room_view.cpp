#include "referee/case/terms.h"
#include "referee/report/overlap_tour.h"
#include "referee/report/tally_text.h"
#include "referee/table/parts.h"
#include "referee/table/view.h"
#include "scoring/complices/game/prompt.h"
#include "scoring/complices/kinds.h"

namespace sleuth::table {
namespace {

using namespace complices;

Message wordsOnTotal(const Verdict& verdict) {
  if (needsStart(verdict)) return message("standing.start", "Not final: say where the path began");
  if (verdict.provisional) return message("standing.foul", "Not final: there is a foul");
  if (verdict.total.lowest != verdict.total.highest)
    return message("standing.range", "Not sure: from {0} to {1}", verdict.total.lowest,
                   verdict.total.highest);
  if (verdict.balance.counted < 0)
    return message("standing.floor", "The sum is {0}, but a Room never scores below 0",
                   verdict.balance.counted);
  return verdict.close_calls.empty() ? message("standing.settled", "No close calls")
                                     : message("standing.safe", "No close call can change it");
}

// With the total that it gives, if it settles that.
Choice choiceOf(const LaidCase& laid, const Message& title, const std::string& name,
                const std::string& value) {
  const Action action{.verb = Verb::kChoose, .name = name, .value = value, .about = laid.number};
  const Result<Case> tried = applied(*laid.source, action);
  const bool known = tried && !tried->current.verdict.provisional;
  return {value,
          known ? message("foul.option", "{0}: {1}", title, tried->current.verdict.total.counted) : title,
          action, toggled(tried && tried->current.rulings.choices == laid.source->current.rulings.choices)};
}

Group startsOn(const LaidCase& laid, Sheet sheet) {
  const BoardMap& map = sheetOf(*laid.source, sheet).map;
  const std::vector<const Feature*> ends = featuresOfKind(map, endKindOf(map));
  PointMm middle;
  for (const Feature* end : ends)
    middle = middle + anchorOf(end->shape) * (1.0 / static_cast<double>(ends.size()));
  Group group{"start", sheet == Sheet::kRoom
                           ? message("foul.ask_start", "Where did the path begin?")
                           : message("foul.ask_start.asteroid", "Where did it begin on the Asteroid?")};
  for (const Feature* end : ends) {
    group.choices.push_back(choiceOf(laid, startLabel(sideOf(anchorOf(end->shape) - middle)), "start",
                                     (sheet == Sheet::kRoom ? "" : "asteroid:") + end->id));
  }
  return group;
}

std::vector<Group> questionsOn(const LaidCase& laid) {
  const Verdict& verdict = laid.source->current.verdict;
  const bool has_foul = std::ranges::any_of(verdict.events, [](const JudgedEvent& event) {
    return !isOverlap(event.kind) && event.counts && !event.excused_by;
  });
  if (!has_foul && !verdict.provisional && verdict.stops.empty()) return {};
  Group prices{"fouls", message("foul.ask", "A foul! What does it cost?")};
  for (const auto& [price, title] :
       {std::pair(FoulChoice::kForgive, message("game.forgive", "Forgive it")),
        std::pair(FoulChoice::kStop, message("game.stop", "Stop the path there")),
        std::pair(FoulChoice::kScoreNothing, message("game.score_nothing", "Score nothing"))})
    prices.choices.push_back(choiceOf(laid, title, "fouls", std::string(nameOf(price))));
  std::vector groups{prices};
  for (const auto& [sheet, foul] : {std::pair(Sheet::kRoom, &StopReading::foul_id),
                                    std::pair(Sheet::kAsteroid, &StopReading::asteroid_foul_id)}) {
    if (std::ranges::count(verdict.stops, std::string(), foul) < std::ssize(verdict.stops))
      groups.push_back(startsOn(laid, sheet));
  }
  for (Group& group : groups) {
    if (verdict.provisional && std::ranges::count(group.choices, Choice::Kind::kOn, &Choice::kind) == 0)
      group.tone = Tone::kWarning;
  }
  return groups;
}

std::vector<Group> cardsOn(const LaidCase& laid) {
  const Cards& held = laid.source->current.cards;
  const auto card = [&](const Message& title, std::string_view name, bool on) {
    return Choice{
        std::string(name),
        title,
        {.verb = Verb::kCard, .name = std::string(name), .value = switched(!on), .about = laid.number},
        toggled(on)};
  };
  Group police{"police", message("score.police", "Police card, and the hourglass")};
  Group treasures{"treasures", message("score.treasures", "Treasure cards that you hold")};
  for (const PoliceCard each : kPoliceCards)
    police.choices.push_back(card(titleOf(each), nameOf(each), held.police == each));
  police.choices.push_back(card(message("score.late", "Out of time"), "late", held.late));
  for (const TreasureCard each : kTreasureCards)
    treasures.choices.push_back(card(titleOf(each), nameOf(each), held.treasures.contains(each)));
  if (!dieWasRolled(laid.source->current.verdict)) return {police, treasures};
  return {police,
          treasures,
          {.id = "die",
           .choices = {card(message("score.rolled", "The last roll paid a coin"), "rolled",
                            held.rolled_coins != 0)}}};
}

bool isCall(const Matter& matter) {
  return matter.close_call || (matter.finding.doubt && matter.finding.ruling);
}

// Unlike mattersOf, this does not change as rulings are given, so nothing moves under a finger.
std::vector<Matter> docketOf(const Case& source) {
  std::map<std::string, size_t> first_order;
  for (const Matter& matter : mattersOf(source.given.verdict))
    first_order.emplace(matter.name, first_order.size());
  std::vector<Matter> matters = mattersOf(source.current.verdict);
  std::ranges::sort(matters, {}, [&](const Matter& matter) {
    const auto place = first_order.find(matter.name);
    return std::tuple(!isCall(matter), place == first_order.end() ? first_order.size() : place->second,
                      matter.name);
  });
  return matters;
}

Dispute disputeOn(const Matter& matter, std::uint64_t about) {
  const std::optional<Ruling>& ruling = matter.finding.ruling;
  const std::string note = ruling ? ruling->note : "";
  Dispute dispute{.name = matter.name,
                  .asks = matter.asks,
                  .standing = standingText(matter),
                  .is_call = isCall(matter),
                  .decides = matter.close_call && matter.changes_total,
                  .annotate = Action{Verb::kNote, matter.name, {}, note, about},
                  .title = matter.title};
  for (const bool answer : {true, false}) {
    dispute.answers.push_back({answer ? "yes" : "no",
                               answerText(matter, answer),
                               {Verb::kRule, matter.name, switched(answer), note, about},
                               toggled(ruling && ruling->answer == answer)});
  }
  if (ruling) dispute.withdraw = {.verb = Verb::kWithdraw, .name = matter.name, .about = about};
  return dispute;
}

}  // namespace

Standing standingOf(const Case& source) {
  const Verdict& verdict = source.current.verdict;
  const bool sure = !verdict.provisional && verdict.total.lowest == verdict.total.highest;
  const auto hides = [&](Sheet sheet) {
    return !notesOnHidden(observationOf(source.current, sheet), verdict, sheet).empty();
  };
  Standing standing{wordsOnTotal(verdict), sure ? Tone::kGood : Tone::kWarning};
  if (hides(Sheet::kRoom) || (source.asteroid && hides(Sheet::kAsteroid)))
    standing.notes = {
        message("score.hidden", "I could not see inside the dashed outline. Adding a photo may settle it.")};
  return standing;
}

Action layingCloudBox(const RoomView& room, const std::optional<CardPlace>& place) {
  return {.verb = Verb::kChoose,
          .name = "cloud_box",
          .value = place ? typedFormOf(*place) : "best",
          .about = room.laid.number};
}

Group cloudBoxOn(const RoomView& room, Sheet sheet) {
  constexpr double kTurnDegrees = 15;
  const Case& source = *room.laid.source;
  if (!source.current.cards.treasures.contains(TreasureCard::kCloudBox)) return {};
  Group group{.id = "cloud",
              .choices = {{"cloud.best", message("cloud.best", "Best place"), layingCloudBox(room, {}),
                           toggled(!source.current.rulings.choices.cloud_box)}}};
  const std::optional<CloudBox>& box = source.current.verdict.cloud_box;
  if (box && box->place.sheet == sheet) {
    const CardPlace turned{box->place.center, std::remainder(box->place.angle_degrees + kTurnDegrees, 360),
                           sheet};
    group.lines = {message("cloud.hint", "Drag the Cloud Box, or turn it by its knob.")};
    group.choices.push_back({"cloud.turn", message("cloud.turn", "Turn"), layingCloudBox(room, turned)});
  } else {
    const SizeMm size = sheetOf(source, sheet).map.size;
    group.choices.push_back({"cloud.here", message("cloud.here", "Lay it here"),
                             layingCloudBox(room, {{{size.width / 2, size.height / 2}, 0, sheet}})});
  }
  return group;
}

Group additionsAt(const RoomView& room, Sheet sheet, PointMm place) {
  const auto add = [&](const char* event, const Message& title) {
    return Choice{event,
                  title,
                  {Verb::kAdd, event, typedFormOf({.center = place, .sheet = sheet}), {}, room.laid.number}};
  };
  return {"missed",
          message("referee.ask.missed", "Did Sleuth miss something?"),
          {},
          {add("overlap", message("referee.add.overlap", "Add an overlap")),
           add("wall_pass", message("referee.add.wall_pass", "Add a wall pass")),
           add("lift", message("referee.add.lift", "Add a lift"))}};
}

std::optional<RoomView> roomViewOf(const RoomState& state) {
  const LaidCase& laid = state.cases[state.shown];
  if (!laid.source) return std::nullopt;
  RoomView view{.laid = laid,
                .standing = standingOf(*laid.source),
                .questions = questionsOn(laid),
                .cards = cardsOn(laid),
                .cards_fixed = state.shown != kAlone,
                .lacks_asteroid = leadsToAsteroid(laid.source->room.map) && !laid.source->asteroid,
                .matters = docketOf(*laid.source)};
  if (Group books = booksOf(state); !books.id.empty()) view.books = std::move(books);
  for (const Matter& matter : view.matters) view.disputes.push_back(disputeOn(matter, laid.number));
  const std::vector<TourStop> tour = overlapTourOf(view.matters);
  const auto name_at = [&](size_t stop) { return view.matters[tour[stop % tour.size()].matter].name; };
  for (size_t i = 0; i < tour.size(); ++i) {
    Dispute& dispute = view.disputes[tour[i].matter];
    dispute.title = tour[i].title;
    dispute.before = name_at(i + tour.size() - 1);
    dispute.next = name_at(i + 1);
  }
  if (!tour.empty()) view.first_overlap = name_at(0);
  view.tour = message("tour.begin", "Go through {0} {0|overlap|overlaps}", tour.size());
  return view;
}

}  // namespace sleuth::table
