#include "tests/gui_harness/gui_test.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTest>
#include <QTimer>
#include <QWindow>

#include "gui/look/theme.h"
#include "gui/text.h"

namespace sleuth::gui {
namespace {

constexpr QSize kWindowSize(1280, 720);

void sendMouse(QWidget* target, QEvent::Type type, QPointF at) {
  QMouseEvent event(type, at, target->mapToGlobal(at),
                    type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                    type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, Qt::NoModifier);
  QApplication::sendEvent(target, &event);
}

}  // namespace

void GuiTest::SetUp() {
  qputenv("SLEUTH_DATA_DIR", folder_.filePath("data").toUtf8());
  {
    QSettings settings(folder_.filePath("data/settings.ini"), QSettings::IniFormat);
    settings.setValue("window/language", "en");
    settings.setValue("window/appearance", "light");
    settings.setValue("window/folder", folder_.path());
  }
  restart();
}

void GuiTest::TearDown() {
  EXPECT_TRUE(dialog_handlers_.empty()) << "A dialog that was expected did not open.";
  app_.reset();
}

void GuiTest::restart(const std::filesystem::path& maps) {
  app_.reset();
  app_ = std::make_unique<App>(TableOptions{.maps = maps, .clock = [this] { return now_.load(); }});
  auto* watch = new QTimer(app_.get());
  watch->callOnTimeout(watch, [this, watch] {
    // From a timer of its own, so that this one goes on if the answer opens another dialog.
    QTimer::singleShot(0, watch, [this] { handleDialog(); });
  });
  watch->start(20);
  app_->window()->resize(kWindowSize);
  app_->window()->show();
  ASSERT_TRUE(QTest::qWaitForWindowExposed(app_->window(), 60'000));
  settle();
}

std::filesystem::path GuiTest::folder() const { return pathOfText(folder_.path()); }

std::shared_ptr<const Case> GuiTest::shownCase() const {
  return app_->view().room ? app_->view().room->laid.source : nullptr;
}

void GuiTest::beginGame(const complices::GameSetup& setup) {
  ASSERT_TRUE(app_->act({.verb = table::Verb::kBegin, .value = complices::Rules::writeSetup(setup)}));
  settle();
}

void GuiTest::passTime(std::chrono::milliseconds time) {
  now_ = now_.load() + time;
  app_->catchUp();
}

bool GuiTest::waitUntil(const std::function<bool()>& holds, int timeout_ms) {
  return QTest::qWaitFor(holds, timeout_ms);
}

void GuiTest::settle() {
  // What is delivered may post more, or start more work.
  for (int calm_rounds = 0; calm_rounds < 3; calm_rounds = app_->busy() ? 0 : calm_rounds + 1) {
    ASSERT_TRUE(waitUntil([&] { return !app_->busy(); }));
    QTest::qWait(1);
  }
}

QWidget* GuiTest::activeWindow() const {
  return QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : app_->window();
}

void GuiTest::open(const std::filesystem::path& file) {
  app_->openFile(file);
  settle();
}

QAbstractButton* GuiTest::findButton(const QString& title) const {
  QAbstractButton* begins_so = nullptr;
  for (QAbstractButton* each : activeWindow()->findChildren<QAbstractButton*>()) {
    if (!each->isVisible()) continue;
    if (each->text() == title || each->objectName() == title || each->accessibleName() == title) return each;
    if (begins_so == nullptr && each->text().startsWith(title)) begins_so = each;
  }
  return begins_so;
}

void GuiTest::click(const QString& title) {
  QAbstractButton* found = findButton(title);
  ASSERT_TRUE(found != nullptr && found->isEnabled()) << "Cannot click " << title.toStdString() << " among:\n"
                                                      << shownText();
  QTest::mouseClick(found, Qt::LeftButton);
  settle();
}

void GuiTest::press(const char* key) {
  // With no window manager, nothing else gives a window the keyboard.
  QWidget* window = activeWindow();
  window->activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(window, 60'000));
  const QKeyCombination keys = QKeySequence(key)[0];
  QTest::keyClick(window->focusWidget() != nullptr ? window->focusWidget() : window, keys.key(),
                  keys.keyboardModifiers());
  settle();
}

void GuiTest::type(const QString& letters) {
  ASSERT_NE(activeWindow()->focusWidget(), nullptr);
  QTest::keyClicks(activeWindow()->focusWidget(), letters);
  settle();
}

void GuiTest::clickAt(SheetWidget* sheet, PointMm place) { drag(sheet, place, place); }

void GuiTest::drag(SheetWidget* sheet, PointMm from, PointMm to) {
  ASSERT_NE(sheet, nullptr);
  const QPointF start = sheet->widgetFromSheet(from);
  const QPointF end = sheet->widgetFromSheet(to);
  sheet->setFocus();
  sendMouse(sheet, QEvent::MouseButtonPress, start);
  if (from != to) {
    sendMouse(sheet, QEvent::MouseMove, (start + end) / 2);
    sendMouse(sheet, QEvent::MouseMove, end);
  }
  sendMouse(sheet, QEvent::MouseButtonRelease, end);
  settle();
}

void GuiTest::willHandleDialog(std::function<void(QWidget*)> handle) {
  dialog_handlers_.push_back(std::move(handle));
}

void GuiTest::willAnswer(const QString& button_title, const QString& screenshot_name) {
  willHandleDialog([=, this](QWidget* dialog) {
    if (!screenshot_name.isEmpty()) screenshot(screenshot_name, dialog);
    QAbstractButton* answer = findButton(button_title);
    ASSERT_NE(answer, nullptr) << "No " << button_title.toStdString() << " among:\n" << shownText();
    bool clicked = false;
    const auto watch = QObject::connect(answer, &QAbstractButton::clicked, [&] { clicked = true; });
    QTest::mouseClick(answer, Qt::LeftButton);
    QObject::disconnect(watch);
    EXPECT_TRUE(clicked) << "The click on " << button_title.toStdString() << " was lost.";
  });
}

void GuiTest::willChooseFile(const std::filesystem::path& file) {
  willHandleDialog([file](QWidget* dialog) {
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    ASSERT_NE(name, nullptr) << "This is no file dialog.";
    name->setText(textOfPath(std::filesystem::absolute(file)));
    qobject_cast<QDialog*>(dialog)->accept();
  });
}

void GuiTest::handleDialog() {
  const QPointer<QDialog> dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
  if (!dialog || dialog->property("handled").toBool()) return;
  // A person answers only what is on the screen, by when its buttons have their places.
  if (dialog->windowHandle() == nullptr || !dialog->windowHandle()->isExposed()) return;
  dialog->setProperty("handled", true);
  if (dialog_handlers_.empty()) {
    ADD_FAILURE() << "An unexpected dialog:\n" << shownText();
  } else {
    const auto handle = dialog_handlers_.front();
    dialog_handlers_.erase(dialog_handlers_.begin());
    handle(dialog);
  }
  if (dialog && dialog->isVisible()) dialog->reject();
}

std::string GuiTest::shownText() const {
  QString lines;
  for (QWidget* child : activeWindow()->findChildren<QWidget*>()) {
    const bool has_words =
        qobject_cast<QLabel*>(child) != nullptr || qobject_cast<QAbstractButton*>(child) != nullptr;
    const QString words = has_words && child->isVisible() ? child->property("text").toString() : QString();
    if (!words.isEmpty()) lines += words + '\n';
  }
  return lines.toStdString();
}

void GuiTest::screenshot(const QString& name, QWidget* dialog) {
  QTest::qWait(1);
  EXPECT_TRUE(app_->window()->size() == kWindowSize) << name.toStdString() << " does not fit in 1280 x 720";
  const QString target = qEnvironmentVariable("SLEUTH_SCREENSHOTS");
  if (target.isEmpty()) return;
  QDir().mkpath(target);
  for (const Appearance appearance : {Appearance::kDark, Appearance::kLight}) {
    setAppearance(appearance);
    QTest::qWait(20);
    const QString file = target + '/' + name + (theme().dark ? "-dark.png" : "-light.png");
    EXPECT_TRUE((dialog != nullptr ? dialog : app_->window())->grab().save(file)) << file.toStdString();
  }
}

}  // namespace sleuth::gui
