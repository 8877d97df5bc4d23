#include "gui/score/replay_bar.h"

#include <QSlider>
#include <QTimer>

#include "gui/look/widgets.h"

namespace sleuth::gui {
namespace {

constexpr int kFrameMs = 33;
constexpr int kMmPerFrame = 4;

}  // namespace

ReplayBar::ReplayBar(std::function<void()> moved)
    : slider_(new QSlider(Qt::Horizontal)), clock_(new QTimer(this)) {
  const Message title = message("referee.replay", "Replay");
  play_ = withKey(toggle(title, icons::kPlay, [this](bool playing) { setPlaying(playing); }), "R");
  slider_->setRange(0, 0);
  slider_->setSingleStep(2);
  slider_->setPageStep(40);
  slider_->setAccessibleName(text(title));
  connect(slider_, &QSlider::valueChanged, this, std::move(moved));
  connect(slider_, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
  clock_->callOnTimeout(this, [this] {
    slider_->setValue(slider_->value() + kMmPerFrame);
    if (!alongMm()) setPlaying(false);
  });
  setLayout(row({play_, growing(slider_)}));
}

void ReplayBar::setLength(double length_mm) {
  const int end = qRound(length_mm) + 1;
  if (end == slider_->maximum()) return;
  const QSignalBlocker quiet(slider_);
  slider_->setMaximum(end);
  finish();
}

void ReplayBar::finish() {
  setPlaying(false);
  slider_->setValue(slider_->maximum());
}

std::optional<double> ReplayBar::alongMm() const {
  if (slider_->value() == slider_->maximum()) return std::nullopt;
  return slider_->value();
}

void ReplayBar::setPlaying(bool playing) {
  play_->setChecked(playing);
  if (!playing) {
    clock_->stop();
    return;
  }
  if (!alongMm()) slider_->setValue(0);
  clock_->start(kFrameMs);
}

void ReplayBar::hideEvent(QHideEvent* /*event*/) { setPlaying(false); }

}  // namespace sleuth::gui
