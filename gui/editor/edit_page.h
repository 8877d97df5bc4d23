#pragma once

#include <QWidget>
#include <cstdint>
#include <functional>
#include <vector>

#include "gui/editor/tools.h"

class QAbstractButton;
class QGridLayout;
class QLabel;
class QLineEdit;

namespace sleuth::gui {

class ChecksCard;
class MapCanvas;

// The sheet with its tools, and beside it the kinds, the selection and the checks.
class EditPage : public QWidget {
 public:
  EditPage(App& app, MapDocument& document, std::function<void()> finish, std::function<void()> back);

  void begin(const Message& finish_title);  // After the document was opened.
  [[nodiscard]] const ChecksCard& checks() const { return *checks_; }

 private:
  enum ToolIndex : std::uint8_t { kSelect, kAdd, kDraw, kSplit, kJoin };

  QLayout* makeToolbar();
  QWidget* makeBoardHelp();
  void makeKindButtons();
  void useTool(ToolIndex index);
  void useKind(const Kind& kind);
  void selectNext(int step);
  void say(const Message& words, Tone tone);
  void refresh();

  Workbench bench_;
  MapCanvas* canvas_;
  ChecksCard* checks_ = nullptr;
  QLabel* hint_;
  QLineEdit* name_;
  QLabel* whereabouts_;
  QGridLayout* kind_grid_;
  QWidget* board_help_ = nullptr;
  QAbstractButton* outlines_ = nullptr;
  QAbstractButton* finish_;
  std::vector<QAbstractButton*> tool_buttons_;
  std::vector<std::pair<Kind, QAbstractButton*>> kind_buttons_;
  ToolIndex tool_ = kSelect;
};

}  // namespace sleuth::gui
