#pragma once

#include <QElapsedTimer>
#include <QWidget>
#include <functional>
#include <optional>
#include "referee/report/replay.h"

class QAbstractButton;
class QLabel;
class QSlider;
class QTimer;

namespace sleuth::gui {

// A slider along the path, with a button that plays it and the count so far.
class ReplayBar : public QWidget {
 public:
  explicit ReplayBar(std::function<void()> moved);

  void setReplay(Replay replay);  // One of another length ends what is playing.
  void finish();
  [[nodiscard]] std::optional<double> alongMm() const;  // Empty at the end, where the photo shows.

 protected:
  void hideEvent(QHideEvent* event) override;

 private:
  void setPlaying(bool playing);

  [[nodiscard]] double secondsAtSlider() const;
  void showCount();

  Replay replay_;
  QElapsedTimer played_;
  double played_from_s_ = 0;
  QLabel* count_;
  QSlider* slider_;
  QTimer* clock_;
  QAbstractButton* play_;
};

}  // namespace sleuth::gui
