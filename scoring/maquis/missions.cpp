#include "scoring/maquis/missions.h"

#include "scoring/maquis/components.h"
#include "scoring/maquis/town.h"
#include "scoring/maquis/words.h"
#include "scoring/seeded_random.h"

namespace sleuth::maquis {
namespace {

using enum Place;
using enum Resource;
using enum MissionStep::Site;
using enum MissionStep::Fate;

MissionStep visit(Place location) { return {.site = kLocation, .location = location}; }

std::vector<Mission> easierMissions() {
  const std::vector<int>& parade_days = town().orange_days;
  return {
      {.id = "milice_parade_day",
       .name = message("maquis.mission.parade", "Milice Parade Day"),
       .stars = 0,
       .goal =
           message("maquis.goal.parade",
                   "On day 3, 6, 9, 12 or 14, spend a weapon at Rue Baradat: morale rises and that worker "
                   "is arrested. Till then, those days close the road from there to the Fence."),
       .steps = {{.site = kLocation,
                  .location = kRueBaradat,
                  .cost = tokens(1, kWeapon),
                  .days = parade_days,
                  .morale = 1,
                  .fate = kArrested}},
       .closed_road = Road{kRueBaradat, kFence},
       .closed_road_days = parade_days},
      {.id = "officers_mansion",
       .name = message("maquis.mission.mansion", "Officer's Mansion"),
       .stars = 0,
       .goal =
           message("maquis.goal.mansion",
                   "Act once at each of Rue Baradat, Pont Leveque and Pont du Nord, and last on the card."),
       .steps = {visit(kRueBaradat), visit(kPontLeveque), visit(kPontDuNord), {.order = 2}}},
      {.id = "sabotage",
       .name = message("maquis.mission.sabotage", "Sabotage"),
       .stars = 1,
       .goal = message("maquis.goal.sabotage", "Go to the card twice empty-handed, then with 1 explosives."),
       .steps = {{.squares = 2}, {.cost = tokens(1, kExplosives), .order = 2}}},
      {.id = "underground_newspaper",
       .name = message("maquis.mission.newspaper", "Underground Newspaper"),
       .stars = 1,
       .goal = message("maquis.goal.newspaper", "Bring 2 intel to the card, three times."),
       .steps = {{.cost = tokens(2, kIntel), .squares = 3}}},
      {.id = "infiltration",
       .name = message("maquis.mission.infiltration", "Infiltration"),
       .stars = 1,
       .goal = message("maquis.goal.infiltration",
                       "A worker brings 2 intel to the card and stays, showing you the top patrol card each "
                       "morning, until another brings 1 weapon and 1 explosives."),
       .steps = {{.cost = tokens(2, kIntel), .fate = kStays},
                 {.cost = tokens(1, kWeapon) + tokens(1, kExplosives), .order = 2}},
       .admits_second_worker = true,  // In doubt: the one exception to one pawn a location.
       .shows_top_card = true},
      {.id = "german_shepherds",
       .name = message("maquis.mission.shepherds", "German Shepherds"),
       .stars = 1,
       .goal = message("maquis.goal.shepherds",
                       "Bring 1 food and 1 medicine to the card, three times. Till then nobody may shoot."),
       .steps = {{.cost = tokens(1, kFood) + tokens(1, kMedicine), .squares = 3}},
       .forbids_shooting = true},
      {.id = "double_agent",
       .name = message("maquis.mission.double_agent", "Double Agent"),
       .stars = 1,
       .goal = message("maquis.goal.double_agent",
                       "Act once at each of six locations. A patrol card then names a meeting place, and the "
                       "worker who acts there leaves the game."),
       // In doubt: the worker who is lost is taken to be the one at the meeting.
       .steps = {visit(kRueBaradat),
                 visit(kPontDuNord),
                 visit(kDoctor),
                 visit(kPoorDistrict),
                 visit(kRadioA),
                 visit(kPontLeveque),
                 {.site = kMeeting, .order = 2, .fate = kLeaves}}},
  };
}

std::vector<Mission> hardMissions() {
  return {
      {.id = "aid_the_spy",
       .name = message("maquis.mission.spy", "Aid the Spy"),
       .stars = 2,
       .goal = message("maquis.goal.spy", "Bring 2 weapons to the card, and another day 2 food and 1 money."),
       .steps = {{.cost = tokens(2, kWeapon)}, {.cost = tokens(1, kMoney) + tokens(2, kFood), .order = 2}}},
      {.id = "assassination",
       .name = message("maquis.mission.assassination", "Assassination"),
       .stars = 2,
       .goal = message("maquis.goal.assassination",
                       "With the other mission done, have no Milice on the board during the actions."),
       .needs_no_milice = true},  // In doubt: those on the board, not all five pawns.
      {.id = "destroy_the_train",
       .name = message("maquis.mission.train", "Destroy the Train"),
       .stars = 2,
       .goal = message("maquis.goal.train", "Bring 3 explosives to the card on one of days 6 to 9."),
       .steps = {{.cost = tokens(3, kExplosives), .days = {6, 7, 8, 9}}}},
      {.id = "liberate_the_town",
       .name = message("maquis.mission.liberate", "Liberate the Town"),
       .stars = 2,
       .goal =
           message("maquis.goal.liberate",
                   "With the other mission done, have 3 weapons and morale 4 or more when time runs out."),
       .needs_at_end = Mission::Holdings{tokens(3, kWeapon), 4}},
      {.id = "coded_messages",
       .name = message("maquis.mission.coded", "Coded Messages"),
       .stars = 2,
       .goal = message("maquis.goal.coded",
                       "By day 6, a worker brings 1 food, 1 money and 1 weapon to the card, and stays until "
                       "day 10 ends."),
       // In doubt: only one source gives the cost.
       .steps = {{.cost = tokens(1, kFood) + tokens(1, kMoney) + tokens(1, kWeapon),
                  .days = {0, 1, 2, 3, 4, 5, 6},
                  .fate = kStays}},
       .done_after_day = 10},
      {.id = "take_out_the_bridges",
       .name = message("maquis.mission.bridges", "Take Out the Bridges"),
       .stars = 2,
       .goal = message("maquis.goal.bridges",
                       "Twice, spend 2 explosives at the Black Market to mine its bridge to Pont du Nord or "
                       "to the Poor District. The bridge falls that evening."),
       .steps = {{.site = kLocation,
                  .location = kBlackMarket,
                  .cost = tokens(2, kExplosives),
                  .squares = 2,
                  .mines_bridge = true}}},
      {.id = "bomb_for_the_officer",
       .name = message("maquis.mission.bomb", "Bomb for the Officer"),
       .stars = 2,
       .goal = message("maquis.goal.bomb",
                       "With morale 5 or more, bring 1 weapon and 1 explosives to the card. Till then the "
                       "East Field and the South-east Spare Room are closed."),
       .steps = {{.cost = tokens(1, kWeapon) + tokens(1, kExplosives), .least_morale = 5}},
       .closed_places = {kFieldE, kSpareRoomSe}},
  };
}

}  // namespace

bool Mission::isLocation() const {
  return std::ranges::find(steps, kCard, &MissionStep::site) != steps.end();
}

const std::vector<Mission>& missions() {
  static const std::vector<Mission> kMissions = [] {
    std::vector<Mission> all = easierMissions();
    for (Mission& mission : hardMissions()) all.push_back(std::move(mission));
    return all;
  }();
  return kMissions;
}

int squaresOf(const Mission& mission) {
  int squares = 0;
  for (const MissionStep& step : mission.steps) squares += step.squares;
  return squares;
}

std::optional<Message> whyNotTogether(const Mission& first, const Mission& second) {
  if (first.id == second.id) {
    return message("wrong_call.same_mission", "There is only one card of {0}. Choose two different missions.",
                   first.name);
  }
  if (first.mustBeLast() && second.mustBeLast()) {
    return message("wrong_call.both_last", "{0} and {1} must each be finished last. Choose only one of them.",
                   first.name, second.name);
  }
  return std::nullopt;
}

Result<std::array<std::string, 2>> dealMissions(int seed, const std::vector<std::string>& chosen,
                                                std::optional<int> stars) {
  if (chosen.size() > 2)
    return failure("wrong_call.missions", "A game has two missions. Choose at most two.");
  std::vector<const Mission*> dealt;
  for (const std::string& typed : chosen) {
    const Result<size_t> index = pickId(typed, idsOf(missions()));
    if (!index) return failure(index.error());
    dealt.push_back(&missions()[*index]);
  }
  for (const std::string_view id : SeededRandom(seed, "maquis missions").shuffled(idsOf(missions()))) {
    const Mission* next = withId(missions(), id);
    if (dealt.size() == 2 || (stars && next->stars != *stars)) continue;
    if (dealt.empty() || !whyNotTogether(*dealt.front(), *next)) dealt.push_back(next);
  }
  if (dealt.size() < 2) return failure("wrong_call.stars", "A mission has 0, 1 or 2 stars.");
  if (const auto why = whyNotTogether(*dealt[0], *dealt[1])) return failure(*why);
  return std::array{std::string(dealt[0]->id), std::string(dealt[1]->id)};
}

}  // namespace sleuth::maquis
