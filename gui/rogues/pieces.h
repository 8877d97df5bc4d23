#pragma once

#include <QLineEdit>
#include <functional>

#include "gui/look/widgets.h"
#include "scoring/rogues/rules.h"

// The parts of the Rogues to Riches screen. They are made afresh after each step, and found again by name.
namespace sleuth::gui::rogues_table {

// False if the step was refused.
using TakeStep = std::function<bool(const rogues::Step&)>;

// The widget that has the keyboard when a stage begins.
inline constexpr const char* kLeadProperty = "lead";

template <typename Widget>
Widget* named(const QString& name, Widget* widget, bool lead = false) {
  widget->setObjectName(name);
  widget->setProperty(kLeadProperty, lead);
  return widget;
}

QLineEdit* nameField(const QString& name, const Message& hint, bool lead = false);
inline std::string typedIn(const QLineEdit* field) { return field->text().trimmed().toStdString(); }

QAbstractButton* option(const QString& name, const Message& title);  // A box to tick, whose title wraps.

enum class Side : std::uint8_t { kRogue, kDefender };
QColor colorOf(Side side);
Message sideWords(Side side);

// Highest first. Those after the first `counted` are faint.
QWidget* diceView(const rogues::Dice& dice, int counted, Side side);
// A place for a die that an Observer may give, checked once it is given.
QAbstractButton* dieSlot(Side side, bool given);
QWidget* oddsBar(double rogue_chance);
QWidget* stageTrack(const std::vector<Message>& stages, int current);

// A button that paints itself, and that Enter presses.
class PaintedButton : public QAbstractButton {
 public:
  using Paint = std::function<void(QPainter&, const QAbstractButton&)>;
  explicit PaintedButton(Paint paint);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  Paint paint_;
};

// Each player's score and Lair. The cards that can be attacked are buttons.
QLayout* lairBoard(const rogues::State& state, const TakeStep& take);

// What to do now. `body` scrolls; `footer` stays in view.
struct TurnPanel {
  QBoxLayout* body = column();
  QBoxLayout* footer = column();
};
TurnPanel setupPanel(const rogues::State& state, const TakeStep& take);
TurnPanel turnPanel(const rogues::State& state, const TakeStep& take,
                    const std::function<void(const Message&)>& complain);

// Enter in any of `fields` presses it too.
QAbstractButton* mainButton(const Message& title, Icon icon, const std::vector<QLineEdit*>& fields,
                            std::function<void()> pressed);

// `unfinished` may be null.
QLayout* startPage(QWidget* unfinished, const std::function<void(const rogues::Setup&)>& begin);

}  // namespace sleuth::gui::rogues_table
