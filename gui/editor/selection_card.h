#pragma once

#include <QWidget>

#include "gui/editor/tools.h"

class QAbstractButton;
class QComboBox;
class QLabel;

namespace sleuth::gui {

// Says what is selected, and retypes, resizes, multiplies or deletes it. Hidden while nothing is.
class SelectionCard : public QWidget {
 public:
  explicit SelectionCard(Workbench& bench);

 private:
  void refresh();
  void grow(double by_mm);
  void findAllAlike();

  Workbench& bench_;
  std::vector<Kind> kinds_;
  QLabel* title_;
  QComboBox* kind_;
  QAbstractButton* find_;
  QAbstractButton* delete_;
};

}  // namespace sleuth::gui
