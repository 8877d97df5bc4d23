#include <QGridLayout>

#include "gui/maquis/panels.h"
#include "gui/shell/choices.h"

// photoFindings of panels.h.
namespace sleuth::gui {
namespace {

using table::Dispute;

QLayout* answersTo(App& app, const Dispute& dispute) {
  if (dispute.name == "day")
    return groupList(app, {"town.day", message("town.day", "Day"), {}, dispute.answers});
  auto* grid = new QGridLayout;
  grid->setSpacing(kGap / 2);
  for (const table::Choice& answer : dispute.answers) {
    QAbstractButton* made = choiceButton(app, answer);
    if (made->isChecked()) made->setObjectName("seen");
    grid->addWidget(made, grid->count() / 2, grid->count() % 2);
  }
  return grid;
}

}  // namespace

QLayout* photoFindings(App& app, const table::BoardView& board, std::optional<maquis::Place> selected) {
  const std::vector<Dispute>& disputes = board.disputes;
  auto shown = selected ? std::ranges::find(disputes, idOf(*selected), &Dispute::name)
                        : std::ranges::find_if(disputes.begin() + 1, disputes.end(), &Dispute::decides);
  // The day waits until the pawns are settled.
  if (shown == disputes.end() && disputes.front().decides) shown = disputes.begin();
  QVBoxLayout* list = column();
  if (shown == disputes.end()) {
    list->addWidget(mutedLabel(message("town.click_to_rule", "Is a pawn wrong? Click its place.")));
  } else {
    QVBoxLayout* question = column({label(shown->asks, Type::kStrong), answersTo(app, *shown)});
    if (shown->decides) {
      const auto open = std::ranges::count_if(disputes, &Dispute::decides);
      question->insertWidget(
          1, label(message("town.close_call", "Close call ({0} to settle): {1}", open, shown->standing),
                   Type::kSmall));
    }
    list->addWidget(card(question, shown->decides ? Tone::kWarning : Tone::kPlain));
  }
  for (const table::Group& findings : board.findings)
    list->addWidget(linesCard(findings.title, findings.lines));
  QVBoxLayout* more = column(
      {label(message("town.correct", "Tell Sleuth more"), Type::kStrong), answersTo(app, disputes.front())});
  for (const table::Group& setting : board.settings) more->addLayout(groupList(app, setting));
  list->addWidget(card(more));
  return list;
}

}  // namespace sleuth::gui
