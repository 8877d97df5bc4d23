#pragma once

#include <QWidget>
#include <functional>
#include <optional>

#include "gui/editor/map_document.h"
#include "gui/shell/app.h"
#include "mapping/flatten/sheet_outline.h"

class QAbstractButton;
class QLabel;
class QSpinBox;

namespace sleuth::gui {

class CornerWidget;

// From a photo of a blank sheet to a first draft: its corners, its size and which way up it is.
class CornersPage : public QWidget {
 public:
  CornersPage(App& app, MapDocument& document);

  void follow(const table::TeachingView& sheet);  // While the Table is at the corners.
  void end();  // Lets the photo go, and drops results that are still to come.

 private:
  QWidget* makeSizeCard();
  void begin(const Photo& photo, const Result<SheetOutline>& found);
  void cornersMoved();
  void setOutline(const SheetOutline& outline);
  void turn();
  [[nodiscard]] SizeMm sheetSize() const;
  void refreshPreview();
  void setWorking(bool working);
  void propose();

  App& app_;
  MapDocument& document_;
  PictureBytes photo_bytes_;
  Photo photo_;
  bool of_board_ = false;
  std::optional<SheetOutline> outline_;  // None while the corners make no sheet.
  bool size_typed_ = false;
  bool turned_ = false;
  int visit_ = 0;
  bool previewing_ = false;
  bool preview_is_stale_ = false;

  CornerWidget* corners_;
  QLabel* status_;
  QLabel* known_words_;
  QWidget* known_;
  QSpinBox* long_side_;
  QSpinBox* short_side_;
  QLabel* preview_;
  QLabel* warnings_;
  QAbstractButton* next_;
};

}  // namespace sleuth::gui
