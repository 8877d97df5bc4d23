#pragma once

#include <QWidget>

#include "gui/capture/frame_worker.h"

namespace sleuth::gui {

// The camera's picture, with the sheet's outline and the advice over it. Its accessible description is the
// words that it shows.
class LiveView : public QWidget {
 public:
  LiveView();

  void showPicture(LivePicture picture);
  void showWords(const Message& words);  // Instead of a picture.
  [[nodiscard]] QSize sizeInDevicePixels() const { return size() * devicePixelRatioF(); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void setWords(const Message& words);
  void paintSheet(QPainter& painter, const QRectF& area) const;
  void paintAdvice(QPainter& painter, const QRectF& area) const;

  LivePicture picture_;
  QString words_;
  Advice advice_ = Advice::kShowSheet;  // The one in `words_`.
  std::chrono::steady_clock::time_point advised_at_;
};

}  // namespace sleuth::gui
