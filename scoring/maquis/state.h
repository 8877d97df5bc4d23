#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scoring/maquis/components.h"
#include "scoring/maquis/missions.h"
#include "scoring/maquis/routes.h"

namespace sleuth::maquis {

struct Setup {
  std::string mode = "normal";
  std::array<std::string, 2> missions;  // Above the Fence, and above Pont du Nord.
  std::optional<int> seed;              // Without one, the player enters each card of a real patrol deck.
};

// What the game waits for.
enum class Turn : std::uint8_t {
  kPlaceWorker,
  kPatrolCard,  // From the real deck.
  kActions,
  kWayHome,      // A worker has acted and is cut off, and a shot can still be fired.
  kMeetingCard,  // From the real deck, for Double Agent.
  kOver,
};

enum class Ending : std::uint8_t { kWon, kNoWorkers, kNoMorale, kOutOfTime };

// Something that a worker can do where it stands.
struct Action {
  enum class Effect : std::uint8_t { kTrade, kRecruit, kAirdrop, kCollect, kBuild, kMission };

  std::string id;  // Such as "intel", "airdrop food field_w", "build smuggler" or "sabotage".
  Effect effect = Effect::kTrade;
  Goods cost;
  Goods gain;  // Before the supply limits it. For an airdrop, what lands on the Field.
  int morale = 0;
  std::optional<Place> target;  // An airdrop's Field, or the far end of a bridge.
  const Room* room = nullptr;
  size_t slot = 0;  // For a mission: which of the two, and which of its steps.
  size_t step = 0;
};

// A worker between its action and its way home.
struct Errand {
  Place place = Place::kSafeHouse;
  std::optional<Action> at_stake;  // Empty if it did nothing, or a shield has secured the reward.
  Goods carried;
};

struct Progress {
  const Mission* mission = nullptr;
  std::vector<int> marks;  // For each of its steps.
  bool done = false;
  bool worker_stays = false;
  std::optional<Place> meeting;
};

// The whole table. Change it only through play() in rules.h.
struct State {
  const Mode* mode = nullptr;
  std::optional<int> seed;
  Turn turn = Turn::kPlaceWorker;
  std::optional<Ending> ending;

  int day = 0;  // The marker's space; Start is 0.
  bool second_pass = false;
  int morale = kStartingMorale;
  int soldiers = 0;

  PerPlace<Pawn> pawns;  // Without the workers who stay on a mission card.
  int at_home = 0;
  int recruits = 0;  // Waiting beside the Cafe.
  int arrested = 0;
  int departed = 0;  // Lost to Double Agent.

  Goods stock;
  PerPlace<Goods> dropped;  // On the Fields.
  PerPlace<const Room*> built;
  std::array<Progress, 2> missions;
  std::vector<Road> mined_bridges;
  std::vector<Road> fallen_bridges;

  std::vector<int> deck;        // The cards not yet discarded, by rising number. Never empty.
  std::optional<int> top_card;  // Where it has been seen.
  int cards_drawn = 0;          // In the whole game.
  int patrols_today = 0;
  int patrols_drawn = 0;
  bool shot_today = false;
  std::optional<Errand> errand;

  std::vector<Message> news;  // What the last move did, in order.
};

inline Place cardOf(size_t slot) { return slot == 0 ? Place::kMissionA : Place::kMissionB; }
inline size_t slotOf(Place card) { return card == Place::kMissionA ? 0 : 1; }
inline bool isOver(const State& state) { return state.turn == Turn::kOver; }
inline bool inPlacement(const State& state) {
  return state.turn == Turn::kPlaceWorker || state.turn == Turn::kPatrolCard;
}

std::vector<int> fullDeck();
int workersInPlay(const State& state);  // At home, on the board and on mission cards.
PlaceSet patrolledPlaces(const State& state);
// The kind of today's patrol with this index: the soldiers come last.
Pawn patrolKind(const State& state, int index);
Goods supplyOf(const State& state);
bool isHome(const State& state, Place place);
bool hasShield(const State& state, Place place);
// The unfinished mission that keeps the place from being used. Null if there is none.
const Mission* closedBy(const State& state, Place place);
// Whether every square of an order below the step's is marked.
bool isUnlocked(const Progress& progress, const MissionStep& step);
int squaresMarked(const Progress& progress);
// Whether a patrol card must now be drawn to name the mission's meeting place.
bool awaitsMeeting(const Progress& progress);
// Whether a worker stays on the mission's card and must go home when today ends.
bool leavesCardToday(const State& state, size_t slot);

// Today's roads, Safe Houses and pawns, with the workers who stay on mission cards.
Position positionOf(const State& state);

// A mission's name for its card, and a room's for the Spare Room that holds it.
Message nameOf(const State& state, Place place);

}  // namespace sleuth::maquis
