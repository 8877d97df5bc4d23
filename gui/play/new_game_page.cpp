#include <QButtonGroup>
#include <QLineEdit>

#include "gui/look/forms.h"
#include "gui/look/painted.h"
#include "gui/play/forms.h"
#include "gui/play/hideout_widget.h"
#include "gui/play/table.h"
#include "platform/games/complices_game.h"
#include "platform/games/game_shelf.h"
#include "platform/games/owned_box.h"

// newGamePage of forms.h.
namespace sleuth::gui {
namespace {

using namespace complices;

constexpr int kLongestName = 24;

class LevelButton : public QAbstractButton {
 public:
  explicit LevelButton(Level level) : level_(level) {
    setTitle(this, titleOf(level));
    setCheckable(true);
    setFixedHeight(104);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus()    ? theme().focus
                        : isChecked() ? theme().accent
                                      : theme().line,
                        isChecked() ? 3 : 1));
    painter.setBrush(isChecked() ? theme().accent_soft : theme().card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), kCornerRadius, kCornerRadius);
    paintLevelEmblem(painter, level_, squareAround({width() / 2.0, 40}, 28));
    paintWords(painter, QRectF(8, 72, width() - 16, 24), 15, text(), theme().ink);
    if (isChecked()) paintIcon(painter, icons::kCheck, QRectF(width() - 32, 10, 20, 20), theme().ink);
  }

 private:
  Level level_;
};

QWidget* recordsCard(const Records& records) {
  QVBoxLayout* list = column({label(message("play.records", "Records"), Type::kHeading)});
  if (records.levels.empty())
    list->addWidget(mutedLabel(message("play.no_records", "Finish a game, and your best loot will be here."),
                               Type::kBody));
  for (const LevelRecord& record : records.levels) {
    list->addLayout(column(
        {label(message("play.record", "{0}: best loot {1}", titleOf(record.challenge), record.best_loot),
               Type::kStrong),
         mutedLabel(message("play.record_detail", "By {0} and {1}. {2} won of {3}.",
                            burglarOf(record.best_setup, 0), guideOf(record.best_setup, 0), record.won,
                            record.played))},
        0));
  }
  return card(list);
}

class NewGamePage : public QWidget {
 public:
  NewGamePage(App& app, QWidget* unfinished, std::function<void(const GameSetup&)> begin)
      : app_(app), begin_(std::move(begin)) {
    const Records records = complicesRecords();
    QVBoxLayout* choices = column({levelRow(), rule_, playersRow(), rulesRow(), growing(hideout_)});
    choices->setContentsMargins(4, 0, 0, 0);
    QVBoxLayout* side = column({recordsCard(records), nullptr});
    if (unfinished != nullptr) side->insertWidget(0, unfinished);
    QAbstractButton* own =
        button(message("play.enter_box", "Enter your own Hideout"), icons::kPencil, [this] {
          editBox(app_);
          preview();
        });
    QAbstractButton* start =
        primaryButton(message("play.start_game", "Start the game"), icons::kPlay, [this] { startPressed(); });
    setLayout(stageLayout(boxed(choices), sidePanel(side, column({whose_, own, start}))));
    setFocusProxy(start);
    for (QLineEdit* name : names_) connect(name, &QLineEdit::returnPressed, start, &QAbstractButton::click);
    levels_->button(static_cast<int>(records.suggested.level))->setChecked(true);
    daring_->setChecked(records.suggested.daring);
    connect(levels_, &QButtonGroup::idToggled, this, [this] { preview(); });
    preview();
  }

 private:
  static QString nameKey(size_t seat) { return "play/player" + QString::number(seat + 1); }

  QLayout* levelRow() {
    QHBoxLayout* line = row();
    for (const Level level : kLevels) {
      auto* made = new LevelButton(level);
      levels_->addButton(made, static_cast<int>(level));
      line->addWidget(made);
    }
    rule_->setMinimumHeight(36);
    return line;
  }

  QLayout* playersRow() {
    for (size_t seat = 0; seat < names_.size(); ++seat) {
      names_.at(seat) = new QLineEdit(app_.settings().value(nameKey(seat)).toString());
      names_.at(seat)->setMaxLength(kLongestName);
      names_.at(seat)->setPlaceholderText(text(burglarOf({}, seat)));
    }
    daring_ = toggle(message("play.daring", "Daring Mode"), icons::kScore, [this](bool) { preview(); });
    setTip(daring_,
           message("play.daring_tip", "The Hideout's other face: more Police, and a higher target."));
    QHBoxLayout* line =
        evenRow({captioned(message("play.first_burglar", "Who draws first?"), names_[0]),
                 captioned(message("play.first_guide", "Who guides first?"), names_[1]), daring_});
    line->setAlignment(daring_, Qt::AlignBottom);
    return line;
  }

  QLayout* rulesRow() {
    const auto list = [fields = table::setupForm().fields](std::string_view id, QComboBox*& made) {
      const table::Field& field = *std::ranges::find(fields, id, &table::Field::id);
      return captioned(field.title, made = dropDown(field.options));
    };
    QHBoxLayout* line =
        evenRow({list("cards", cards_), list("fouls", fouls_), list("close_calls", close_calls_)});
    cards_->setCurrentIndex(app_.settings().value("play/real_cards").toBool() ? 1 : 0);
    return line;
  }

  void preview() {
    const Box box = loadOwnedBox().value_or(Box{});
    rule_->setText(text(treasureRuleOf(static_cast<Level>(levels_->checkedId()))));
    hideout_->setTrack(daring_->isChecked() ? box.daring : box.normal);
    whose_->setText(text(box == Box{} ? message("play.box_ours",
                                                "This Hideout is Sleuth's own. If you have the "
                                                "published box, copy its tracks here.")
                                      : message("play.box_yours", "This is the Hideout that you entered.")));
  }

  void startPressed() {
    const Result<Box> box = loadOwnedBox();
    if (!box) {
      app_.complain(box.error());
      return;
    }
    GameSetup setup{.level = static_cast<Level>(levels_->checkedId()),
                    .daring = daring_->isChecked(),
                    .seed = cards_->currentIndex() == 0 ? std::optional(freshSeed()) : std::nullopt,
                    .fouls = static_cast<FoulChoice>(fouls_->currentIndex()),
                    .close_calls = static_cast<CloseCallChoice>(close_calls_->currentIndex()),
                    .box = *box};
    for (size_t seat = 0; seat < names_.size(); ++seat) {
      const QString name = names_.at(seat)->text().trimmed();
      app_.settings().setValue(nameKey(seat), name);
      setup.players.at(seat) = name.toStdString();
    }
    app_.settings().setValue("play/real_cards", !setup.seed);
    begin_(setup);
  }

  App& app_;
  std::function<void(const GameSetup&)> begin_;
  QButtonGroup* levels_ = new QButtonGroup(this);
  QLabel* rule_ = label();
  QLabel* whose_ = mutedLabel();
  HideoutWidget* hideout_ = new HideoutWidget(Box{}.normal);
  std::array<QLineEdit*, 2> names_{};
  QAbstractButton* daring_ = nullptr;
  QComboBox* cards_ = nullptr;
  QComboBox* fouls_ = nullptr;
  QComboBox* close_calls_ = nullptr;
};

}  // namespace

QWidget* newGamePage(App& app, QWidget* unfinished, const std::function<void(const GameSetup&)>& begin) {
  return new NewGamePage(app, unfinished, begin);
}

}  // namespace sleuth::gui
