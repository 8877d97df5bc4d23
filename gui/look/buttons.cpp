#include <QKeyEvent>
#include <QPainter>
#include <QShortcut>

#include "gui/look/widgets.h"

// The buttons of widgets.h.
namespace sleuth::gui {
namespace {

constexpr int kIconPx = 20;
constexpr int kTileIconPx = 24;
constexpr int kHeightPx = 38;
constexpr int kPaddingPx = 12;
constexpr int kTilePaddingPx = 3;
constexpr int kWrapped = Qt::AlignCenter | Qt::TextWordWrap;

// Unlike Qt's, its title wraps where a translation is too long.
class Button : public QAbstractButton {
 public:
  Button(const Message& title, Icon icon, Emphasis emphasis, bool stacked = false)
      : icon_(icon), emphasis_(emphasis), stacked_(stacked) {
    setTitle(this, title);
    setFont(fontOf(stacked ? Type::kSmall : emphasis == Emphasis::kPrimary ? Type::kStrong : Type::kBody));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy(QSizePolicy::Preferred, stacked ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
  }

  [[nodiscard]] QSize sizeHint() const override {
    if (text().isEmpty()) return {kHeightPx, kHeightPx};
    const int width = fontMetrics().horizontalAdvance(text()) + besideText() + 2;
    return {width, heightForWidth(width)};
  }

  [[nodiscard]] QSize minimumSizeHint() const override {
    if (text().isEmpty()) return sizeHint();
    return {textSize(0).width() + besideText(), sizeHint().height()};
  }

  [[nodiscard]] int heightForWidth(int width) const override {
    return std::max(kHeightPx, textSize(width).height() + (stacked_ ? kTileIconPx + 2 * kGap : kGap));
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!isEnabled()) painter.setOpacity(isChecked() ? 0.85 : 0.4);
    paintFace(painter);
    const QColor ink = isGold() ? theme().on_accent : theme().ink;
    painter.setPen(ink);
    const QSize words = textSize(width());
    if (stacked_) {
      const int top =
          emphasis_ == Emphasis::kQuiet ? (height() - kTileIconPx - words.height() - 3) / 2 : kGap - 1;
      paintIcon(painter, icon_, QRectF(0, top, width(), kTileIconPx), ink);
      painter.drawText(rect().adjusted(kTilePaddingPx, top + kTileIconPx, -kTilePaddingPx, -3), kWrapped,
                       text());
      if (isChecked() && !autoExclusive())
        paintIcon(painter, icons::kCheck, QRectF(width() - 19, 4, 14, 14), ink);
      return;
    }
    const int left = (width() - words.width() - iconRoom()) / 2;
    paintIcon(painter, icon_, QRectF(left, 0, kIconPx, height()), ink);
    painter.drawText(QRect(left + iconRoom() - 1, 0, words.width() + 2, height()), kWrapped, text());
  }

  void keyPressEvent(QKeyEvent* event) override {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
      click();
    else
      QAbstractButton::keyPressEvent(event);
  }

 private:
  [[nodiscard]] bool isGold() const { return isChecked() || emphasis_ == Emphasis::kPrimary; }
  [[nodiscard]] int iconRoom() const {
    return icon_.drawing.empty() ? 0 : kIconPx + (text().isEmpty() ? 0 : kGap - 1);
  }
  [[nodiscard]] int besideText() const { return stacked_ ? 2 * kTilePaddingPx : 2 * kPaddingPx + iconRoom(); }
  [[nodiscard]] QSize textSize(int width) const {
    if (text().isEmpty()) return {0, 0};
    return fontMetrics().boundingRect(0, 0, std::max(1, width - besideText()), 0, kWrapped, text()).size();
  }

  void paintFace(QPainter& painter) const {
    const bool lit = isEnabled() && underMouse();
    QColor fill = isGold() ? theme().accent : theme().raised;
    if (isDown())
      fill = fill.darker(112);
    else if (lit)
      fill = theme().dark || isGold() ? fill.lighter(112) : fill.darker(104);
    else if (emphasis_ == Emphasis::kQuiet && !isGold())
      fill = Qt::transparent;
    painter.setBrush(fill);
    painter.setPen(hasFocus() ? QPen(theme().focus, 2) : QPen(Qt::NoPen));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), kCornerRadius - 1, kCornerRadius - 1);
  }

  Icon icon_;
  Emphasis emphasis_;
  bool stacked_;
};

QAbstractButton* switching(Button* made, std::function<void(bool)> switched) {
  made->setCheckable(true);
  if (switched) QObject::connect(made, &QAbstractButton::clicked, made, std::move(switched));
  return made;
}

QShortcut* shortcutFor(QWidget* scope, const char* key, std::function<void()> pressed) {
  auto* shortcut = new QShortcut(QKeySequence(key), scope);
  if (shortcut->key() == Qt::Key_Return) shortcut->setKeys({Qt::Key_Return, Qt::Key_Enter});
  QObject::connect(shortcut, &QShortcut::activated, scope, std::move(pressed));
  return shortcut;
}

}  // namespace

QAbstractButton* button(const Message& title, Icon icon, std::function<void()> pressed, Emphasis emphasis) {
  auto* made = new Button(title, icon, emphasis);
  if (pressed) QObject::connect(made, &QAbstractButton::clicked, made, std::move(pressed));
  return made;
}

QAbstractButton* primaryButton(const Message& title, Icon icon, std::function<void()> pressed) {
  return button(title, icon, std::move(pressed), Emphasis::kPrimary);
}

QAbstractButton* iconButton(const Message& tip, Icon icon, std::function<void()> pressed) {
  QAbstractButton* made = button({}, icon, std::move(pressed), Emphasis::kQuiet);
  made->setFixedSize(kHeightPx, kHeightPx);
  made->setAccessibleName(text(tip));
  setTip(made, tip);
  return made;
}

QAbstractButton* toggle(const Message& title, Icon icon, std::function<void(bool)> switched) {
  return switching(new Button(title, icon, Emphasis::kNormal), std::move(switched));
}

QAbstractButton* tile(const Message& title, Icon icon, std::function<void(bool)> switched,
                      Emphasis emphasis) {
  return switching(new Button(title, icon, emphasis, true), std::move(switched));
}

void setTitle(QAbstractButton* target, const Message& title) {
  target->setText(text(title));
  target->setShortcut({});  // An ampersand in a name is no mnemonic.
}

void setTip(QWidget* target, const Message& tip) {
  target->setToolTip("<qt>" + text(tip).toHtmlEscaped() + "</qt>");
  target->setAccessibleDescription(text(tip));
}

void onKey(QWidget* scope, const char* key, std::function<void()> pressed) {
  shortcutFor(scope, key, std::move(pressed));
}

QAbstractButton* withKey(QAbstractButton* target, const char* key) {
  shortcutFor(target, key, [target] { target->click(); })->setAutoRepeat(false);
  const QString tip =
      target->accessibleDescription().isEmpty() ? target->text() : target->accessibleDescription();
  setTip(target,
         verbatim((tip + " (" + QKeySequence(key).toString(QKeySequence::NativeText) + ")").toStdString()));
  return target;
}

}  // namespace sleuth::gui
