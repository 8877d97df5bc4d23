#include <QComboBox>
#include <QProcess>
#include <atomic>

#include "gui/look/painted.h"
#include "gui/look/widgets.h"
#include "gui/shell/screen.h"
#include "platform/scanner.h"

namespace sleuth::gui {
namespace {

// A scanner, within a ring that fills as the scan goes on.
void paintDial(QPainter& painter, const QRectF& area, double share) {
  constexpr int kFullTurn = 360 * 16;
  const QRectF ring = squareAround(area.center(), area.height() / 2 - 10);
  painter.setPen(QPen(theme().line, 8));
  painter.drawEllipse(ring);
  painter.setPen(QPen(theme().accent, 8, Qt::SolidLine, Qt::RoundCap));
  painter.drawArc(ring, kFullTurn / 4, -qRound(share * kFullTurn));
  paintIcon(painter, icons::kScanner, ring.adjusted(34, 30, -34, -38), theme().ink);
}

class ScannerScreen : public Screen {
 public:
  explicit ScannerScreen(App& app) : Screen(app) {
    constexpr int kCardWidthPx = 460;
    devices_->setAccessibleName(text(message("scanner.device", "Scanner")));
    status_->setAlignment(Qt::AlignCenter);
    hint_->setAlignment(Qt::AlignCenter);
    scan_ = withKey(
        primaryButton(message("scanner.scan", "Scan the sheet"), icons::kScanner, [this] { scanOrSearch(); }),
        "Return");
    cancel_ = button(message("dialog.cancel", "Cancel"), icons::kCross,
                     [this] { rest(message("scanner.cancelled", "The scan was cancelled.")); });
    back_ = button(message("window.back", "Back"), icons::kBack, [&app] { app.goHome(); });
    QVBoxLayout* content = column({dial_, status_, hint_, devices_, row({back_, cancel_, scan_})}, 2 * kGap);
    QWidget* box = card(content);
    box->setFixedWidth(kCardWidthPx);
    setLayout(column({nullptr, row({nullptr, box, nullptr}), nullptr}));
  }
  ~ScannerScreen() override { *cancelled_ = true; }

  void entered() override { scanOrSearch(); }
  void left() override { *cancelled_ = true; }

 private:
  void scanOrSearch() {
    if (devices_->count() == 0) {
      search();
    } else {
      startScan();
    }
  }

  void setShare(double share) {
    share_ = share;
    dial_->update();
  }

  void showState(const Message& status, bool working, Tone tone) {
    status_->setText(text(status));
    setTone(status_, tone);
    setShare(0);
    devices_->setVisible(devices_->count() > 1);
    devices_->setEnabled(!working);
    cancel_->setVisible(working);
    back_->setVisible(!working);
    scan_->setVisible(!working);
    setTitle(scan_, devices_->count() == 0 ? message("scanner.again", "Try again")
                                           : message("scanner.scan", "Scan the sheet"));
  }

  void rest(const Message& status, Tone tone = Tone::kPlain) {
    *cancelled_ = true;
    showState(status, false, tone);
  }

  ScanOptions beginWork(const Message& status) {
    *cancelled_ = true;
    cancelled_ = std::make_shared<std::atomic<bool>>(false);
    showState(status, true, Tone::kPlain);
    ScanOptions options{.is_cancelled = [cancelled = cancelled_] { return cancelled->load(); }};
    for (const QString& word : QProcess::splitCommand(app().settings().value("scanner/arguments").toString()))
      options.driver_arguments.push_back(word.toStdString());
    options.on_progress = [this, post = app().poster(this), cancelled = cancelled_](double share) {
      post([=, this] {
        if (!*cancelled) setShare(share);
      });
    };
    return options;
  }

  void search() {
    const ScanOptions options = beginWork(message("scanner.searching", "Looking for a scanner…"));
    app().inBackground(
        this, [options] { return findScanners(options); },
        [this, options](const Result<std::vector<ScannerDevice>>& found) {
          if (options.is_cancelled()) return;
          if (found) {
            list(*found);
          } else {
            rest(found.error(), Tone::kBad);
          }
        });
  }

  void list(const std::vector<ScannerDevice>& found) {
    for (const ScannerDevice& device : found) {
      const bool has_twin = std::ranges::count(found, device.name, &ScannerDevice::name) > 1;
      devices_->addItem(QString::fromStdString(has_twin ? device.name + " (" + device.id + ")" : device.name),
                        QString::fromStdString(device.id));
    }
    const int used_last = devices_->findData(app().settings().value("scanner/device"));
    devices_->setCurrentIndex(std::max(0, used_last));
    if (found.size() == 1 || used_last >= 0) {
      startScan();
    } else {
      rest(message("scanner.choose", "Which scanner is the sheet in?"));
    }
  }

  void startScan() {
    const ScanOptions options = beginWork(message("scanner.scanning", "Scanning…"));
    app().settings().setValue("scanner/device", devices_->currentData());
    app().inBackground(
        this, [options, id = devices_->currentData().toString().toStdString()] { return scan(id, options); },
        [this, options](Result<std::string> scanned) {
          if (options.is_cancelled()) return;
          if (scanned) {
            rest({});
            app().offer({.file = std::make_shared<const std::string>(std::move(*scanned))});
            return;
          }
          // It has another address when it is plugged in again.
          if (scanned.error().code == "scanner.unplugged") devices_->clear();
          rest(scanned.error(), Tone::kBad);
        });
  }

  double share_ = 0;  // Of the scan that is done.
  QWidget* dial_ =
      painted({0, 170}, [this](QPainter& painter, const QRectF& area) { paintDial(painter, area, share_); });
  QLabel* status_ = label({}, Type::kHeading);
  QLabel* hint_ = mutedLabel(
      message("scanner.hint", "Let the ink dry, then lay the sheet face down on the glass."), Type::kBody);
  QComboBox* devices_ = new QComboBox;
  QAbstractButton* scan_ = nullptr;
  QAbstractButton* cancel_ = nullptr;
  QAbstractButton* back_ = nullptr;
  std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>();
};

const Listed<ScreenInfo> kScannerScreen({.id = "scanner",
                                         .place = 100,
                                         .title = message("scanner.title", "Scanner"),
                                         .icon = icons::kScanner,
                                         .make = makeScreen<ScannerScreen>,
                                         .in_rail = false});

#ifndef Q_OS_WIN  // Windows has no SANE.
const Listed<PhotoSource> kScannerSource({.id = "scanner",
                                          .place = 30,
                                          .title = message("scanner.title", "Scanner"),
                                          .icon = icons::kScanner,
                                          .shortcut = "Ctrl+Shift+K",
                                          .start = [](App& app) { app.show("scanner"); }});
#endif

}  // namespace
}  // namespace sleuth::gui
