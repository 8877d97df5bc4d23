#pragma once

#include <QWidget>
#include <opencv2/core/mat.hpp>

class QBoxLayout;

namespace sleuth::gui {

class App;
class SheetWidget;

// A photo while it is being read, and then why it was refused and what can be done.
class AttemptPage : public QWidget {
 public:
  explicit AttemptPage(App& app);
  void refresh();  // There must be an attempt.

 private:
  void showPhoto(const cv::Mat3b& photo);

  App& app_;
  SheetWidget* view_;
  QBoxLayout* panel_;
  cv::Mat3b shown_;
};

}  // namespace sleuth::gui
