#include "cli/maquis/table_text.h"

#include <fmt/format.h>

#include <cmath>
#include <functional>

#include "cli/console.h"
#include "scoring/maquis/offers.h"
#include "scoring/maquis/shots.h"
#include "scoring/maquis/words.h"

namespace sleuth::cli {
namespace {

using namespace maquis;
using Cells = std::vector<std::string>;

constexpr size_t kLineWidth = 100;

Message deckOf(const State& state) {
  return state.seed ? message("cli.maquis.seed", "seed {0}", *state.seed)
                    : message("cli.maquis.real_deck", "real deck");
}

Message calendar(const State& state) {
  const Mode& mode = *state.mode;
  std::vector<int> losses = mode.morale_loss_days;
  std::erase_if(losses, [&](int day) { return day <= state.day || day >= mode.end_day; });
  Message last =
      mode.restart_day && !state.second_pass
          ? message("cli.maquis.first_pass", "The track starts again after day {0}.", mode.end_day - 1)
          : message("cli.maquis.last_day", "Day {0} is the last.", mode.end_day - 1);
  if (losses.empty()) return last;
  return message("cli.maquis.losses", "{0} Morale falls on day {1}.", last,
                 allOf(each(losses, [](int day) { return day; })));
}

void printTracks(const State& state) {
  say(message("cli.maquis.day", "{0} ({1}, {2}). {3}",
              state.day == 0 ? nameOfDay(0) : message("cli.maquis.day_number", "Day {0}", state.day),
              state.mode->name, deckOf(state), calendar(state)));
  say(message("cli.maquis.tracks", "Morale {0}. Soldiers {1}. Patrols {2} of {3} drawn.", state.morale,
              state.soldiers, state.patrols_drawn, state.patrols_today));
  say(message("cli.maquis.workers", "Workers: {0} in play, {1} to recruit, {2} arrested.",
              workersInPlay(state), state.recruits, state.arrested));
  say(message("cli.maquis.stock", "You hold {0}.", describe(state.stock)));
  if (state.errand && !isEmpty(state.errand->carried)) {
    say(message("cli.maquis.carried", "The worker at {0} carries {1}.", nameOf(state, state.errand->place),
                describe(state.errand->carried)));
  }
  for (const Place place : kPlaces) {
    if (isEmpty(state.dropped[place]) && state.built[place] == nullptr) continue;
    const Message held =
        state.built[place] != nullptr ? state.built[place]->name : describe(state.dropped[place]);
    say(message("cli.maquis.holds", "{0}: {1}.", nameOf(place), held));
  }
  if (state.top_card) {
    say(message("cli.maquis.top", "On top of the deck: {0}.", describeCard(*state.top_card)));
  }
}

void printMissions(const State& state) {
  for (size_t slot = 0; slot < state.missions.size(); ++slot) {
    const Progress& progress = state.missions[slot];
    sayWrapped(message("cli.maquis.mission", "{0}, {1}: {2}.", nameOf(cardOf(slot)), progress.mission->name,
                       describeProgress(state, slot)));
    if (!progress.done) sayWrapped(progress.mission->goal, 4);
  }
}

// Never rounds a risk away, or up to a certainty.
std::string percent(double share) {
  if (share == 0) return "-";
  if (share == 1) return "100%";
  return fmt::format("{:.1f}%", std::clamp(share * 100, 0.1, 99.9));
}

void printRow(const Cells& cells) {
  printLine(fmt::format("  {:<15}{:>8}{:>10}{:>10}{:>12}{:>13}{}", cells[0], cells[1], cells[2], cells[3],
                        cells[4], cells[5], cells.size() > 6 ? fmt::format("{:>10}", cells[6]) : ""));
}

Cells oddsHeadings() {
  return {"",
          textOf(message("cli.maquis.odds.safe", "safe")),
          textOf(message("cli.maquis.odds.arrested", "arrested")),
          textOf(message("cli.maquis.odds.cut_off", "cut off")),
          textOf(message("cli.maquis.odds.one_shot", "(one shot)")),
          textOf(message("cli.maquis.odds.taken", "taken first"))};
}

Cells oddsCells(const WorkerOdds& worker) {
  return {std::string(idOf(worker.place)), percent(worker.safe),     percent(worker.arrested),
          percent(worker.cut_off),         percent(worker.one_shot), percent(worker.taken)};
}

void printChoices(std::vector<Odds> choices) {
  std::ranges::stable_sort(choices, std::greater(), &Odds::all_safe);
  say(message("cli.maquis.odds.next", "If the next worker goes to:"));
  Cells headings = oddsHeadings();
  headings.push_back(textOf(message("cli.maquis.odds.all", "all safe")));
  printRow(headings);
  for (const Odds& choice : choices) {
    Cells cells = oddsCells(choice.workers.back());
    cells.push_back(percent(choice.all_safe));
    printRow(cells);
  }
  printLine("");
}

}  // namespace

void sayWrapped(const Message& words, size_t indent) {
  const std::string text = textOf(words);
  for (size_t start = 0; start < text.size();) {
    size_t end = start + kLineWidth - indent;
    end = end >= text.size() ? text.size() : text.rfind(' ', end);
    if (end == std::string::npos || end <= start) end = text.size();
    printLine(std::string(indent, ' ') + text.substr(start, end - start));
    start = end + 1;
  }
}

void printTable(const State& state) {
  printTracks(state);
  printMissions(state);
  printLine('\n' + townText(positionOf(state)) + '\n');
  const std::vector<WayHome> ways = waysHome(state);
  for (const WayHome& way : ways) {
    const bool stays =
        state.pawns[way.worker] != Pawn::kWorker && !leavesCardToday(state, slotOf(way.worker));
    const Message fate = stays ? message("cli.maquis.stays", "stays there tonight") : describe(way);
    sayWrapped(message("cli.maquis.way", "Worker at {0}: {1}.", nameOf(state, way.worker), fate));
  }
  if (!ways.empty()) printLine("");
  say(promptOf(state));
}

void printMoves(const State& state) {
  const std::vector<Offer> offers = legalMoves(state);
  size_t width = 0;
  for (const Offer& offer : offers) width = std::max(width, typedFormOf(offer.move).size());
  for (const Offer& offer : offers) {
    const std::string warning = offer.warning ? fmt::format("  (! {})", textOf(*offer.warning)) : "";
    printLine(fmt::format("  {:<{}}  {}{}", typedFormOf(offer.move), width, textOf(offer.words), warning));
  }
}

void printOddsTable(const State& state, const Odds& odds, const std::vector<Odds>& choices) {
  if (!odds.workers.empty()) {
    printRow(oddsHeadings());
    for (const WorkerOdds& worker : odds.workers) printRow(oddsCells(worker));
    say(message("cli.maquis.odds.all_safe", "All of them safe: {0}\n",
                odds.all_safe == 0 ? "0%" : percent(odds.all_safe)));
  }
  if (!choices.empty()) printChoices(choices);
  if (!inPlacement(state)) {
    say(message("cli.maquis.odds.settled", "Every patrol is out: nothing is left to chance."));
    return;
  }
  say(message("cli.maquis.odds.basis",
              "Exact, over the {0} orders in which today's cards can come. Still in the deck:", odds.deals));
  for (const int card : state.deck) say(describeCard(card), 2);
  say(message("cli.maquis.odds.shot",
              R"("One shot" is the part of "cut off" that you could mend by shooting one Milice.)"));
  if (!choices.empty()) {
    say(message("cli.maquis.odds.others",
                "Workers without a place are counted as standing where no patrol goes."));
  }
}

}  // namespace sleuth::cli
