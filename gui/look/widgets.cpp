#include "gui/look/widgets.h"

#include <QScrollArea>
#include <QStyle>
#include <array>

namespace sleuth::gui {
namespace {

template <typename Layout>
Layout* filled(std::initializer_list<QObject*> items) {
  auto* layout = new Layout;
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(kGap);
  for (QObject* item : items) {
    if (item == nullptr)
      layout->addStretch(1);
    else if (auto* widget = qobject_cast<QWidget*>(item))
      layout->addWidget(widget);
    else
      layout->addLayout(qobject_cast<QLayout*>(item));
  }
  return layout;
}

}  // namespace

QLabel* label(const Message& words, Type type) {
  auto* made = new QLabel;
  made->setTextFormat(Qt::PlainText);
  made->setWordWrap(true);
  made->setFont(fontOf(type));
  made->setText(text(words));
  made->setMinimumWidth(1);  // A long file name must not widen the window.
  return made;
}

QLabel* mutedLabel(const Message& words, Type type) {
  QLabel* made = label(words, type);
  made->setProperty("tone", "muted");
  return made;
}

void setTone(QWidget* label_or_card, Tone tone) {
  constexpr std::array kNames{"plain", "good", "warning", "bad"};
  label_or_card->setProperty("tone", kNames.at(static_cast<size_t>(tone)));
  label_or_card->style()->unpolish(label_or_card);
  label_or_card->style()->polish(label_or_card);
  label_or_card->update();
}

QHBoxLayout* row(std::initializer_list<QObject*> widgets_or_layouts) {
  return filled<QHBoxLayout>(widgets_or_layouts);
}

QVBoxLayout* column(std::initializer_list<QObject*> widgets_or_layouts) {
  return filled<QVBoxLayout>(widgets_or_layouts);
}

void addShown(QLayout* layout, QWidget* widget) {
  if (widget == nullptr) return;
  layout->addWidget(widget);
  widget->show();
}

void clear(QLayout* layout) {
  while (QLayoutItem* item = layout->takeAt(0)) {
    if (QWidget* widget = item->widget()) {
      widget->hide();
      widget->deleteLater();
    }
    if (item->layout() != nullptr) clear(item->layout());
    delete item;
  }
}

QWidget* boxed(QLayout* content) {
  auto* box = new QWidget;
  box->setLayout(content);
  return box;
}

QWidget* card(QLayout* content) {
  auto* frame = new QFrame;
  frame->setProperty("card", true);
  content->setContentsMargins(kMargin - 2, kGap + 2, kMargin - 2, kGap + 2);
  frame->setLayout(content);
  return frame;
}

QWidget* scrolling(QLayout* content) {
  auto* area = new QScrollArea;
  area->setWidget(boxed(content));
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->widget()->setAutoFillBackground(false);
  area->viewport()->setAutoFillBackground(false);
  return area;
}

QWidget* sidePanel(QLayout* content, QLayout* footer) {
  QVBoxLayout* layout = column();
  layout->addWidget(scrolling(content), 1);
  if (footer != nullptr) layout->addLayout(footer);
  QWidget* panel = boxed(layout);
  panel->setFixedWidth(kPanelWidth);
  return panel;
}

QLayout* stageLayout(QWidget* stage, QWidget* panel) {
  QHBoxLayout* layout = row();
  layout->setContentsMargins(0, 0, kGap + 2, kGap + 2);
  layout->setSpacing(kGap + 2);
  layout->addWidget(stage, 1);
  layout->addWidget(panel);
  return layout;
}

}  // namespace sleuth::gui
