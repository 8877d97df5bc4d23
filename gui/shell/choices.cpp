#include "gui/shell/choices.h"

#include "gui/look/forms.h"
#include "gui/shell/screen.h"

namespace sleuth::gui {
namespace {

using table::Choice;

struct Look {
  std::string_view id;
  Icon icon;
  const char* key = nullptr;
};

constexpr auto kLooks = std::to_array<Look>({
    {"shh", icons::kMuted, "1"},
    {"dangerous-laser", icons::kLightning, "2"},
    {"sharp-sleuth", icons::kEye, "3"},
    {"late", icons::kHourglass, "4"},
    {"spiked-gloves", icons::kGlove, "5"},
    {"skeleton-key", icons::kKey, "6"},
    {"spring-shoes", icons::kSpringShoe, "7"},
    {"cloud-box", icons::kCloud, "8"},
    {"rolled", icons::kDie, "9"},
    {"cloud.best", icons::kScore, "B"},
    {"cloud.turn", icons::kTurn, "R"},
    {"start", icons::kHourglass},
    {"watch", icons::kEye, "W"},
    {"move_on", icons::kCheck},
    {"pause", icons::kPause},
    {"resume", icons::kPlay},
    {"start_over", icons::kUndo},
    {"in_time", icons::kCheck, "Y"},
    {"too_late", icons::kCross, "Shift+N"},
    {"was_in_time", icons::kCheck},
    {"was_late", icons::kHourglass},
    {"tick", icons::kCheck, "Ctrl+Return"},
    {"see", icons::kPicture},
    {"again", icons::kPlay},
    {"new_game", icons::kPlus},
    {"join", icons::kPlus},
    {"asteroid", icons::kAsteroid},
    {"compare", icons::kFlip},
    {"back", icons::kBack},
    {"page.before", icons::kBack, "PgUp"},
    {"page.next", icons::kNext, "PgDown"},
});

Look lookOf(const Choice& choice) {
  const auto* found = std::ranges::find(kLooks, choice.id, &Look::id);
  return found == kLooks.end() ? Look() : *found;
}

bool isSwitch(const Choice& choice) {
  return choice.kind == Choice::Kind::kOn || choice.kind == Choice::Kind::kOff;
}

QAbstractButton* wired(QAbstractButton* made, App& app, const Choice& choice) {
  const bool on = choice.kind == Choice::Kind::kOn;
  made->setChecked(on);
  made->setEnabled(choice.kind != Choice::Kind::kBarred);
  made->setObjectName(QString::fromStdString(choice.id));
  QObject::connect(made, &QAbstractButton::clicked, made, [made, on, &app, action = choice.action] {
    made->setChecked(on);  // Only the Table switches it.
    app.act(action);
  });
  return lookOf(choice).key != nullptr ? withKey(made, lookOf(choice).key) : made;
}

}  // namespace

Icon iconFor(const Choice& choice) { return lookOf(choice).icon; }

QAbstractButton* choiceButton(App& app, const Choice& choice) {
  const Emphasis emphasis = choice.kind == Choice::Kind::kMain ? Emphasis::kPrimary : Emphasis::kNormal;
  return wired(isSwitch(choice) ? toggle(choice.title, iconFor(choice), {})
                                : button(choice.title, iconFor(choice), {}, emphasis),
               app, choice);
}

QAbstractButton* choiceTile(App& app, const Choice& choice) {
  return wired(tile(choice.title, iconFor(choice), {}), app, choice);
}

QWidget* groupCard(App& app, const table::Group& group) {
  constexpr int kShortLetters = 14;
  QVBoxLayout* content = column();
  content->setSpacing(4);
  if (!group.title.pattern.empty()) content->addWidget(label(group.title, Type::kStrong));
  for (const Message& line : group.lines) content->addWidget(label(line));
  const bool has_words = content->count() > 0;
  const auto is_short = [](const Choice& choice) { return text(choice.title).size() <= kShortLetters; };
  QBoxLayout* buttons = content;
  if (group.choices.size() == 2 && std::ranges::all_of(group.choices, is_short))
    content->addLayout(buttons = row());
  for (const Choice& choice : group.choices) buttons->addWidget(choiceButton(app, choice));
  return has_words ? card(content, group.tone) : boxed(content);
}

QLayout* groupList(App& app, const table::Group& group) {
  std::vector<Message> titles = group.lines;
  for (const Choice& choice : group.choices) titles.push_back(choice.title);
  const auto first = static_cast<int>(group.lines.size());
  const auto on = std::ranges::find(group.choices, Choice::Kind::kOn, &Choice::kind);
  QComboBox* box = dropDown(
      titles, on == group.choices.end() ? first - 1 : first + static_cast<int>(on - group.choices.begin()));
  box->setObjectName(QString::fromStdString(group.id));
  QObject::connect(box, &QComboBox::activated, box, [&app, first, choices = group.choices](int index) {
    if (index >= first) app.act(choices.at(index - first).action);
  });
  return captioned(group.title, box);
}

std::vector<QAbstractButton*> sourceButtons(App& app, bool as_tiles) {
  std::vector<QAbstractButton*> buttons;
  for (const PhotoSource& source : Listed<PhotoSource>::all()) {
    QAbstractButton* made =
        as_tiles ? tile(source.title, source.icon, {}) : button(source.title, source.icon, {});
    made->setCheckable(false);
    QObject::connect(made, &QAbstractButton::clicked, made, [&app, &source] { source.start(app); });
    buttons.push_back(made);
  }
  return buttons;
}

}  // namespace sleuth::gui
