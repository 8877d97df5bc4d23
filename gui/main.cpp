#include <QApplication>
#include <QWidget>
#include <cstdio>

#include "gui/shell/app.h"
#include "gui/text.h"

namespace {

constexpr const char* kUsage =
    "Usage: sleuth-gui [FILE]\n\n"
    "Opens Sleuth's window. FILE is a photo, a map, a case or a saved game.\n";

}  // namespace

int main(int argc, char** argv) {
  // Before Qt looks for a display, which these do not need.
  const std::string_view first = argc > 1 ? argv[1] : "";
  if (first == "--help" || first == "-h" || first == "--version") {
    std::fputs(first == "--version" ? "sleuth-gui " SLEUTH_VERSION "\n" : kUsage, stdout);
    return 0;
  }
  const QApplication qt(argc, argv);
  QApplication::setApplicationName("Sleuth");
  QApplication::setDesktopFileName("sleuth");
  QStringList files = QApplication::arguments().mid(1);
  if (files.size() > 1 || files.value(0).startsWith('-')) {
    std::fputs(kUsage, stderr);
    return 2;
  }

  for (bool again = true; std::exchange(again, false);) {
    sleuth::gui::App app;
    app.restart_wanted.listen(&app, [&again] { again = true; });
    app.window()->show();
    if (!files.empty()) app.openFile(sleuth::gui::pathOfText(files.takeFirst()));
    QApplication::exec();
  }
  return 0;
}
