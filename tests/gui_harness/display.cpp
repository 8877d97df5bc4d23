#include <gtest/gtest.h>

#include <QApplication>
#include <QProcess>
#include <QStandardPaths>
#include <array>

namespace sleuth::gui {
namespace {

// An X server for this test program alone. Where there is no Xvfb, Qt draws off screen.
class Display : public testing::Environment {
 public:
  void SetUp() override {
    qputenv("SLEUTH_CACHE_DIR", SLEUTH_TEST_CACHE);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    if (const QString xvfb = QStandardPaths::findExecutable("Xvfb"); !xvfb.isEmpty()) {
      server_ = std::make_unique<QProcess>();
      // With -terminate it ends when its last client does, even if that crashes.
      server_->start(xvfb, {"-displayfd", "1", "-nolisten", "tcp", "-terminate", "-extension", "GLX",
                            "-screen", "0", "2600x1500x24"});
      while (!server_->canReadLine())
        ASSERT_TRUE(server_->waitForReadyRead(120'000)) << server_->readAllStandardError().toStdString();
      qputenv("DISPLAY", ":" + server_->readLine().trimmed());
      qputenv("QT_QPA_PLATFORM", "xcb");
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    qt_ = std::make_unique<QApplication>(argument_count_, arguments_.data());
    QApplication::setQuitOnLastWindowClosed(false);
  }

  void TearDown() override {
    qt_.reset();
    if (server_ && !server_->waitForFinished(2000)) {
      server_->terminate();
      server_->waitForFinished();
    }
    server_.reset();
  }

 private:
  std::unique_ptr<QProcess> server_;
  std::unique_ptr<QApplication> qt_;
  std::string name_ = "gui_test";
  int argument_count_ = 1;
  std::array<char*, 2> arguments_{name_.data(), nullptr};
};

const testing::Environment* const kDisplay = testing::AddGlobalTestEnvironment(new Display);

}  // namespace
}  // namespace sleuth::gui
