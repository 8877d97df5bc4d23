#include "cli/console.h"
#include "cli/game/complices_commands.h"
#include "platform/games/owned_box.h"

namespace sleuth::cli {
namespace {

struct BoxCall {
  std::string use;
  bool reset = false;
};

ExitCode runBox(const BoxCall& call) {
  if (call.reset && !call.use.empty())
    return refuse({}, message("wrong_call.use_and_reset", "Give either --use or --reset."));
  if (call.use.empty() && !call.reset) {
    const Result<complices::Box> box = loadOwnedBox();
    if (!box) return fail(box.error());
    const std::string json = boxToJson(*box);
    printLine(json.substr(0, json.size() - 1));
    return ExitCode::kDone;
  }
  const Result<complices::Box> box = call.reset ? complices::Box{} : loadBox(call.use);
  if (const Result<void> saved = box.and_then(saveOwnedBox); !saved) return fail(saved.error());
  say(message("cli.game.box_saved", "New games and prints will use these values. They are kept in {0}",
              utf8Of(ownedBoxFile())));
  return ExitCode::kDone;
}

}  // namespace

Command gameBoxCommand() {
  const auto call = std::make_shared<BoxCall>();
  return {.name = "box",
          .summary = "Show or replace the Hideout's tracks, the die and the card size",
          .details = R"(The values that come with Sleuth are its own. If you own the published game:
  sleuth game box > my-box.json
  (edit my-box.json to match your box)
  sleuth game box --use my-box.json)",
          .arguments = {{"--use", &call->use, "Use the values in this file from now on", "FILE"},
                        {"--reset", &call->reset, "Go back to Sleuth's own values"}},
          .run = [call] { return runBox(*call); }};
}

}  // namespace sleuth::cli
