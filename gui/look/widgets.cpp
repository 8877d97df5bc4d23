#include "gui/look/widgets.h"

#include <QScrollArea>
#include <QStyle>
#include <array>

namespace sleuth::gui {
namespace {

constexpr std::array kToneNames{"plain", "good", "warning", "bad"};

template <typename Layout>
Layout* filled(std::initializer_list<Item> items, int gap_px) {
  auto* layout = new Layout;
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(gap_px);
  for (const Item& item : items) {
    if (item.object == nullptr)
      layout->addStretch(1);
    else if (auto* widget = qobject_cast<QWidget*>(item.object))
      layout->addWidget(widget, item.stretch);
    else
      layout->addLayout(qobject_cast<QLayout*>(item.object), item.stretch);
  }
  return layout;
}

}  // namespace

QLabel* label(const Message& words, Type type, Tone tone) {
  auto* made = new QLabel;
  made->setProperty("tone", kToneNames.at(static_cast<size_t>(tone)));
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

QLabel* unwrapped(QLabel* words) {
  words->setWordWrap(false);
  return words;
}

QLabel* aligned(QLabel* words, Qt::Alignment alignment) {
  words->setAlignment(alignment | Qt::AlignVCenter);
  return words;
}

void setTone(QWidget* label_or_card, Tone tone) {
  label_or_card->setProperty("tone", kToneNames.at(static_cast<size_t>(tone)));
  label_or_card->style()->unpolish(label_or_card);
  label_or_card->style()->polish(label_or_card);
  label_or_card->update();
}

QHBoxLayout* row(std::initializer_list<Item> items, int gap_px) { return filled<QHBoxLayout>(items, gap_px); }

QVBoxLayout* column(std::initializer_list<Item> items, int gap_px) {
  return filled<QVBoxLayout>(items, gap_px);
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

QWidget* card(QLayout* content, Tone tone) {
  auto* frame = new QFrame;
  frame->setProperty("card", true);
  frame->setProperty("tone", kToneNames.at(static_cast<size_t>(tone)));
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
  QVBoxLayout* layout = column({growing(scrolling(content))});
  if (footer != nullptr) layout->addLayout(footer);
  QWidget* panel = boxed(layout);
  panel->setFixedWidth(kPanelWidth);
  return panel;
}

QLayout* stageLayout(QWidget* stage, QWidget* panel) {
  QHBoxLayout* layout = row({growing(stage), panel}, kGap + 2);
  layout->setContentsMargins(0, 0, kGap + 2, kGap + 2);
  return layout;
}

}  // namespace sleuth::gui
