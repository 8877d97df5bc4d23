#include <QSvgRenderer>

#include "gui/look/forms.h"
#include "gui/look/painted.h"
#include "gui/score/case_screen.h"
#include "gui/shell/choices.h"
#include "gui/shell/incoming.h"
#include "referee/table/welcome.h"

namespace sleuth::gui {
namespace {

QLabel* centered(QLabel* words) { return aligned(words, Qt::AlignHCenter); }

QLayout* stepPicture(size_t number, const Message& caption) {
  constexpr QSize kPicturePx(240, 160);
  QWidget* picture = painted(kPicturePx, [number](QPainter& painter, const QRectF& area) {
    QSvgRenderer(QString(":/steps/how-%1.svg").arg(number)).render(&painter, area);
  });
  QLabel* words = label(caption);
  words->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
  words->setFixedSize(kPicturePx.width(), 56);
  return column({picture, words});
}

QWidget* pageOf(App& app, QVBoxLayout* content, const Message& invitation) {
  QHBoxLayout* sources = row({nullptr});
  for (QAbstractButton* way : sourceButtons(app, true)) {
    way->setFixedSize(104, 64);
    sources->addWidget(way);
  }
  sources->addStretch(1);
  QHBoxLayout* page =
      row({card(column({nullptr, content, nullptr, centered(label(invitation)), sources, nullptr}))});
  page->setContentsMargins(0, 0, kGap + 2, kGap + 2);
  return boxed(page);
}

}  // namespace

QWidget* welcomePage(App& app) {
  const table::Welcome welcome = table::welcome();
  QHBoxLayout* steps = row({nullptr}, kMargin);
  for (size_t i = 0; i < welcome.steps.size(); ++i) steps->addLayout(stepPicture(i + 1, welcome.steps.at(i)));
  steps->addStretch(1);
  QHBoxLayout* ways = row({nullptr}, kMargin);
  for (QAbstractButton* way :
       {button(welcome.own_box.title, icons::kMap,
               [&app, action = welcome.own_box.action] { app.act(action); }),
        button(welcome.print, icons::kScissors, [&app] { app.show("print"); }),
        withKey(primaryButton(welcome.sample, icons::kPicture, [&app] { openSample(app); }), "S")}) {
    way->setFixedSize(240, 60);
    ways->addWidget(way);
  }
  ways->addStretch(1);
  return pageOf(
      app,
      column({centered(label(welcome.title, Type::kTitle)), centered(label(welcome.words)), steps, ways},
             kMargin),
      message("welcome.played", "Played a Room already? Show me its photo, or drop or paste it here."));
}

QWidget* nothingToRuleOnPage(App& app) {
  return pageOf(
      app, column({centered(label(message("referee.empty.title", "Nothing to rule on yet"), Type::kTitle))}),
      message("referee.empty.words", "Score a photo first. Its close calls then wait for you here."));
}

}  // namespace sleuth::gui
