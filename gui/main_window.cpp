#include "gui/main_window.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QSettings>
#include <QStackedLayout>
#include <QTimer>

#include "gui/case_files.h"
#include "gui/incoming.h"
#include "gui/look/widgets.h"
#include "gui/photo_route.h"
#include "gui/preferences.h"
#include "gui/screen.h"

namespace sleuth::gui {
namespace {

constexpr int kRailWidthPx = 88;
constexpr int kTopBarHeightPx = 54;
constexpr QSize kFirstSize(1280, 720);
constexpr int kGoodNewsMs = 6000;

QWidget* strip(const Notice& notice, const std::function<void()>& before_action, QAbstractButton* closer) {
  QHBoxLayout* line = row();
  line->addWidget(label(notice.text), 1);
  for (const NoticeAction& action : notice.actions) {
    line->addWidget(button(action.title, {}, [before_action, run = action.run] {
      before_action();
      run();
    }));
  }
  line->addWidget(closer);
  QWidget* made = card(line);
  line->setContentsMargins(kMargin, 3, 4, 3);
  setTone(made, notice.tone);
  return made;
}

}  // namespace

void MainWindow::build() {
  setWindowTitle("Sleuth");
  setAcceptDrops(true);
  fade_ = new QTimer(this);
  fade_->setSingleShot(true);
  fade_->callOnTimeout(this, [this] { setNotice({}); });
  banner_ = column();
  QWidget* stage = boxed(stack_ = new QStackedLayout);
  QVBoxLayout* main = column({makeTopBar(), banner_});
  main->addWidget(stage, 1);
  main->setSpacing(0);
  QHBoxLayout* whole = row({main});
  whole->setSpacing(0);
  setLayout(whole);
  for (const ScreenInfo& info : Listed<ScreenInfo>::all()) {
    Screen* made = info.make(app_);
    made->changed.listen(this, [this] { refreshTopBar(); });
    stack_->addWidget(made);
    pages_.push_back({&info, made});
  }
  whole->insertWidget(0, makeRail());
  addKeys();
  app_.photos().changed.listen(this, [this] {
    refreshTopBar();
    refreshBanner();
  });
  if (!restoreGeometry(app_.settings().value("window/geometry").toByteArray())) resize(kFirstSize);
  if (!pages_.empty()) showScreen(pages_.front().screen);
  QTimer::singleShot(0, this, [this] {
    for (const Page& page : pages_) page.screen->started();
  });
}

QWidget* MainWindow::makeRail() {
  QVBoxLayout* tabs = column();
  tabs->setContentsMargins(6, kGap, 6, kGap + 2);
  tabs->setSpacing(4);
  auto* logo = new QLabel;
  logo->setPixmap(appIcon().pixmap(QSize(38, 38), devicePixelRatioF()));
  logo->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
  logo->setFixedHeight(kTopBarHeightPx - kGap - 4);
  tabs->addWidget(logo);
  int number = 0;
  for (Page& page : pages_) {
    if (!page.info->in_rail) continue;
    page.tab = tile(
        page.info->title, page.info->icon, [this, &page](bool) { showScreen(page.screen); },
        Emphasis::kQuiet);
    page.tab->setAutoExclusive(true);
    page.tab->setMinimumHeight(62);
    page.tab->setObjectName(QString::fromStdString("rail." + page.info->id));
    tabs->addWidget(withKey(page.tab, ("Ctrl+" + std::to_string(++number)).c_str()));
  }
  tabs->addStretch(1);
  QAbstractButton* settings =
      tile(message("window.settings", "Settings"), icons::kSettings, {}, Emphasis::kQuiet);
  settings->setCheckable(false);
  connect(settings, &QAbstractButton::clicked, this, [this] { editPreferences(app_); });
  tabs->addWidget(withKey(settings, "Ctrl+,"));
  QWidget* rail = boxed(tabs);
  rail->setFixedWidth(kRailWidthPx);
  return rail;
}

QWidget* MainWindow::makeTopBar() {
  heading_ = label({}, Type::kHeading);
  heading_->setWordWrap(false);
  back_ = iconButton(message("window.back", "Back"), icons::kBack, [this] { app_.goHome(); });
  undo_ = withKey(iconButton(message("window.undo", "Undo"), icons::kUndo, [this] { current()->undo(); }),
                  "Ctrl+Z");
  redo_ = withKey(iconButton(message("window.redo", "Redo"), icons::kRedo, [this] { current()->redo(); }),
                  "Ctrl+Y");
  onKey(redo_, "Ctrl+Shift+Z", [this] { redo_->click(); });
  QHBoxLayout* sources = row();
  for (const PhotoSource& source : Listed<PhotoSource>::all()) {
    QAbstractButton* made = button(source.title, source.icon, [this, &source] { source.start(app_); });
    made->setObjectName(QString::fromStdString("source." + source.id));
    sources->addWidget(source.shortcut.empty() ? made : withKey(made, source.shortcut.c_str()));
  }
  sources_ = boxed(sources);
  QHBoxLayout* line = row({back_, heading_, undo_, redo_, sources_});
  line->setStretchFactor(heading_, 1);
  line->setContentsMargins(4, 0, kGap + 2, 0);
  QWidget* bar = boxed(line);
  bar->setFixedHeight(kTopBarHeightPx);
  return bar;
}

void MainWindow::addKeys() {
  onKey(this, "Ctrl+Q", [this] { close(); });
  onKey(this, "Ctrl+V", [this] { takeIn(app_, QApplication::clipboard()->mimeData()); });
  onKey(this, "Ctrl+S", [this] { current()->save(); });
}

Screen* MainWindow::screenNamed(std::string_view id) const {
  const auto found = std::ranges::find_if(pages_, [&](const Page& page) { return page.info->id == id; });
  return found == pages_.end() ? nullptr : found->screen;
}

void MainWindow::showScreen(const Screen* screen) {
  const auto found = std::ranges::find(pages_, screen, &Page::screen);
  if (found == pages_.end() || &*found == current_) return;
  const Page* before = std::exchange(current_, &*found);
  if (found->tab != nullptr) {
    home_ = current_;
    found->tab->setChecked(true);
  }
  if (before != nullptr) before->screen->left();
  stack_->setCurrentWidget(current());
  current()->setFocus();
  refreshTopBar();
  refreshBanner();
  current()->entered();
}

void MainWindow::refreshTopBar() {
  sources_->setEnabled(!app_.photos().held());
  if (current_ == nullptr) return;
  const Message heading = current()->heading();
  heading_->setText(text(heading.pattern.empty() ? current_->info->title : heading));
  back_->setVisible(current_ != home_);
  undo_->setEnabled(current()->canUndo());
  redo_->setEnabled(current()->canRedo());
}

void MainWindow::setNotice(const std::optional<Notice>& notice) {
  notice_ = notice;
  if (notice && notice->tone == Tone::kGood)
    fade_->start(kGoodNewsMs);
  else
    fade_->stop();
  refreshBanner();
}

void MainWindow::refreshBanner() {
  clear(banner_);
  const auto dismiss = [this] { setNotice({}); };
  if (notice_) {
    banner_->addWidget(
        strip(*notice_, dismiss, iconButton(message("window.dismiss", "Dismiss"), icons::kCross, dismiss)));
  } else if (const std::optional<Message> prompt = app_.photos().prompt()) {
    banner_->addWidget(strip({*prompt, Tone::kWarning}, {},
                             button(
                                 message("dialog.cancel", "Cancel"), {},
                                 [this] { app_.photos().cancelPrompt(); }, Emphasis::kQuiet)));
  }
  banner_->setContentsMargins(0, 0, kGap + 2, banner_->count() > 0 ? kGap : 0);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  const bool may_close = mayDropCase(app_) && std::ranges::all_of(pages_, [](const Page& page) {
                           return page.screen->canClose();
                         });
  event->setAccepted(may_close);
  if (!may_close) return;
  app_.settings().setValue("window/geometry", saveGeometry());
  if (current_ != nullptr) current()->left();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!canTakeIn(event->mimeData())) return;
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  takeIn(app_, event->mimeData());
  event->setDropAction(Qt::CopyAction);  // After a move, the source would delete the file.
  event->accept();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Escape)
    QWidget::keyPressEvent(event);
  else if (notice_)
    setNotice({});
  else
    app_.goHome();
}

}  // namespace sleuth::gui
