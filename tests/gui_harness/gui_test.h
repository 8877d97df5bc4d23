#pragma once

#include <gtest/gtest.h>

#include <QAbstractButton>
#include <QTemporaryDir>
#include <filesystem>
#include <functional>
#include <memory>

#include "gui/sheet_widget.h"
#include "gui/shell/app.h"
#include "gui/shell/screen.h"

// A folder tests/gui_NAME/ whose CMakeLists.txt says `sleuth_gui_tests(gui_NAME)` gets this fixture, and an X
// server of its own that ends with it.
namespace sleuth::gui {

// The real window at 1280 x 720, light and in English, with an empty data folder. A dialog that no answer was
// prepared for fails the test and is cancelled.
class GuiTest : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;
  // Drops the window without asking and starts again, with the same data folder. `maps` is as for
  // loadLibrary.
  void restart(const std::filesystem::path& maps = {});

  [[nodiscard]] App& app() const { return *app_; }
  [[nodiscard]] std::filesystem::path folder() const;  // For the test's own files.

  [[nodiscard]] std::shared_ptr<const Case> shownCase() const;  // Null if there is none.
  void beginGame(const complices::GameSetup& setup = {});
  // The Table's clock stands still but for this.
  void passTime(std::chrono::milliseconds time);

  void settle();  // Until all background work is delivered. Every action below ends with it.
  [[nodiscard]] static bool waitUntil(const std::function<bool()>& holds, int timeout_ms = 120'000);

  void open(const std::filesystem::path& file);  // As `sleuth-gui FILE` does.
  // Buttons are found among the visible ones, by their words or else the start of them, or their object name.
  [[nodiscard]] QAbstractButton* findButton(const QString& title) const;
  void click(const QString& title);
  void press(const char* key);  // "U", "Ctrl+Z"
  void type(const QString& letters);
  void clickAt(SheetWidget* sheet, PointMm place);
  void drag(SheetWidget* sheet, PointMm from, PointMm to);

  // Prepare these before the action that opens the dialog. They are used in order.
  void willAnswer(const QString& button_title, const QString& screenshot_name = {});
  void willChooseFile(const std::filesystem::path& file);
  void willHandleDialog(std::function<void(QWidget* dialog)> handle);

  // The words of every visible label and button, a line each.
  [[nodiscard]] std::string shownText() const;
  template <typename Widget>
  [[nodiscard]] Widget* visible() const {
    for (QWidget* child : app().window()->findChildren<QWidget*>()) {
      if (auto* found = dynamic_cast<Widget*>(child); found && child->isVisible()) return found;
    }
    return nullptr;
  }

  // Saves NAME-light.png and NAME-dark.png in $SLEUTH_SCREENSHOTS, if that is set. Either way, the test fails
  // if the window has had to grow.
  void screenshot(const QString& name, QWidget* dialog = nullptr);

 private:
  void handleDialog();
  [[nodiscard]] QWidget* activeWindow() const;

  QTemporaryDir folder_;
  std::atomic<complices::Moment> now_{std::chrono::hours(500'000)};
  std::unique_ptr<App> app_;
  std::vector<std::function<void(QWidget*)>> dialog_handlers_;
};

}  // namespace sleuth::gui
