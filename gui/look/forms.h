#pragma once

#include <QComboBox>
#include <QDialog>
#include <QSpinBox>
#include <vector>

#include "gui/look/widgets.h"

// Small parts of the games' forms.
namespace sleuth::gui {

// A field under its caption.
inline QLayout* captioned(const Message& caption, QWidget* field) {
  field->setAccessibleName(text(caption));
  return column({mutedLabel(caption), field}, 2);
}

inline QComboBox* dropDown(const std::vector<Message>& choices, int chosen = 0) {
  auto* box = new QComboBox;
  for (const Message& choice : choices) box->addItem(text(choice));
  box->setCurrentIndex(chosen);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  return box;
}

inline QSpinBox* numberField(int least, int most, int value) {
  auto* box = new QSpinBox;
  box->setRange(least, most);
  box->setValue(value);
  return box;
}

inline QHBoxLayout* evenRow(std::initializer_list<Item> items) {
  QHBoxLayout* line = row(items);
  for (int i = 0; i < line->count(); ++i) line->setStretch(i, 1);
  return line;
}

// Gives a dialog its heading and margins.
inline void furnish(QDialog& dialog, const Message& title, QVBoxLayout* content) {
  dialog.setWindowTitle(text(title));
  content->insertWidget(0, label(title, Type::kHeading));
  content->setContentsMargins(22, 18, 22, 18);
  content->setSpacing(kMargin - 2);
  dialog.setLayout(content);
}

}  // namespace sleuth::gui
