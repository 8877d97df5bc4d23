#include "gui/score/attempt_page.h"

#include <QProgressBar>

#include "gui/images.h"
#include "gui/sheet_widget.h"
#include "gui/shell/choices.h"
#include "gui/shell/screen.h"

namespace sleuth::gui {
namespace {

constexpr int kPreviewPx = 1600;

}  // namespace

AttemptPage::AttemptPage(App& app) : app_(app), view_(new SheetWidget), panel_(column()) {
  setLayout(stageLayout(view_, sidePanel(panel_)));
}

void AttemptPage::showPhoto(const cv::Mat3b& photo) {
  if (photo.data == shown_.data) return;
  shown_ = photo;
  view_->setSheet({}, {});
  if (photo.empty()) return;
  app_.inBackground(
      this,
      [photo] {
        return imageOf(photo).scaled(kPreviewPx, kPreviewPx, Qt::KeepAspectRatio, Qt::SmoothTransformation);
      },
      [this, photo](const QImage& preview) {
        if (photo.data == shown_.data)
          view_->setSheet(preview, {1.0 * preview.width(), 1.0 * preview.height()});
      });
}

void AttemptPage::refresh() {
  const table::Attempt& attempt = *app_.shown().state.desk.attempt;
  table::Group remedies = *app_.view().attempt;
  table::Choice leave = remedies.choices.back();
  remedies.choices.pop_back();
  showPhoto(attempt.delivery.exhibit.photo.bgr);
  clear(panel_);
  if (!attempt.refusal) {
    auto* progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setFixedHeight(10);
    panel_->addWidget(
        card(column({label(message("attempt.reading", "Following the path…"), Type::kHeading), progress})));
    panel_->addStretch(1);
    panel_->addWidget(choiceButton(app_, leave));
    return;
  }
  QWidget* why =
      !remedies.choices.empty()
          ? groupCard(app_, remedies)
          : card(column({label(message("attempt.refused", "I can't score this photo"), Type::kHeading),
                         label(*attempt.refusal)}));
  setTone(why, Tone::kWarning);
  panel_->addWidget(why);
  for (const Remedy& remedy : Listed<Remedy>::all()) {
    if (reasonOf(*attempt.refusal) != "unknown_sheet") break;
    panel_->addWidget(button(remedy.title, remedy.icon, [this, &remedy, exhibit = attempt.delivery.exhibit] {
      remedy.start(app_, exhibit);
    }));
  }
  QHBoxLayout* sources = row();
  sources->setSpacing(3);
  for (QAbstractButton* way : sourceButtons(app_, true)) sources->addWidget(way, 1);
  panel_->addSpacing(kGap);
  panel_->addWidget(mutedLabel(message("attempt.again", "Try another photo")));
  panel_->addLayout(sources);
  panel_->addStretch(1);
  leave.id = "back";
  leave.title =
      app_.view().room ? message("attempt.back", "Back to the last score") : message("window.back", "Back");
  panel_->addWidget(choiceButton(app_, leave));
}

}  // namespace sleuth::gui
