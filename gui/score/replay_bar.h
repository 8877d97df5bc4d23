#pragma once

#include <QWidget>
#include <functional>
#include <optional>

class QAbstractButton;
class QSlider;
class QTimer;

namespace sleuth::gui {

// A slider along the path, with a button that plays it.
class ReplayBar : public QWidget {
 public:
  explicit ReplayBar(std::function<void()> moved);

  void setLength(double length_mm);  // Another length ends the replay.
  void finish();
  [[nodiscard]] std::optional<double> alongMm() const;  // Empty at the end, where the photo shows.

 protected:
  void hideEvent(QHideEvent* event) override;

 private:
  void setPlaying(bool playing);

  QSlider* slider_;
  QTimer* clock_;
  QAbstractButton* play_;
};

}  // namespace sleuth::gui
