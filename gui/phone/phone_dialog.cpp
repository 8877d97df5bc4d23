#include <QDialog>
#include <QTimer>

#include "gui/look/widgets.h"
#include "gui/phone/phone_link.h"
#include "web/invitation.h"

namespace sleuth::gui {
namespace {

constexpr int kWordsWidthPx = 380;

// Every module is a whole number of the screen's pixels, and dark on light in either theme.
QLabel* qrCodeLabel(const std::string& url, double pixel_ratio) {
  constexpr int kModulePx = 6;
  const cv::Mat1b modules = phone::qrCodeOf(url);
  const QImage image(modules.data, modules.cols, modules.rows, modules.cols, QImage::Format_Grayscale8);
  QPixmap picture = QPixmap::fromImage(image.scaledToWidth(modules.cols * qRound(kModulePx * pixel_ratio)));
  picture.setDevicePixelRatio(pixel_ratio);
  auto* made = new QLabel;
  made->setPixmap(picture);
  made->setObjectName("phone.code");
  made->setAccessibleName(text(message("phone.code", "The QR code for the phone")));
  return made;
}

class PhoneDialog : public QDialog {
 public:
  explicit PhoneDialog(App& app) : QDialog(app.window()), phone_(PhoneLink::of(app)) {
    setWindowTitle(text(message("phone.use", "Use my phone")));
    content_->setContentsMargins(22, 20, 22, 18);
    content_->setSpacing(kMargin);
    content_->setSizeConstraint(QLayout::SetFixedSize);
    setLayout(content_);
    phone_.first_visit.listen(this, [this] { accept(); });
    patience_.setSingleShot(true);
    patience_.callOnTimeout(this, [this] { advise(); });
    if (phone_.link() != nullptr && !phone_.visited()) patience_.start(phone::kPatience);
    build();
  }

 private:
  void switchOn(const phone::Interface& network) {
    const Result<void> on = phone_.switchOn(network);
    trouble_ = on ? std::nullopt : std::optional(on.error());
    if (on) patience_.start(phone::kPatience);
    build();
  }

  void switchOnLikeliest() {
    const std::vector<phone::Interface> networks = phone_.networks();
    if (networks.empty()) {
      trouble_ = phone::noHomeNetwork();
      build();
    } else {
      switchOn(networks.front());
    }
  }

  void advise() {
    advising_ = true;
    build();
  }

  static QWidget* wordsBox(QVBoxLayout* words) {
    words->setSpacing(kGap + 2);
    QWidget* box = boxed(words);
    box->setFixedWidth(kWordsWidthPx);
    return box;
  }

  void build() {
    clear(content_);
    if (phone_.link() == nullptr)
      buildOff();
    else
      buildOn(*phone_.link());
  }

  void buildOff() {
    QVBoxLayout* words = column(
        {label(message("phone.use", "Use my phone"), Type::kTitle),
         label(message(
             "phone.pitch",
             "Photograph the sheet with your phone, and see the score there and here. There is nothing "
             "to install: the phone only has to be on the same Wi-Fi.")),
         mutedLabel(phone::notEncrypted())});
    if (trouble_) words->addWidget(label(*trouble_, Type::kBody, Tone::kBad));
    content_->addWidget(wordsBox(words));
    QAbstractButton* on = primaryButton(message("phone.switch_on", "Switch the link on"), icons::kPhone,
                                        [this] { switchOnLikeliest(); });
    content_->addLayout(
        row({nullptr, button(message("dialog.cancel", "Cancel"), {}, [this] { reject(); }), on}));
    on->setFocus();
  }

  void buildOn(const phone::Link& link) {
    QLabel* address = unwrapped(mutedLabel(verbatim(link.url())));
    address->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QVBoxLayout* words =
        column({label(message("phone.scan", "Scan this with your phone"), Type::kTitle),
                label(message("phone.scan.how",
                              "Point the phone's camera at the code, and tap the address that it offers.")),
                mutedLabel(phone::notEncrypted())});
    if (advising_) {
      addAdvice(words, link.port());
    } else {
      words->addLayout(
          row({button(message("phone.trouble", "It does not connect"), icons::kInfo, [this] { advise(); }),
               nullptr}));
    }
    words->addStretch();
    content_->addLayout(
        row({column({qrCodeLabel(link.url(), devicePixelRatioF()), nullptr}), wordsBox(words)}, 2 * kMargin));
    content_->addWidget(address);
    const auto switch_off = [this] {
      phone_.switchOff();
      reject();
    };
    QAbstractButton* done = primaryButton(message("phone.leave_on", "Leave it on"), {}, [this] { accept(); });
    content_->addLayout(
        row({nullptr, button(message("phone.switch_off", "Switch the link off"), {}, switch_off), done}));
    done->setFocus();
  }

  void addAdvice(QVBoxLayout* words, int port) {
    QVBoxLayout* advice = column();
    if (!phone_.visited())
      advice->addWidget(label(message("phone.nobody", "No phone has connected yet."), Type::kStrong));
    for (const Message& line : phone::connectionAdvice(port)) advice->addWidget(label(line));
    for (const phone::Interface& other : phone_.networks()) {
      if (addressOf(other) == phone_.address()) continue;
      advice->addWidget(button(message("phone.other_network", "Try {0} ({1})", other.name, addressOf(other)),
                               {}, [this, other] { switchOn(other); }));
    }
    words->addWidget(card(advice, Tone::kWarning));
  }

  PhoneLink& phone_;
  QVBoxLayout* content_ = column();
  QTimer patience_;
  std::optional<Message> trouble_;
  bool advising_ = false;
};

}  // namespace

void showPhoneDialog(App& app) { PhoneDialog(app).exec(); }

}  // namespace sleuth::gui
