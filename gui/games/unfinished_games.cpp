#include "gui/games/unfinished_games.h"

#include "gui/look/widgets.h"
#include "gui/shell/app.h"
#include "platform/games/game_shelf.h"

namespace sleuth::gui {
namespace {

constexpr int kMostListed = 4;
constexpr const char* kOfferedKey = "games/offered";

Message goOn() { return message("games.continue", "Continue"); }

}  // namespace

QWidget* unfinishedGamesCard(const GameOpener& opener) {
  QVBoxLayout* list = nullptr;
  int listed = 0;
  for (const ShelvedGame& entry : unfinishedGames(opener.game)) {
    const Result<Message> summary = opener.summarise(entry.file);
    if (!summary) continue;
    if (list == nullptr)
      list = column({label(message("games.unfinished", "Unfinished games"), Type::kHeading)});
    QAbstractButton* resume =
        button(goOn(), icons::kPlay, [open = opener.open, file = entry.file] { open(file); });
    resume->setObjectName("continue");
    setTip(resume, *summary);
    QVBoxLayout* words = column({label(*summary), mutedLabel(verbatim(entry.saved_at))}, 0);
    list->addLayout(row({growing(words), resume}));
    if (++listed == kMostListed) break;
  }
  return list == nullptr ? nullptr : card(list);
}

void offerLastGame(App& app, const GameOpener& opener) {
  const std::vector<ShelvedGame> games = savedGames();
  if (games.empty() || games.front().game != opener.game || games.front().finished) return;
  const ShelvedGame& last = games.front();
  const QString offer = textOfPath(last.file) + ' ' + QString::fromStdString(last.saved_at);
  if (app.settings().value(kOfferedKey).toString() == offer) return;
  const Result<Message> summary = opener.summarise(last.file);
  if (!summary) return;
  app.settings().setValue(kOfferedKey, offer);
  app.notify({.text = message("games.offer", "A game is unfinished. {0}", *summary),
              .actions = {{goOn(), [open = opener.open, file = last.file] { open(file); }}}});
}

}  // namespace sleuth::gui
