#include "gui/score/bench.h"

#include <QLineEdit>

#include "scoring/complices/findings.h"
#include "scoring/complices/kinds.h"

namespace sleuth::gui {
namespace {

using complices::Matter;
using complices::Question;

constexpr int kMostNoteLetters = 500;

// The spotlight shows which one is meant, so the question needs no id.
Message questionOf(const Case& source, const Matter& matter) {
  if (matter.question == Question::kOverlap)
    return message("referee.ask.overlap", "Did the pen run into its own line?");
  if (matter.question == Question::kWallPass)
    return message("referee.ask.wall", "Did the pen go through here?");
  if (matter.question == Question::kLift) return message("referee.ask.lift", "Was the marker lifted here?");
  const Feature* feature = findFeature(sheetOf(source, matter.sheet).map, matter.id);
  if (matter.question != Question::kContact || feature == nullptr) return matter.asks;
  if (feature->kind == complices::kinds::kCoin) return message("referee.ask.coin", "Was this coin touched?");
  if (feature->kind == complices::kinds::kLaser)
    return message("referee.ask.laser", "Was this laser touched?");
  if (feature->kind == complices::kinds::kTreasure)
    return message("referee.ask.treasure", "Was the Treasure touched?");
  return matter.asks;
}

std::optional<Measurement> gapOf(const complices::Verdict& verdict, const Matter& matter) {
  if (!matter.measurement) return std::nullopt;
  for (const complices::JudgedContact& contact : verdict.contacts) {
    if (matter.question == Question::kContact && contact.id == matter.id && contact.sheet == matter.sheet)
      return contact.gap;
  }
  for (const complices::JudgedEvent& event : verdict.events) {
    if (matter.question == Question::kOverlap && event.id == matter.id && event.sheet == matter.sheet)
      return event.gap;
  }
  return std::nullopt;
}

}  // namespace

Bench::Bench(App& app, const Actions& actions) : magnifier_(new Magnifier(app)), note_(new QLineEdit) {
  const auto move = [this, actions](int step) {
    if (note_->hasFocus()) actions.leave_note();
    actions.move(step);
  };
  QAbstractButton* before = withKey(
      iconButton(message("referee.before", "The one before"), icons::kBack, [move] { move(-1); }), "P");
  QAbstractButton* next =
      withKey(iconButton(message("referee.next", "The next one"), icons::kNext, [move] { move(1); }), "N");
  for (QAbstractButton* each : {before, next}) each->setFixedSize(32, 28);
  QHBoxLayout* head = row({growing(position_), before, next}, 0);

  note_->setPlaceholderText(text(message("referee.note", "A note for the report, if you like")));
  note_->setAccessibleName(note_->placeholderText());
  note_->setMaxLength(kMostNoteLetters);
  connect(note_, &QLineEdit::returnPressed, this, actions.leave_note);
  // A note that is typed after the ruling joins it.
  connect(note_, &QLineEdit::editingFinished, this, [this, actions] {
    if (!finding_.ruling || !note_->isModified()) return;
    note_->setModified(false);
    actions.rule(finding_.answer, note_->text().toStdString());
  });
  makeAnswers(actions);

  look_ = boxed(column({magnifier_, makeLayers()}, 3));
  QVBoxLayout* content = column({head, heading_, Item(look_, 100), words_, gauge_, doubt_, nullptr, answers_,
                                 additions_, withdraw_, note_},
                                5);
  setLayout(column({card(content)}));
}

QLayout* Bench::makeLayers() {
  const std::array titles{message("referee.layer.photo", "Photo"), message("referee.layer.blank", "Blank"),
                          message("referee.layer.measured", "Measured")};
  QHBoxLayout* line = row();
  line->setSpacing(2);
  for (size_t i = 0; i < titles.size(); ++i) {
    layers_.at(i) = toggle(titles.at(i), {}, [this, i](bool) { setLayer(static_cast<Magnifier::Layer>(i)); });
    layers_.at(i)->setFont(fontOf(Type::kSmall));
    layers_.at(i)->setFixedHeight(28);
    layers_.at(i)->setObjectName("layer." + QString::number(i));
    line->addWidget(layers_.at(i), 1);
  }
  setTip(layers_[1], message("referee.layer.blank.tip", "The sheet without ink (F flips)"));
  setTip(layers_[2], message("referee.layer.measured.tip", "The ink as Sleuth measured it (M)"));
  for (const auto& [key, layer] :
       {std::pair("F", Magnifier::Layer::kBlank), std::pair("M", Magnifier::Layer::kMeasured)})
    onKey(magnifier_, key,
          [this, to = layer] { setLayer(magnifier_->layer() == to ? Magnifier::Layer::kPhoto : to); });
  return line;
}

void Bench::makeAnswers(const Actions& actions) {
  const auto answer = [&](const char* key, bool upholds) {
    QAbstractButton* made = toggle({}, {}, [this, actions, upholds](bool) {
      note_->setModified(false);
      if (note_->hasFocus()) actions.leave_note();
      actions.rule(finding_.measured == upholds, note_->text().toStdString());
    });
    setTip(made, upholds ? message("referee.uphold.tip", "Sleuth is right")
                         : message("referee.overturn.tip", "Sleuth is wrong"));
    made->setSizePolicy(made->sizePolicy().horizontalPolicy(), QSizePolicy::Preferred);
    return withKey(made, key);
  };
  uphold_ = answer("U", true);
  overturn_ = answer("O", false);
  answers_ = boxed(row({growing(uphold_), growing(overturn_)}, 4));
  withdraw_ = withKey(button(message("referee.withdraw", "Take the ruling back"), icons::kUndo,
                             actions.withdraw, Emphasis::kQuiet),
                      "W");
  withdraw_->setFixedHeight(30);

  const auto addition = [&](const Message& title, const char* event, const char* key) {
    return withKey(button(title, icons::kPlus,
                          [this, actions, event] { actions.add(event, note_->text().toStdString()); }),
                   key);
  };
  additions_ = boxed(column({addition(message("referee.add.overlap", "Add an overlap"), "overlap", "1"),
                             addition(message("referee.add.wall_pass", "Add a wall pass"), "wall_pass", "2"),
                             addition(message("referee.add.lift", "Add a lift"), "lift", "3")},
                            2));
}

void Bench::setLayer(Magnifier::Layer layer) {
  magnifier_->setLayer(layer);
  for (size_t i = 0; i < layers_.size(); ++i) layers_.at(i)->setChecked(i == static_cast<size_t>(layer));
}

void Bench::begin(const Message& position, const Message& heading, const Message& words,
                  const std::string& subject) {
  const QString where = text(position);
  position_->setText(where.left(1).toUpper() + where.mid(1));
  heading_->setText(text(heading));
  words_->setText(text(words));
  if (std::exchange(subject_, subject) == subject) return;
  note_->clear();
  note_->setModified(false);
  setLayer(Magnifier::Layer::kPhoto);
}

void Bench::showMatter(const Message& position, const Case& source, const Matter& matter,
                       const std::shared_ptr<const Evidence>& evidence) {
  finding_ = matter.finding;
  const bool added = complices::isAddedEvent(matter.id) && matter.question != Question::kCoinToCoin;
  const Message& found = answerText(matter, finding_.measured);
  Message words = matter.measurement ? message("referee.found.measured", "Sleuth says: {0} ({1}).", found,
                                               *matter.measurement)
                                     : message("referee.found", "Sleuth says: {0}.", found);
  if (added) words = message("referee.added", "You added this. The photo did not show it.");
  if (matter.question == Question::kOverlap)
    words = message("referee.with_passes", "{0}. {1}", cropTitles(matter.question).back(), words);
  begin(position, questionOf(source, matter), words, matter.name);
  if (!note_->isModified())
    note_->setText(QString::fromStdString(finding_.ruling ? finding_.ruling->note : ""));
  magnifier_->lookAt(evidence, matter);
  gap_ = gapOf(source.current.verdict, matter);
  gauge_->setVisible(gap_.has_value());
  gauge_->update();
  doubt_->setText(finding_.doubt ? text(message("referee.doubt", "Not sure: {0}.", *finding_.doubt))
                                 : QString());
  doubt_->setVisible(finding_.doubt && !finding_.ruling);
  setTitle(uphold_, message("referee.uphold", "Uphold (U)\n{0}", found));
  setTitle(overturn_,
           message("referee.overturn", "Overturn (O)\n{0}", answerText(matter, !finding_.measured)));
  uphold_->setChecked(finding_.ruling && finding_.answer == finding_.measured);
  overturn_->setChecked(finding_.ruling && finding_.answer != finding_.measured);
  look_->setVisible(!matter.places.empty());
  answers_->setVisible(!added);
  withdraw_->setVisible(finding_.ruling.has_value());
  additions_->hide();
  note_->show();
}

void Bench::showPlace(complices::Sheet sheet, PointMm place,
                      const std::shared_ptr<const Evidence>& evidence) {
  finding_ = {};
  begin(message("referee.place", "This place"), message("referee.ask.missed", "Did Sleuth miss something?"),
        message("referee.nothing_here", "Nothing is added until you say so."), " ");
  magnifier_->lookAt(evidence, {.question = Question::kOverlap, .sheet = sheet, .places = {place}});
  for (QWidget* each : std::initializer_list<QWidget*>{gauge_, doubt_, answers_, withdraw_}) each->hide();
  for (QWidget* each : std::initializer_list<QWidget*>{look_, additions_, note_}) each->show();
}

void Bench::showWords(const Message& position, const Message& heading, const Message& words) {
  finding_ = {};
  begin(position, heading, words, {});
  for (QWidget* each :
       std::initializer_list<QWidget*>{look_, gauge_, doubt_, answers_, withdraw_, additions_, note_})
    each->hide();
}

}  // namespace sleuth::gui
