#pragma once

#include <optional>
#include <utility>

#include "scoring/maquis/state.h"

// What legal moves do to the table, for rules.cpp. Each adds to the state's news.
namespace sleuth::maquis {

// patrols.cpp
void beginDay(State& state);
void placeWorker(State& state, Place place);
void playCard(State& state, int card);  // For a patrol or a meeting, whichever is due.
void seeTopCard(State& state, int card);
bool topCardMayBeSeen(const State& state);
std::optional<int> seededCardDue(const State& state);

// errands.cpp
void act(State& state, Place place, const Action& action);
void pass(State& state, Place place);
void shoot(State& state, Place target);
void surrender(State& state);
// Takes a worker with nothing at stake off the board: home, or under arrest.
void walkHome(State& state, Place place);
std::optional<Message> whyNoShot(const State& state);

// upkeep.cpp
void endDay(State& state);
void changeMorale(State& state, int change);
void countArrest(State& state);  // Of a worker who is already off the board.
void loseIfNoWorkers(State& state);
void completeMission(State& state, size_t slot);
void completeIfNoMilice(State& state);

inline void tell(State& state, Message news) { state.news.push_back(std::move(news)); }

}  // namespace sleuth::maquis
