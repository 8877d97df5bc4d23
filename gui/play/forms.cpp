#include "gui/play/forms.h"

#include <QLineEdit>

#include "gui/look/forms.h"
#include "gui/play/hideout_widget.h"
#include "gui/shell/app.h"
#include "platform/games/owned_box.h"
#include "scoring/complices/game/prompt.h"
#include "scoring/complices/game/standing.h"
#include "scoring/complices/relics.h"

namespace sleuth::gui {
namespace {

using namespace complices;

constexpr int kMostSpaces = 200;
constexpr int kMostCardMm = 150;
constexpr int kMostOfAKind = 999;

QAbstractButton* cancelButton(QDialog& dialog) {
  return button(message("dialog.cancel", "Cancel"), {}, [&dialog] { dialog.reject(); });
}

class BoxDialog : public QDialog {
 public:
  BoxDialog(QWidget* parent, Box box) : QDialog(parent), box_(std::move(box)) {
    QHBoxLayout* buttons =
        row({button(message("box.reset", "Back to Sleuth's values"), icons::kUndo,
                    [this] {
                      box_ = {};
                      fill();
                    }),
             growing(problem_), cancelButton(*this),
             primaryButton(message("dialog.save", "Save"), icons::kCheck, [this] { save(); })});
    furnish(*this, message("box.title", "Your own box"),
            column({label(message("box.how",
                                  "Copy each face of your Hideout. Click a space once for a red coin, "
                                  "and twice for a star. New games and prints will use it.")),
                    fields_, buttons}));
    resize(940, 640);
    fill();
  }

 private:
  Track& track() { return daring_ ? box_.daring : box_.normal; }

  void fill() {
    clear(fields_);
    auto* hideout = new HideoutWidget(track());
    hideout->allowEdits([this](const Track& edited) { track() = edited; });
    QComboBox* face =
        dropDown({message("box.normal", "Normal"), message("play.daring", "Daring Mode")}, daring_ ? 1 : 0);
    QSpinBox* spaces = numberField(1, kMostSpaces, track().spaces);
    spaces->setKeyboardTracking(false);  // Typing "52" must not cut the track to 5 on the way.
    connect(face, &QComboBox::currentIndexChanged, this, [this, spaces, hideout](int index) {
      daring_ = index == 1;
      spaces->setValue(track().spaces);
      hideout->setTrack(track());
    });
    connect(spaces, &QSpinBox::valueChanged, this, [this, hideout](int count) {
      track().spaces = count;
      for (std::vector<int>* list : {&track().red_coins, &track().stars})
        std::erase_if(*list, [count](int space) { return space > count; });
      hideout->setTrack(track());
    });
    fields_->addLayout(evenRow(
        {captioned(message("box.face", "Face"), face), captioned(message("box.spaces", "Spaces"), spaces),
         cardSide(message("box.card_width", "Card width (mm)"), box_.card_size.width),
         cardSide(message("box.card_height", "Card height (mm)"), box_.card_size.height)}));
    fields_->addWidget(hideout, 1);
    fields_->addLayout(dieRow());
    fields_->addLayout(relicsRow());
  }

  QLayout* cardSide(const Message& caption, double& side_mm) {
    QSpinBox* field = numberField(1, kMostCardMm, qRound(side_mm));
    connect(field, &QSpinBox::valueChanged, this, [&side_mm](int value) { side_mm = value; });
    return captioned(caption, field);
  }

  QLayout* dieRow() {
    QHBoxLayout* line = row();
    for (size_t i = 0; i < box_.die.size(); ++i) {
      QComboBox* face =
          dropDown({titleOf(DieFace::kNothing), titleOf(DieFace::kCoin), titleOf(DieFace::kTreasure)},
                   static_cast<int>(box_.die[i]));
      connect(face, &QComboBox::currentIndexChanged, this,
              [this, i](int index) { box_.die.at(i) = static_cast<DieFace>(index); });
      line->addLayout(captioned(message("box.die_face", "Die face {0}", i + 1), face), 1);
    }
    return line;
  }

  QLayout* relicsRow() {
    QHBoxLayout* line = row();
    for (size_t i = 0; i < box_.relics.size(); ++i) {
      auto* name = new QLineEdit(QString::fromStdString(box_.relics[i]));
      connect(name, &QLineEdit::textChanged, this, [this, i](const QString& typed) {
        box_.relics.at(i) = relicNameOf(typed.trimmed().toStdString());
      });
      line->addLayout(captioned(message("box.relic", "Relic {0}, as on your maps", i + 1), name), 1);
    }
    return line;
  }

  void save() {
    if (focusWidget() != nullptr) focusWidget()->clearFocus();  // Takes a number that is still being typed.
    const Result<void> saved =
        box_.normal.stars.empty() || box_.daring.stars.empty()
            ? Result<void>(failure("box.needs_star", "Each face needs at least one star."))
            : saveOwnedBox(box_);
    if (saved)
      accept();
    else
      problem_->setText(text(saved.error()));
  }

  Box box_;
  bool daring_ = false;
  QVBoxLayout* fields_ = column();
  QLabel* problem_ = label({}, Type::kBody, Tone::kBad);
};

}  // namespace

void editBox(App& app) {
  const Result<Box> box = loadOwnedBox();
  if (!box) app.complain(box.error());
  BoxDialog(app.window(), box.value_or(Box{})).exec();
}

std::optional<RoomCount> askHandCount(App& app, const GameState& state, bool late) {
  QDialog dialog(app.window());
  QSpinBox* coins = numberField(0, kMostOfAKind, 0);
  QSpinBox* lasers = numberField(0, kMostOfAKind, 0);
  QSpinBox* overlaps = numberField(0, kMostOfAKind, 0);
  QAbstractButton* out = toggle(message("play.in_time", "Out in time"), icons::kHourglass, {});
  QAbstractButton* treasure = toggle(message("play.treasure_won", "Treasure won"), icons::kScore, {});
  QLabel* sum = label({}, Type::kTitle);
  out->setChecked(!late);
  QWidget* overlaps_field = boxed(captioned(message("play.hand_overlaps", "Overlaps"), overlaps));
  QAbstractButton* tick =
      primaryButton(message("play.tick", "Tick the Hideout"), icons::kCheck, [&] { dialog.accept(); });
  furnish(dialog, message("play.by_hand", "Count by hand"),
          column({evenRow({captioned(message("play.hand_coins", "Coins touched"), coins),
                           captioned(message("play.hand_lasers", "Lasers touched"), lasers), overlaps_field}),
                  mutedLabel(message("play.hand_how",
                                     "Sleuth applies the Police card and the last roll. Count an "
                                     "Asteroid's lasers, but none under the Cloud Box.")),
                  evenRow({out, treasure}), sum, row({nullptr, cancelButton(dialog), tick})}));
  if (roomInHand(state).police != PoliceCard::kSharpSleuth) overlaps_field->hide();
  if (state.setup.level == Level::kCasino) treasure->hide();

  const auto count = [&] {
    return countByHand(
        {{}, coins->value(), lasers->value(), overlaps->value(), out->isChecked(), treasure->isChecked()},
        state.setup.level, cardsOf(state));
  };
  const auto add_up = [&] {
    const Result<GameState> next = stepGame(state, RoomCounted{count()});
    const auto result = next ? next->rooms.at(state.rooms.size() - 1).result : std::nullopt;
    sum->setText(result ? text(describe(*result)) : QString());
  };
  for (QAbstractButton* each : {out, treasure})
    QObject::connect(each, &QAbstractButton::toggled, sum, add_up);
  for (QSpinBox* field : {coins, lasers, overlaps}) {
    QObject::connect(field, &QSpinBox::valueChanged, sum, add_up);
    QObject::connect(field->findChild<QLineEdit*>(), &QLineEdit::returnPressed, tick,
                     &QAbstractButton::click);
  }
  add_up();
  coins->setFocus();
  coins->selectAll();
  dialog.setMinimumWidth(500);
  return dialog.exec() == QDialog::Accepted ? std::optional(count()) : std::nullopt;
}

}  // namespace sleuth::gui
