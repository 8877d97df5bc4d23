#include <QGridLayout>
#include <QScrollArea>
#include <QTimer>

#include "gui/games/game_screen.h"
#include "gui/rogues/pieces.h"
#include "platform/games/games.h"

namespace sleuth::gui::rogues_table {
namespace {

constexpr const char* kScreenId = "rogues";
constexpr int kTurnPanelWidthPx = 470;

// Shown at once, so that a scrolled list never shrinks and loses its place.
QWidget* replaceContent(QBoxLayout* holder, QLayout* content) {
  clear(holder);
  QWidget* box = boxed(content);
  addShown(holder, box);
  return box;
}

QLayout* onlookersBar(const rogues::State& state, const TakeStep& take, QWidget* new_game) {
  constexpr int kInRow = 4;
  auto* present = new QGridLayout;
  int place = 0;
  for (const std::string& name : state.setup.onlookers) {
    QAbstractButton* leave = named(QString("leave-%1").arg(place),
                                   button(verbatim(name), icons::kCross, [=] { take(rogues::Leave{name}); }));
    setTip(leave, message("rogues.leave", "The onlooker {0} leaves", name));
    leave->setMinimumWidth(1);
    present->addWidget(leave, place / kInRow, place % kInRow);
    ++place;
  }
  for (int i = 0; i < kInRow; ++i) present->setColumnStretch(i, 1);
  QLineEdit* name = nameField("onlooker", message("rogues.onlooker_hint", "An onlooker's name"));
  QAbstractButton* join = named("join", button(message("rogues.join", "Join as Observer"), icons::kPlus,
                                               [=] { take(rogues::Join{typedIn(name)}); }));
  QObject::connect(name, &QLineEdit::returnPressed, join, &QAbstractButton::click);
  return column({present, row({growing(name), join, new_game})});
}

class RoguesScreen : public GameScreen<rogues::Rules> {
 public:
  explicit RoguesScreen(App& app) : GameScreen(app, kScreenId) {
    QWidget* panel = card(column({scrolling(body_), footer_}));
    panel->setFixedWidth(kTurnPanelWidthPx);
    lair_list_ = qobject_cast<QScrollArea*>(scrolling(lairs_));
    table_ = boxed(stageLayout(boxed(column({lair_list_, bar_})), panel));
    start_page_ = scrolling(start_);
    setLayout(column({start_page_, table_}));
    setFocusPolicy(Qt::ClickFocus);
  }

  void entered() override {
    GameScreen::entered();
    giveFocus({});
  }

  [[nodiscard]] Message heading() const override {
    Message title = message("rogues.full_title", "Rogues to Riches");
    if (game() == nullptr) return title;
    const rogues::State& state = game()->state();
    const Message when = isOver(state) ? stageWords(state.stage)
                         : state.stage < rogues::Stage::kChoice
                             ? message("rogues.setting_up", "Set-up")
                             : message("rogues.round", "Round {0} of {1}", state.round, rogues::kRounds);
    return message("rogues.heading", "{0} · {1}", title, when);
  }

 protected:
  void refresh() override {
    const QString focused = focusWidget() != nullptr ? focusWidget()->objectName() : QString();
    if (!isHidden()) setFocus();  // Or it would wander as the old widgets go.
    start_page_->setVisible(game() == nullptr);
    table_->setVisible(game() != nullptr);
    if (game() == nullptr) {
      parts_ = {replaceContent(
          start_, startPage(unfinishedCard(), [this](const rogues::Setup& setup) { begin(setup); }))};
    } else {
      showTable(game()->state());
    }
    // Dice are given several times in a row, so the keyboard stays among them.
    giveFocus(focused.startsWith("give") ? focused : QString());
  }

 private:
  void showTable(const rogues::State& state) {
    const TakeStep take = [this](const rogues::Step& taken) { return step(taken); };
    const TurnPanel panel = state.stage < rogues::Stage::kChoice
                                ? setupPanel(state, take)
                                : turnPanel(state, take, [this](const Message& why) { app().complain(why); });
    panel.body->addStretch(1);
    QAbstractButton* new_game =
        named("new-game", button(
                              message("rogues.new_game", "New game"), icons::kDie, [this] { putAway(); },
                              isOver(state) ? Emphasis::kPrimary : Emphasis::kQuiet));
    if (isOver(state)) {
      panel.footer->addWidget(new_game);
    } else {
      setTip(new_game, message("rogues.stays_saved", "This game stays saved, to continue later."));
    }
    parts_ = {replaceContent(lairs_, lairBoard(state, take)), replaceContent(body_, panel.body),
              replaceContent(footer_, panel.footer),
              replaceContent(bar_, isOver(state) ? column() : onlookersBar(state, take, new_game))};
    if (state.attempt || state.stage < rogues::Stage::kChoice) {
      auto* lair = parts_.front()->findChild<QWidget*>(
          QString("lair-%1").arg(state.attempt ? state.attempt->defender : state.player));
      QTimer::singleShot(
          0, lair, [this, lair] { lair_list_->ensureWidgetVisible(lair, 0, 0); });  // Once it is laid out.
    }
    // Tab goes through the parts in that order, wherever they were put.
    QWidget* previous = this;
    for (QWidget* widget : widgets()) {
      if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr)
        setTabOrder(std::exchange(previous, widget), widget);
    }
  }

  [[nodiscard]] QList<QWidget*> widgets() const {
    QList<QWidget*> all;
    for (const QWidget* part : parts_) all << part->findChildren<QWidget*>();
    return all;
  }

  // To the widget of that name, or else to the stage's first lead. Picking a Lair has none, so that one Enter
  // too many does not attack.
  void giveFocus(const QString& name) {
    if (isHidden()) return;
    QWidget* chosen = this;
    for (QWidget* widget : widgets()) {
      const bool leads = chosen == this && widget->property(kLeadProperty).toBool();
      if (leads || (!name.isEmpty() && widget->objectName() == name)) chosen = widget;
    }
    chosen->setFocus();
  }

  QBoxLayout* start_ = column();
  QBoxLayout* lairs_ = column();
  QBoxLayout* bar_ = column();
  QBoxLayout* body_ = column();
  QBoxLayout* footer_ = column();
  QWidget* start_page_ = nullptr;
  QWidget* table_ = nullptr;
  QScrollArea* lair_list_ = nullptr;
  std::vector<QWidget*> parts_;  // What the layouts above hold now.
};

const Listed<ScreenInfo> kListed({.id = kScreenId,
                                  .place = 60,
                                  .title = message("rogues.title", "Rogues"),
                                  .icon = icons::kDie,
                                  .make = makeScreen<RoguesScreen>,
                                  .opens = RoguesScreen::opens});

}  // namespace
}  // namespace sleuth::gui::rogues_table
