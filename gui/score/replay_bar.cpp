#include "gui/score/replay_bar.h"

#include <QLabel>
#include <QSlider>
#include <QTimer>

#include "gui/look/widgets.h"
#include "gui/text.h"

namespace sleuth::gui {
namespace {

constexpr int kFrameMs = 33;

}  // namespace

ReplayBar::ReplayBar(std::function<void()> moved)
    : count_(mutedLabel()), slider_(new QSlider(Qt::Horizontal)), clock_(new QTimer(this)) {
  const Message title = message("referee.replay", "Replay");
  play_ = withKey(toggle(title, icons::kPlay, [this](bool playing) { setPlaying(playing); }), "R");
  slider_->setRange(0, 0);
  slider_->setSingleStep(2);
  slider_->setPageStep(40);
  slider_->setAccessibleName(text(title));
  connect(slider_, &QSlider::valueChanged, this, std::move(moved));
  connect(slider_, &QSlider::valueChanged, this, &ReplayBar::showCount);
  connect(slider_, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
  clock_->callOnTimeout(this, [this] {
    const auto next = std::ranges::upper_bound(
        replay_.points, played_from_s_ + (static_cast<double>(played_.elapsed()) / 1000), {},
        &Replay::Point::seconds);
    slider_->setValue(next == replay_.points.end() ? slider_->maximum() : qRound(next->along_mm));
    if (!alongMm()) setPlaying(false);
  });
  count_->setWordWrap(false);
  count_->hide();
  setLayout(row({play_, growing(slider_), count_}));
}

double ReplayBar::secondsAtSlider() const {
  const auto point = std::ranges::lower_bound(replay_.points, slider_->value(), {}, &Replay::Point::along_mm);
  return point == replay_.points.end() ? 0 : point->seconds;
}

void ReplayBar::showCount() {
  count_->setVisible(alongMm().has_value());
  if (alongMm())
    count_->setText(text(std::prev(std::ranges::upper_bound(replay_.counts.begin() + 1, replay_.counts.end(),
                                                            secondsAtSlider(), {}, &Replay::Count::seconds))
                             ->words));
}

void ReplayBar::setReplay(Replay replay) {
  replay_ = std::move(replay);
  const int end = replay_.points.empty() ? 0 : qRound(replay_.points.back().along_mm) + 1;
  if (end == slider_->maximum()) return;
  const QSignalBlocker quiet(slider_);
  slider_->setMaximum(end);
  finish();
}

void ReplayBar::finish() {
  setPlaying(false);
  slider_->setValue(slider_->maximum());
  showCount();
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
  played_from_s_ = secondsAtSlider();
  played_.start();
  clock_->start(kFrameMs);
}

void ReplayBar::hideEvent(QHideEvent* /*event*/) { setPlaying(false); }

}  // namespace sleuth::gui
