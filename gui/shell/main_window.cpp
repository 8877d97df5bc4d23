#include "gui/shell/main_window.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QStackedLayout>
#include <QTimer>

#include "gui/look/widgets.h"
#include "gui/shell/choices.h"
#include "gui/shell/incoming.h"
#include "gui/shell/preferences.h"
#include "gui/shell/screen.h"

namespace sleuth::gui {
namespace {

constexpr int kRailWidthPx = 88;
constexpr int kTopBarHeightPx = 54;
constexpr QSize kFirstSize(1280, 720);
constexpr int kGoodNewsMs = 6000;
constexpr const char* kScreenKey = "window/screen";

QWidget* strip(const Message& words, Tone tone, const std::vector<QAbstractButton*>& buttons) {
  QHBoxLayout* line = row({growing(label(words))});
  for (QAbstractButton* each : buttons) line->addWidget(each);
  QWidget* made = card(line, tone);
  line->setContentsMargins(kMargin, 3, 4, 3);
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
  stack_ = new QStackedLayout;
  QHBoxLayout* whole = row({column({makeTopBar(), banner_, growing(boxed(stack_))}, 0)}, 0);
  setLayout(whole);
  for (const ScreenInfo& info : Listed<ScreenInfo>::all()) {
    Screen* made = info.make(app_);
    made->changed.listen(this, [this] { refreshTopBar(); });
    stack_->addWidget(made);
    pages_.push_back({&info, made});
  }
  whole->insertWidget(0, makeRail());
  onKey(this, "Ctrl+Q", [this] { close(); });
  onKey(this, "Ctrl+V", [this] { takeIn(app_, QApplication::clipboard()->mimeData()); });
  onKey(this, "Ctrl+S", [this] { current()->save(); });
  app_.table_changed.listen(this, [this] { followTable(); });
  if (!restoreGeometry(app_.settings().value("window/geometry").toByteArray())) resize(kFirstSize);
  const Screen* last = screenNamed(app_.settings().value(kScreenKey).toString().toStdString());
  showScreen(last != nullptr ? last : pages_.front().screen);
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
  QAbstractButton* settings = tile(
      message("window.settings", "Settings"), icons::kSettings, [this](bool) { editPreferences(app_); },
      Emphasis::kQuiet);
  settings->setCheckable(false);
  tabs->addWidget(withKey(settings, "Ctrl+,"));
  QWidget* rail = boxed(tabs);
  rail->setFixedWidth(kRailWidthPx);
  return rail;
}

QWidget* MainWindow::makeTopBar() {
  heading_ = unwrapped(label({}, Type::kHeading));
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
  QHBoxLayout* line = row({back_, growing(heading_), undo_, redo_, sources_});
  line->setContentsMargins(4, 0, kGap + 2, 0);
  QWidget* bar = boxed(line);
  bar->setFixedHeight(kTopBarHeightPx);
  return bar;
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
    app_.settings().setValue(kScreenKey, QString::fromStdString(found->info->id));
  }
  if (before != nullptr) before->screen->left();
  stack_->setCurrentWidget(current());
  current()->setFocus();
  refreshTopBar();
  refreshBanner();
  current()->entered();
}

void MainWindow::refreshTopBar() {
  sources_->setEnabled(!app_.view().held);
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

// Any face may have sent a photo or taken a step that this window should turn to.
void MainWindow::followTable() {
  const table::Desk& desk = app_.shown().state.desk;
  if (desk.attempt && std::exchange(attempt_id_, desk.attempt->delivery.id) != desk.attempt->delivery.id) {
    notice_.reset();
    if (isOfRoom(desk.attempt->delivery.subject)) app_.show("score");
  }
  if (std::exchange(turn_number_, desk.turn.number) != desk.turn.number) {
    constexpr std::array kScreens{"", "score", "play", "maquis", "rooms"};
    app_.show(kScreens.at(static_cast<size_t>(desk.turn.focus)));
    setNotice(desk.turn.news ? std::optional(Notice{*desk.turn.news, Tone::kGood}) : std::nullopt);
  }
  refreshTopBar();
  refreshBanner();
}

void MainWindow::refreshBanner() {
  clear(banner_);
  const table::View& view = app_.view();
  const table::Group* group = view.banners.empty() ? nullptr : &view.banners.front();
  // The Score screen has a page for a Room's photo.
  if (view.attempt &&
      (current() != screenNamed("score") || !isOfRoom(app_.shown().state.desk.attempt->delivery.subject)))
    group = &*view.attempt;
  std::vector<QAbstractButton*> buttons;
  if (notice_ && (group == nullptr || notice_->tone != Tone::kGood)) {
    for (const NoticeAction& action : notice_->actions) {
      buttons.push_back(button(action.title, {}, [this, run = action.run] {
        setNotice({});
        run();
      }));
    }
    buttons.push_back(
        iconButton(message("window.dismiss", "Dismiss"), icons::kCross, [this] { setNotice({}); }));
    banner_->addWidget(strip(notice_->text, notice_->tone, buttons));
  } else if (group != nullptr) {
    for (const table::Choice& choice : group->choices) buttons.push_back(choiceButton(app_, choice));
    banner_->addWidget(
        strip(group->lines.empty() ? group->title : group->lines.front(), group->tone, buttons));
  }
  banner_->setContentsMargins(0, 0, kGap + 2, banner_->count() > 0 ? kGap : 0);
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
  app_.settings().setValue("window/geometry", saveGeometry());
  current()->left();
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
