// A game that is accepted must replay, say what comes next, and take each step that it offers.
#include "referee/maquis/game.h"
#include "referee/rogues/game.h"
#include "scoring/complices/game/game_rules.h"
#include "scoring/complices/game/prompt.h"
#include "tools/fuzz/require.h"

namespace sleuth {
namespace {

template <typename Rules>
void tryStep(const typename Rules::State& state, const typename Rules::Event& offered) {
  const auto stored = readJson(Rules::writeEvent(offered), "step", Rules::readEvent);
  require(stored.has_value(), "a step reads back");
  require(Rules::step(state, *stored).has_value(), "a step that is offered can be taken");
}

void tryGame(std::string_view text) {
  const Result<GameLog> log = parseLog(text, "game");
  if (!log) return;
  if (const auto game = LoggedGame<complices::Rules>::replayed(*log, "game")) {
    require(!textOf(summaryOf(game->state())).empty(), "a game has a summary");
    for (const complices::Option& option : promptOf(game->state()).options)
      tryStep<complices::Rules>(game->state(), option.event);
  } else if (const auto other = LoggedGame<maquis::Rules>::replayed(*log, "game")) {
    require(!textOf(summaryOf(other->state())).empty(), "a game has a summary");
    require(!textOf(promptOf(other->state())).empty(), "a game says what comes next");
    for (const Message& news : storyOf(*other)) require(!textOf(news).empty(), "news has words");
    for (const maquis::Offer& offer : legalMoves(other->state()))
      tryStep<maquis::Rules>(other->state(), offer.move);
  } else if (const auto third = LoggedGame<rogues::Rules>::replayed(*log, "game")) {
    require(!textOf(summaryOf(third->state())).empty(), "a game has a summary");
    require(!textOf(promptOf(third->state())).empty(), "a game says what comes next");
    require(!gameToJson(*third, "game").empty(), "a game can be shown");
    for (const rogues::Attack& attack : legalAttacks(third->state()))
      tryStep<rogues::Rules>(third->state(), attack);
  }
}

}  // namespace
}  // namespace sleuth

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  sleuth::tryGame({data, size});
  return 0;
}
