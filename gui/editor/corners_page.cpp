#include "gui/editor/corners_page.h"

#include <QSpinBox>
#include <opencv2/core.hpp>

#include "gui/capture/corner_widget.h"
#include "gui/images.h"
#include "gui/look/widgets.h"
#include "mapping/flatten/flatten.h"

namespace sleuth::gui {
namespace {

constexpr QSize kPreviewPx(170, 120);

QSpinBox* sideBox(const Message& name) {
  auto* box = new QSpinBox;
  box->setRange(kLeastSheetMm, kMostSheetMm);
  box->setSuffix(" mm");
  box->setKeyboardTracking(false);
  box->setAccessibleName(text(name));
  return box;
}

int likelyShortSideMm(const Photo& photo, const SheetOutline& outline, double long_side_mm) {
  const double proportions = proportionsOf(photo, outline);
  return cvRound(long_side_mm * std::min(proportions, 1 / proportions));
}

}  // namespace

CornersPage::CornersPage(App& app, MapDocument& document)
    : app_(app),
      document_(document),
      corners_(new CornerWidget),
      status_(label({}, Type::kSmall)),
      known_words_(label({}, Type::kSmall)),
      known_(card(column({known_words_,
                          button(message("editor.corners.open_known", "Open that map instead"), icons::kMap,
                                 [this] {
                                   document_.act(table::Verb::kOpenMap, app_.view().sheet.state.known_file);
                                 })}),
                  Tone::kWarning)),
      long_side_(sideBox(message("editor.size.long", "Long side"))),
      short_side_(sideBox(message("editor.size.short", "Short side"))),
      preview_(new QLabel),
      warnings_(label({}, Type::kSmall, Tone::kWarning)),
      next_(primaryButton({}, icons::kNext, [this] { propose(); })) {
  preview_->setFixedSize(kPreviewPx);
  preview_->setAlignment(Qt::AlignCenter);
  QAbstractButton* whole = button(message("editor.corners.whole", "Use the whole picture"), icons::kFit,
                                  [this] { setOutline(wholePicture(photo_)); });
  QWidget* corners_card =
      card(column({label(message("editor.corners.title", "1. Corners"), Type::kStrong), status_, whole}));
  QWidget* way_card = card(
      row({column({label(message("editor.way.title", "3. Which way up"), Type::kStrong), nullptr,
                   withKey(button(message("editor.turn", "Turn"), icons::kRedo, [this] { turn(); }), "R")}),
           preview_}));
  QHBoxLayout* footer = row({button(message("window.back", "Back"), icons::kBack,
                                    [this] { document_.act(table::Verb::kStepBack); }),
                             growing(withKey(next_, "Return"))});
  setLayout(stageLayout(
      corners_,
      sidePanel(column({known_, corners_card, makeSizeCard(), way_card, warnings_, nullptr}), footer)));
  corners_->moved.listen(this, [this] { cornersMoved(); });
}

QWidget* CornersPage::makeSizeCard() {
  for (QSpinBox* side : {long_side_, short_side_}) {
    connect(side, &QSpinBox::valueChanged, this, [this, side] {
      // One measure is enough, since the photo shows the proportions.
      if (side == long_side_ && !size_typed_ && outline_) {
        setOutline(*outline_);
        return;
      }
      size_typed_ = size_typed_ || side == short_side_;
      refreshPreview();
    });
  }
  return card(column(
      {label(message("editor.size.title", "2. Size"), Type::kStrong),
       label(message("editor.size.help", "A photo does not show it. Measure the long side, unless it is A4."),
             Type::kSmall),
       row({column({mutedLabel(message("editor.size.long", "Long side")), long_side_}),
            column({mutedLabel(message("editor.size.short", "Short side")), short_side_})})}));
}

void CornersPage::follow(const table::TeachingView& sheet) {
  known_words_->setText(text(sheet.known.value_or(Message())));
  known_->setVisible(sheet.known.has_value());
  if (photo_bytes_ == sheet.state.photo) {
    const std::optional<table::Attempt>& attempt = app_.shown().state.desk.attempt;
    setWorking(photo_.bgr.empty() || (attempt && !attempt->refusal));
    return;
  }
  end();
  photo_bytes_ = sheet.state.photo;
  of_board_ = sheet.state.of_board;
  turned_ = false;
  size_typed_ = false;
  long_side_->setValue(cvRound(kAssumedLongSideMm));
  warnings_->clear();
  preview_->clear();
  status_->setText(text(message("editor.corners.looking", "Looking for the sheet…")));
  setTone(status_, Tone::kPlain);
  setWorking(true);
  app_.inBackground(
      this,
      [bytes = photo_bytes_] {
        const Photo photo = systemCodec().decode(*bytes, 0).value();
        return std::pair(photo, findSheetOutline(photo));
      },
      [this, visit = visit_](const std::pair<Photo, Result<SheetOutline>>& seen) {
        if (visit == visit_) begin(seen.first, seen.second);
      });
}

void CornersPage::end() {
  ++visit_;
  photo_bytes_.reset();
  photo_ = {};
  outline_.reset();
  corners_->setPhoto({});
}

void CornersPage::begin(const Photo& photo, const Result<SheetOutline>& found) {
  photo_ = photo;
  corners_->setPhoto(imageOf(photo.bgr));
  setWorking(false);
  if (found)
    setOutline(*found);
  else
    cornersMoved();
  status_->setText(text(
      found ? message("editor.corners.found", "Found. Drag any ring that is not on a corner of the paper.")
            : message("editor.corners.not_found",
                      "The sheet was not found. Drag the four rings onto its corners.")));
  setTone(status_, found ? Tone::kPlain : Tone::kWarning);
}

void CornersPage::cornersMoved() {
  const Result<SheetOutline> outline = outlineThrough(photo_, corners_->corners());
  if (outline) {
    setOutline(*outline);
    return;
  }
  outline_.reset();
  next_->setEnabled(false);
  warnings_->setText(text(message(
      "editor.corners.crossed", "The sides cross. Put the rings on the corners in order, round the sheet.")));
}

void CornersPage::setOutline(const SheetOutline& outline) {
  outline_ = of_board_ ? turnedToFit(photo_, outline, {2, 1}) : outline;  // A Maquis board is wide.
  const Corners shown = corners_->corners();
  // Renumbering the rings in the middle of a drag would hand the drag to another.
  const bool is_shown = std::ranges::all_of(outline.corners, [&](PointPx corner) {
    return std::ranges::any_of(shown, [&](PointPx ring) { return ring.x == corner.x && ring.y == corner.y; });
  });
  if (!is_shown) corners_->setCorners(outline_->corners);
  if (!size_typed_) {
    const QSignalBlocker quiet(short_side_);
    short_side_->setValue(likelyShortSideMm(photo_, outline, long_side_->value()));
  }
  next_->setEnabled(true);
  refreshPreview();
}

void CornersPage::turn() {
  if (!outline_) return;
  turned_ = true;
  setOutline(turnedClockwise(*outline_, of_board_ ? 2 : 1));
  corners_->setCorners(outline_->corners);
}

SizeMm CornersPage::sheetSize() const {
  const double longer = std::max(long_side_->value(), short_side_->value());
  const double shorter = std::min(long_side_->value(), short_side_->value());
  return proportionsOf(photo_, *outline_) >= 1 ? SizeMm{longer, shorter} : SizeMm{shorter, longer};
}

// One at a time, so that a drag queues none.
void CornersPage::refreshPreview() {
  preview_is_stale_ = previewing_;
  if (previewing_ || !outline_) return;
  previewing_ = true;
  const QSize box = kPreviewPx * devicePixelRatioF();
  app_.inBackground(
      this,
      [photo = photo_, outline = *outline_, size = sheetSize(), box] {
        const cv::Mat3b flat =
            flattenSheet(photo, outline, size, {.max_side_px = 2 * box.width(), .even_light = false});
        return std::pair(imageOf(flat).scaled(box, Qt::KeepAspectRatio, Qt::SmoothTransformation),
                         flatteningWarnings(photo, outline, size));
      },
      [this, visit = visit_](std::pair<QImage, std::vector<Message>> seen) {
        previewing_ = false;
        if (visit == visit_ && outline_) {
          seen.first.setDevicePixelRatio(devicePixelRatioF());
          preview_->setPixmap(QPixmap::fromImage(seen.first));
          QStringList lines;
          for (const Message& warning : seen.second) lines << text(warning);
          warnings_->setText(lines.join('\n'));
        }
        if (preview_is_stale_) refreshPreview();
      });
}

void CornersPage::setWorking(bool working) {
  setEnabled(!working);
  setTitle(next_, working     ? message("editor.corners.working", "Looking…")
                  : of_board_ ? message("editor.corners.next_board", "Lay the town over it")
                              : message("editor.corners.next_room", "Find what is on it"));
  if (!working) corners_->setFocus();
}

void CornersPage::propose() {
  long_side_->interpretText();
  short_side_->interpretText();
  if (!outline_) return;
  setWorking(true);
  app_.offer({.file = photo_bytes_,
              .framing = Framing{.outline = outline_, .size = sheetSize(), .may_turn = !turned_}});
}

}  // namespace sleuth::gui
