#include "scoring/maquis/actions.h"

#include "scoring/maquis/words.h"

namespace sleuth::maquis {
namespace {

using enum Action::Effect;
using Site = MissionStep::Site;
using Fate = MissionStep::Fate;

std::string joined(std::string_view first, std::string_view second) {
  return std::string(first) + ' ' + std::string(second);
}

void addAirdrops(const State& state, std::vector<Action>& actions) {
  for (const Resource resource : kResources) {
    if (state.mode->airdrop[resource] == 0) continue;
    for (const Place field : kFields.list()) {
      actions.push_back({.id = joined(joined("airdrop", idOf(resource)), idOf(field)),
                         .effect = kAirdrop,
                         .gain = tokens(state.mode->airdrop[resource], resource),
                         .target = field});
    }
  }
}

std::optional<Place> siteOf(const Progress& progress, size_t slot, const MissionStep& step) {
  if (step.site == Site::kCard) return cardOf(slot);
  return step.site == Site::kMeeting ? progress.meeting : step.location;
}

// The first unmarked step at the place.
void addMissionStep(const State& state, size_t slot, Place place, std::vector<Action>& actions) {
  const Progress& progress = state.missions[slot];
  for (size_t i = 0; i < progress.marks.size(); ++i) {
    const MissionStep& step = progress.mission->steps[i];
    if (progress.marks[i] == step.squares || siteOf(progress, slot, step) != place) continue;
    const Action action{.id = std::string(progress.mission->id),
                        .effect = kMission,
                        .cost = step.cost,
                        .morale = step.morale,
                        .slot = slot,
                        .step = i};
    if (!step.mines_bridge) {
      actions.push_back(action);
      return;
    }
    for (const Road bridge : town().bridges) {
      actions.push_back(action);
      actions.back().id = joined(action.id, idOf(bridge.to));
      actions.back().target = bridge.to;
    }
    return;
  }
}

std::optional<Message> whyNotStep(const State& state, const Action& action) {
  const Progress& progress = state.missions[action.slot];
  const Message& name = progress.mission->name;
  const MissionStep& step = progress.mission->steps[action.step];
  if (!isUnlocked(progress, step)) {
    return message("illegal_move.order", "This step of {0} comes after all of its others. {1}", name,
                   progress.mission->goal);
  }
  if (!step.days.empty() && !among(step.days, state.day)) {
    return message("illegal_move.day", "{0} can be attempted only on day {1}, and today is {2}.", name,
                   oneOf(each(step.days, [](int day) { return day; })), nameOfDay(state.day));
  }
  if (state.morale < step.least_morale) {
    return message("illegal_move.morale", "{0} needs morale {1} or more, and it is {2}.", name,
                   step.least_morale, state.morale);
  }
  if (action.target && among(state.fallen_bridges, Road{step.location, *action.target})) {
    return message("illegal_move.bridge_gone", "The bridge to {0} has already fallen. Mine the other.",
                   nameOf(*action.target));
  }
  return std::nullopt;
}

std::optional<Message> whyNotEffect(const State& state, const Action& action) {
  if (action.effect == kMission) return whyNotStep(state, action);
  if (action.effect == kRecruit && state.recruits == 0) {
    return message("illegal_move.no_recruit", "Nobody is left to recruit: only {0} wait beside the Cafe.",
                   state.mode->recruits);
  }
  if (action.effect == kBuild && std::ranges::count(state.built.values, action.room) > 0) {
    return message("illegal_move.room_built", "There is one tile of each room, and the {0} is already built.",
                   action.room->name);
  }
  if (action.effect == kAirdrop) {
    if (const Mission* mission = closedBy(state, *action.target)) {
      return message("illegal_move.closed", "{0} is closed until {1} is done.", nameOf(*action.target),
                     mission->name);
    }
    if (!isEmpty(state.dropped[*action.target])) {
      return message("illegal_move.field_full", "An airdrop needs an empty Field, and {0} holds {1}.",
                     nameOf(*action.target), describe(state.dropped[*action.target]));
    }
  }
  if (action.effect != kCollect && !isEmpty(action.gain) &&
      isEmpty(limitedTo(action.gain, supplyOf(state)))) {
    return message("illegal_move.supply",
                   "The supply cannot give {0}: each resource has {1} tokens, and all of these are in use.",
                   describe(action.gain), kTokensOfEachResource);
  }
  return std::nullopt;
}

Message describeStep(const State& state, const Action& action) {
  const Mission& mission = *state.missions[action.slot].mission;
  if (action.target) {
    return message("maquis.do.mine", "mine the bridge to {0}", nameOf(*action.target));
  }
  switch (mission.steps[action.step].fate) {
    case Fate::kStays:
      return message("maquis.do.stay", "stay on {0}", mission.name);
    case Fate::kArrested:
      return message("maquis.do.sacrifice", "finish {0} and be arrested", mission.name);
    case Fate::kLeaves:
      return message("maquis.do.leave", "finish {0} and leave the game", mission.name);
    case Fate::kGoesHome:
      break;
  }
  return message("maquis.do.mark", "mark a square of {0}", mission.name);
}

Message describeReward(const State& state, const Action& action) {
  // What a thin supply would really give; an empty one is explained by the refusal.
  const Goods available = limitedTo(action.gain, supplyOf(state));
  const Goods gain = isEmpty(available) ? action.gain : available;
  switch (action.effect) {
    case kRecruit:
      return message("maquis.do.recruit", "recruit a worker");
    case kAirdrop:
      return message("maquis.do.airdrop", "have {0} dropped on {1}", describe(gain), nameOf(*action.target));
    case kCollect:
      return message("maquis.do.collect", "collect {0}", describe(action.gain));
    case kBuild:
      return message("maquis.do.build", "build the {0}", action.room->name);
    case kMission:
      return describeStep(state, action);
    case kTrade:
      break;
  }
  if (action.morale > 0) return message("maquis.do.morale", "raise morale by {0}", action.morale);
  return message("maquis.do.take", "take {0}", describe(gain));
}

}  // namespace

std::vector<Action> actionsAt(const State& state, Place place) {
  std::vector<Action> actions;
  const Room* room = state.built[place];
  for (const Trade& trade : room != nullptr ? room->trades : tradesAt(place)) {
    actions.push_back(
        {.id = std::string(trade.id), .cost = trade.cost, .gain = trade.gain, .morale = trade.morale});
  }
  if (kRadios.has(place)) addAirdrops(state, actions);
  if (place == Place::kCafe) {
    actions.push_back({.id = "recruit", .effect = kRecruit, .cost = tokens(1, Resource::kFood)});
  }
  if (!isEmpty(state.dropped[place])) {
    actions.push_back({.id = "collect", .effect = kCollect, .gain = state.dropped[place]});
  }
  if (kSpareRooms.has(place) && room == nullptr) {
    for (const Room& tile : rooms()) {
      actions.push_back({.id = joined("build", tile.id),
                         .effect = kBuild,
                         .cost = tokens(kRoomPrice, Resource::kMoney),
                         .room = &tile});
    }
  }
  for (size_t slot = 0; slot < state.missions.size(); ++slot) addMissionStep(state, slot, place, actions);
  return actions;
}

std::optional<Message> whyNot(const State& state, const Action& action) {
  if (auto why = whyNotEffect(state, action)) return why;
  if (covers(state.stock, action.cost)) return std::nullopt;
  return message("illegal_move.cost", "That costs {0}, and you hold {1}.", describe(action.cost),
                 describe(state.stock));
}

Message describe(const State& state, const Action& action) {
  Message reward = describeReward(state, action);
  if (action.morale < 0) {
    return message("maquis.do.for_morale", "spend {1} and {2} morale to {0}", reward, describe(action.cost),
                   -action.morale);
  }
  if (isEmpty(action.cost)) return reward;
  return message("maquis.do.for", "spend {1} to {0}", reward, describe(action.cost));
}

Message describeUse(const State& state, Place place) {
  std::vector<Message> uses;
  for (const Action& action : actionsAt(state, place)) {
    Message use = describe(state, action);
    if (action.morale < 0) use = message("maquis.use.sell", "sell food or medicine, at a cost in morale");
    if (action.effect == kAirdrop) use = message("maquis.use.airdrop", "call an airdrop");
    if (action.effect == kBuild)
      use = message("maquis.use.build", "spend {0} to build a room", describe(action.cost));
    if (action.effect == kMission && action.target) {
      use = message("maquis.use.mine", "spend {0} to mine a bridge", describe(action.cost));
    }
    if (!among(uses, use)) uses.push_back(std::move(use));
  }
  return uses.empty() ? message("maquis.use.none", "keep patrols off it") : oneOf(uses);
}

}  // namespace sleuth::maquis
