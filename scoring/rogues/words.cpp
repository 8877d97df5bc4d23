#include "scoring/rogues/words.h"

#include <array>

#include "scoring/rogues/names.h"

namespace sleuth::rogues {
namespace {

Message followedBy(const Message& first, const Message& second) {
  return message("rogues.sentences", "{0} {1}", first, second);
}

Message draftPrompt(const State& state) {
  Message prompt =
      state.pick == 1 ? message("rogues.draft_first",
                                "Deal four Traps each. Everyone keeps one and passes the rest left.")
      : state.pick < usualTraps(state.setup)
          ? message("rogues.draft_more", "Everyone keeps a second Trap and passes the rest left.")
          : message("rogues.draft_last",
                    "Everyone keeps one more Trap, making {0}, and discards what is left.", state.pick);
  for (int owner = 0; owner < playerCount(state); ++owner) {
    if (const auto traps = std::ssize(state.lairs[owner].traps); traps != usualTraps(state.setup)) {
      prompt = followedBy(prompt, message("rogues.draft_own", "{0} follows the Lair's card, to end with {1}.",
                                          state.setup.players[owner], traps));
    }
  }
  return prompt;
}

Message resultOf(const State& state) {
  const std::vector<int> leaders = leadersOf(state);
  const Haul best = haulOf(state, leaders.front());
  const int total = best.traps + best.riches;
  std::vector<std::string> names;
  names.reserve(leaders.size());
  for (const int leader : leaders) names.push_back(state.setup.players[leader]);
  if (leaders.size() > 1) {
    return message("rogues.shared_win",
                   "{0} share the win, level on Traps and Riches together ({1}) and on Riches ({2}).",
                   listOf(names), total, best.riches);
  }
  for (int player = 0; player < playerCount(state); ++player) {
    if (const Haul haul = haulOf(state, player);
        player != leaders.front() && haul.traps + haul.riches == total) {
      return message("rogues.win_on_riches",
                     "{0} wins: level on Traps and Riches together ({1}), but with the most Riches ({2}).",
                     names.front(), total, best.riches);
    }
  }
  return message("rogues.win", "{0} wins, with the most Traps and Riches together ({1}).", names.front(),
                 total);
}

}  // namespace

Message lairWords(const State& state, int owner) {
  const std::string& name = state.lairs[owner].name;
  return name.empty() ? message("rogues.lair_of", "{0}'s Lair", state.setup.players[owner])
                      : asArgument(name);
}

Message slotWords(const Lair& lair, std::optional<int> trap) {
  if (!trap) return message("rogues.riches", "Riches");
  return *trap == hiddenTrapOf(lair) ? message("rogues.hidden_trap", "Hidden Trap")
                                     : message("rogues.trap", "Trap {0}", *trap + 1);
}

Message trapWords(const Lair& lair, std::optional<int> trap) {
  const std::string& name = trap ? lair.traps[*trap].name : lair.riches;
  const Message slot = !trap                         ? message("rogues.the_riches", "the Riches")
                       : *trap == hiddenTrapOf(lair) ? message("rogues.the_hidden_trap", "the Hidden Trap")
                                                     : message("rogues.the_trap", "Trap {0}", *trap + 1);
  return name.empty() ? slot : message("rogues.named_card", "{0} ({1})", slot, name);
}

Message stageWords(Stage stage) {
  // In the order of Stage.
  const std::array<Message, static_cast<size_t>(Stage::kOver) + 1> words{
      message("rogues.stage_lairs", "Lairs"),
      message("rogues.stage_draft", "Draft"),
      message("rogues.stage_traps", "Traps"),
      message("rogues.stage_choice", "Target"),
      message("rogues.stage_plan", "Plan"),
      message("rogues.stage_rebuttal", "Rebuttal"),
      message("rogues.stage_modification", "Modification"),
      message("rogues.stage_dice", "Fate roll"),
      message("rogues.stage_press_on", "Press on?"),
      message("rogues.stage_over", "Game over"),
  };
  return words.at(static_cast<size_t>(stage));
}

Message promptOf(const State& state) {
  const std::string& player = state.setup.players[state.player];
  const int defender = state.attempt ? state.attempt->defender : 0;
  switch (state.stage) {
    case Stage::kLairs:
      return message("rogues.prompt_lair",
                     "{0}, draw two Lairs, keep one, and lay a Riches card face up on it.", player);
    case Stage::kDraft:
      return draftPrompt(state);
    case Stage::kTraps:
      return message(
          "rogues.prompt_traps",
          "{0}, lay the Hidden Trap face down, and any others face up in the order they are to be faced.",
          player);
    case Stage::kChoice:
      return message("rogues.prompt_choice", "{0} is the Rogue. Pick another player's Lair.", player);
    case Stage::kPlan:
      return message("rogues.prompt_plan", "{0}, play Gear and tell your Plan for {1} in {2}.", player,
                     trapWords(state.lairs[defender], state.attempt->trap), lairWords(state, defender));
    case Stage::kRebuttal:
      return message("rogues.prompt_rebuttal", "{0}, tell why the Plan will fail.",
                     state.setup.players[defender]);
    case Stage::kModification:
      return message("rogues.prompt_modification", "{0}, modify your Plan. You may play new Gear.", player);
    case Stage::kDice:
      return state.attempt->observers.empty()
                 ? message("rogues.prompt_roll", "{0} and {1} roll.", player, state.setup.players[defender])
                 : message("rogues.prompt_dice",
                           "Each Observer may give away one die or both. Then {0} and {1} roll.", player,
                           state.setup.players[defender]);
    case Stage::kPressOn:
      return message("rogues.prompt_press_on", "{0} may press on in {1}, or end the turn.", player,
                     lairWords(state, defender));
    case Stage::kOver:
      break;
  }
  return resultOf(state);
}

Message summaryOf(const State& state) {
  if (isOver(state)) return resultOf(state);
  const Message players = listOf(state.setup.players);
  if (state.stage < Stage::kChoice) return message("rogues.summary_setup", "{0}: setting up", players);
  return message("rogues.summary", "{0}: round {1} of {2}, {3}'s turn", players, state.round, kRounds,
                 state.setup.players[state.player]);
}

}  // namespace sleuth::rogues
