#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "boardmap/geometry.h"
#include "boardmap/message.h"
#include "boardmap/observation.h"
#include "scoring/complices/cards.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/rulings.h"

namespace sleuth::complices {

// The answer to one Question, with where it came from.
struct Finding {
  bool answer = false;           // The one that counts.
  bool measured = false;         // What the photo showed, whatever was ruled afterwards.
  std::optional<Message> doubt;  // Why the photo does not settle it. Kept after a ruling.
  std::optional<Ruling> ruling;
  friend bool operator==(const Finding&, const Finding&) = default;
};

// In doubt, and not yet ruled on.
inline bool isOpen(const Finding& finding) { return finding.doubt && !finding.ruling; }

// The finding on the opposite question.
inline Finding opposite(Finding finding) {
  finding.answer = !finding.answer;
  finding.measured = !finding.measured;
  if (finding.ruling) finding.ruling->answer = !finding.ruling->answer;
  return finding;
}

struct JudgedContact {
  std::string id;
  std::string kind;
  Measurement gap;  // From the ink's edge to the feature's edge; zero or less is a touch.
  PointMm at;
  Finding touched;
  bool forgiven = false;    // A touched laser under the Cloud Box.
  bool after_stop = false;  // Touched only beyond the foul at which the path was stopped.
  bool counts = false;      // Touched, before any stop, and not on an Asteroid that was never reached.
  Sheet sheet = Sheet::kRoom;
  // Asked only of a laser that is touched at the very edge of a Cloud Box that the players laid.
  std::optional<Finding> under_card;
  friend bool operator==(const JudgedContact&, const JudgedContact&) = default;
};

// An overlap, wall pass or lift.
struct JudgedEvent {
  std::string id;
  EventKind kind = EventKind::kCrossing;
  std::optional<PointMm> at;  // Missing only where a ruling added the event and gave no place.
  std::optional<PointMm> to;
  Finding happened;
  Finding coin_to_coin;  // Asked only of a lift.
  std::optional<TreasureCard> excused_by;
  std::optional<Measurement> gap;  // As in PathEvent. Missing where a ruling added the event.
  bool after_stop = false;
  bool counts = false;  // As in JudgedContact.
  Sheet sheet = Sheet::kRoom;
  friend bool operator==(const JudgedEvent&, const JudgedEvent&) = default;
};

// An Asteroid's line that does not join its Jet packs is a foul: a lift after which the pen never came down.
// Each Asteroid has this event, whether or not it happened. It is ruled on as that sheet's exit.
inline constexpr std::string_view kLooseEndId = "loose-end";
inline bool isLooseEnd(const JudgedEvent& event) { return event.id == kLooseEndId; }

// A question that the photo does not settle and nobody has ruled on.
struct CloseCall {
  std::string about;  // A feature's id, "exited", "overlaps", "wall_passes" or "lifts".
  Message why;
  Question question = Question::kContact;  // With `id`, what a Ruling needs to settle it.
  std::string id;
  std::optional<PointMm> at;
  bool changes_total = false;  // Alone, or together with other close calls.
  Sheet sheet = Sheet::kRoom;
  friend bool operator==(const CloseCall&, const CloseCall&) = default;
};

enum class TallyTopic : std::uint8_t {
  kCoins,
  kLasers,
  kTreasure,
  kExit,
  kOverlaps,
  kFoul,
  kCard,
  kAsteroid
};

struct TallyLine {
  TallyTopic topic = TallyTopic::kCoins;
  Message text;               // "8 coins touched"
  std::optional<int> points;  // None on a line that only informs.
  friend bool operator==(const TallyLine&, const TallyLine&) = default;
};

// A sum as counted, and the least and most that it can become when the close calls are ruled on, and
// the players say where a stopped path began.
struct Points {
  int counted = 0;
  int lowest = 0;
  int highest = 0;
  friend bool operator==(Points, Points) = default;
};

// The Cloud Box as it was laid.
struct CloudBox {
  CardPlace place;
  Ring outline;  // Its four corners.
  friend bool operator==(const CloudBox&, const CloudBox&) = default;
};

// The path read from one end as far as its first foul that no card excuses.
struct StopReading {
  std::string started_at;  // The id of the Footprints nearest to that end.
  std::string foul_id;     // Empty where only the Asteroid's path is stopped.
  int total = 0;
  bool treasure_touched = false;
  std::string asteroid_started_at;  // Both are empty unless the Asteroid's path is stopped.
  std::string asteroid_foul_id;
  friend bool operator==(const StopReading&, const StopReading&) = default;
};

// The second sheet. Its contacts and events are in the verdict's lists.
struct JudgedAsteroid {
  std::string map_id;
  std::string name;
  std::vector<Polyline> path;
  bool reached = false;  // The Room's Jet pack was touched. Otherwise nothing on the Asteroid counts.
  friend bool operator==(const JudgedAsteroid&, const JudgedAsteroid&) = default;
};

struct Verdict {
  std::string map_id;
  Cards cards;
  Choices choices;
  std::vector<Polyline> path;  // The pen's centre line, one list for each unbroken stroke.

  std::optional<JudgedAsteroid> asteroid;
  bool asteroid_alone = false;  // An Asteroid was scored in place of a Room, so there is no exit to miss.

  // What is on the sheets, whatever cards are in play. Each list has the Room's before the Asteroid's.
  std::vector<JudgedContact> contacts;  // Every feature but walls and Footprints, in the map's order.
  std::vector<JudgedEvent> events;      // Along the path, then those that rulings added.
  Finding exited;
  Finding ended_on_coin;
  int coins = 0;  // These five are of the Room alone.
  int lasers = 0;
  int overlaps = 0;
  int wall_passes = 0;
  int lifts = 0;

  // What the cards and the choices make of it.
  bool treasure_touched = false;  // On either sheet, by a touch that counts.
  bool forfeited = false;         // A foul made the Room score nothing, and win nothing.
  bool out = false;
  std::set<TreasureCard> cards_used;
  std::optional<CloudBox> cloud_box;
  // Where the path is stopped at a foul: the reading that counts, then the other if the start is not known.
  std::vector<StopReading> stops;
  std::vector<StopReading> stops_if_chosen;  // While a foul has no price: what stopping there would give.
  bool provisional = false;  // The players have yet to price a foul, or to say where they started.
  std::vector<TallyLine> tally;
  Points balance;  // The sum of the tally, which may be negative.
  Points total;    // The Hideout spaces to tick: the balance, but never below zero.

  std::vector<CloseCall> close_calls;  // Those that change the total come first.
  friend bool operator==(const Verdict&, const Verdict&) = default;
};

// The two reasons for a provisional total.
inline bool needsFoulChoice(const Verdict& verdict) {
  return verdict.provisional && verdict.choices.fouls == FoulChoice::kUndecided;
}
inline bool needsStart(const Verdict& verdict) { return verdict.provisional && !needsFoulChoice(verdict); }

// The die is rolled only at a slot machine. Until a touch of one counts, Cards::rolled_coins pays nothing.
inline bool dieWasRolled(const Verdict& verdict) {
  return std::ranges::any_of(verdict.contacts, [](const JudgedContact& contact) {
    return contact.kind == kinds::kSlotMachine && contact.counts;
  });
}

}  // namespace sleuth::complices
