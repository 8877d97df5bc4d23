#include "referee/table/parts.h"
#include "referee/table/view.h"
#include "scoring/maquis/placement.h"
#include "scoring/maquis/town.h"
#include "scoring/maquis/words.h"

namespace sleuth::table {
namespace {

using maquis::BoardReading;
using maquis::Place;

Action actionOn(const BoardState& board, Verb verb, std::string_view name = {}, std::string_view value = {}) {
  return {.verb = verb, .name = std::string(name), .value = std::string(value), .about = board.number};
}

Dispute onDay(const BoardState& board, const BoardReading& reading) {
  Dispute dispute{
      "day", message("phone.board.ask_day", "Which day is it?"),
      reading.day ? maquis::nameOfDay(*reading.day) : message("phone.board.no_day", "No day was read")};
  for (int day = 0; day <= maquis::town().last_day_space; ++day) {
    Message title = asArgument(day);
    if (day == 0) title = message("town.start", "Start");
    if (day == maquis::town().last_day_space) title = message("town.end", "End");
    dispute.answers.push_back(
        {"day", title, actionOn(board, Verb::kDay, {}, std::to_string(day)), toggled(reading.day == day)});
  }
  if (board.rulings.day) dispute.withdraw = actionOn(board, Verb::kDay);
  return dispute;
}

Dispute onPlace(const BoardState& board, const BoardReading& reading, Place place) {
  const std::array titles{message("town.is_empty", "Empty"), message("town.is_worker", "Worker"),
                          message("town.is_milice", "Milice"), message("town.is_soldier", "Soldier")};
  const auto there = static_cast<size_t>(reading.position.pawns[place]);
  Dispute dispute{std::string(idOf(place)),
                  message("town.what_is_at", "{0}: what stands there?", nameOf(place)),
                  message("phone.board.standing", "{0}: {1}", nameOf(place), titles.at(there))};
  for (size_t pawn = 0; pawn < titles.size(); ++pawn) {
    dispute.answers.push_back({std::string(kPawnNames[pawn]), titles[pawn],
                               actionOn(board, Verb::kPawn, idOf(place), kPawnNames[pawn]),
                               toggled(pawn == there)});
  }
  if (board.rulings.pawns.contains(place)) dispute.withdraw = actionOn(board, Verb::kPawn, idOf(place));
  return dispute;
}

std::vector<Dispute> disputesOn(const BoardState& board, const BoardReading& reading) {
  BoardState unruled = board;
  unruled.rulings = {};
  const std::vector<maquis::BoardCloseCall> calls = reportOf(unruled, {}).value().reading.close_calls;
  std::vector<Dispute> disputes;
  const auto add = [&](Dispute dispute, std::optional<Place> place) {
    const auto open = std::ranges::find(reading.close_calls, place, &maquis::BoardCloseCall::place);
    dispute.decides = open != reading.close_calls.end();
    dispute.is_call = dispute.decides || std::ranges::count(calls, place, &maquis::BoardCloseCall::place) > 0;
    if (dispute.decides) {
      const auto assumed = std::ranges::find(dispute.answers, Choice::Kind::kOn, &Choice::kind);
      dispute.standing =
          assumed == dispute.answers.end()
              ? open->why
              : message("town.assumed", "{0}. Until you say, Sleuth assumes: {1}", open->why, assumed->title);
      for (Choice& answer : dispute.answers) answer.kind = Choice::Kind::kOff;
    }
    disputes.push_back(std::move(dispute));
  };
  add(onDay(board, reading), {});
  for (const Place place : maquis::kPlaces) {
    if (!isMissionCard(place) && place != Place::kSafeHouse) add(onPlace(board, reading, place), place);
  }
  return disputes;
}

std::vector<Group> settingsOf(const BoardState& board, bool compared) {
  const maquis::Circumstances& told = board.circumstances;
  Group homes{
      "town.second_home",
      message("town.second_home", "Second Safe House"),
      {},
      {{"home", compared ? message("town.as_in_game", "As in the game") : message("town.no_home", "None"),
        actionOn(board, Verb::kHome), toggled(told.extra_safe_houses.empty())}}};
  for (const Place place : maquis::kSpareRooms.list())
    homes.choices.push_back({"home", nameOf(place), actionOn(board, Verb::kHome, idOf(place)),
                             toggled(told.extra_safe_houses.has(place))});
  Group roads{
      "town.roads", message("town.roads", "Roads"), {message("town.choose_road", "Close or open one")}};
  for (const maquis::Road road : maquis::town().roads) {
    roads.choices.push_back(
        {"road",
         among(told.closed_roads, road)
             ? message("town.open_road", "Open {0} to {1}", nameOf(road.from), nameOf(road.to))
             : message("town.close_road", "Close {0} to {1}", nameOf(road.from), nameOf(road.to)),
         actionOn(board, Verb::kRoad, idOf(road.from), idOf(road.to))});
  }
  return {homes, roads};
}

// Pawns do not show which cards sent them, so where several could have, the player says which.
void offerPosition(BoardView& view, const BoardState& board) {
  const BoardReading& reading = view.report.reading;
  if (std::ranges::any_of(reading.close_calls, [](const auto& call) { return call.place.has_value(); }))
    return;
  const Message title = message("town.use_position", "Use this position");
  Group cards{"town.use_position", title, {message("town.which_cards", "Which patrol cards were drawn?")}};
  for (const maquis::Placement& placement : placementsTo(*view.game, reading.position.pawns)) {
    std::string moves;
    for (const maquis::Move& move : placement.moves) moves += (moves.empty() ? "" : "\n") + typedFormOf(move);
    Message drawn;
    for (const int number : placement.cards) {
      const auto& places = maquis::patrolCard(number);
      const Message card = message("town.card_places", "{0}/{1}", nameOf(places[0]), nameOf(places[1]));
      drawn = drawn.pattern.empty() ? card : message("town.cards", "{0}, {1}", drawn, card);
    }
    cards.choices.push_back({"use_position", drawn, actionOn(board, Verb::kUsePosition, {}, moves)});
  }
  if (cards.choices.size() == 1)
    view.footer.push_back({"use_position", title, cards.choices.front().action, Choice::Kind::kMain});
  else if (!cards.choices.empty())
    view.settings.insert(view.settings.begin(), cards);
}

}  // namespace

std::optional<BoardView> boardViewOf(const BoardState& state, const std::optional<maquis::State>& game) {
  if (!state.seen) return std::nullopt;
  const Result<maquis::BoardReport> report = reportOf(state, game);
  if (!report) return std::nullopt;
  BoardView view{.seen = state.seen,
                 .number = state.number,
                 .report = *report,
                 .game = state.compared ? game : std::nullopt,
                 .disputes = disputesOn(state, report->reading),
                 .settings = settingsOf(state, game && state.compared)};
  for (const maquis::ReportSection& section : sectionsOf(*report))
    view.findings.push_back({"findings", section.heading, section.lines});
  // The comparison comes last in print, and here right after the workers.
  if (report->differences)
    std::rotate(view.findings.begin() + 1, view.findings.end() - 1, view.findings.end());
  if (view.game) offerPosition(view, state);
  if (game) {
    view.footer.push_back({"compare", message("town.compare", "Compare with the game"),
                           actionOn(state, Verb::kCompare, {}, switched(!state.compared)),
                           toggled(state.compared)});
  }
  view.footer.push_back(
      {"back", message("town.close_photo", "Put the photo away"), actionOn(state, Verb::kCloseBoard)});
  return view;
}

}  // namespace sleuth::table
