#pragma once

#include <QWidget>
#include <string_view>
#include <vector>

#include "gui/shell/app.h"

class QAbstractButton;
class QBoxLayout;
class QLabel;
class QStackedLayout;
class QTimer;

namespace sleuth::gui {

struct ScreenInfo;

// The rail of screens, the top bar and the banner. Screens reach it through App.
class MainWindow : public QWidget {
 public:
  explicit MainWindow(App& app) : app_(app) {}
  void build();  // Makes the screens, which may already call the App.

  [[nodiscard]] Screen* screenNamed(std::string_view id) const;
  [[nodiscard]] Screen* current() const { return current_ != nullptr ? current_->screen : nullptr; }
  [[nodiscard]] Screen* home() const { return home_ != nullptr ? home_->screen : nullptr; }
  void showScreen(const Screen* screen);
  void setNotice(const std::optional<Notice>& notice);

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Page {
    const ScreenInfo* info = nullptr;
    Screen* screen = nullptr;
    QAbstractButton* tab = nullptr;  // Null for a passing screen.
  };

  QWidget* makeRail();
  QWidget* makeTopBar();
  void followTable();
  void refreshTopBar();
  void refreshBanner();

  App& app_;
  std::vector<Page> pages_;
  const Page* current_ = nullptr;
  const Page* home_ = nullptr;
  std::optional<Notice> notice_;
  std::string attempt_id_;  // These two are of what the window has last turned to.
  std::uint64_t turn_number_ = 0;
  QStackedLayout* stack_ = nullptr;
  QBoxLayout* banner_ = nullptr;
  QTimer* fade_ = nullptr;
  QLabel* heading_ = nullptr;
  QAbstractButton* back_ = nullptr;
  QAbstractButton* undo_ = nullptr;
  QAbstractButton* redo_ = nullptr;
  QWidget* sources_ = nullptr;
};

}  // namespace sleuth::gui
