#include "gui/look/theme.h"

#include <QApplication>
#include <QPalette>
#include <QStyleHints>
#include <array>

namespace sleuth::gui {
namespace {

// Paper and midnight blue.
const Theme kLight{.dark = false,
                   .window = 0xF6F2EA,
                   .card = 0xFFFFFF,
                   .raised = 0xECE6D9,
                   .stage = 0xDDD6C8,
                   .line = 0xD5CDBC,
                   .ink = 0x1D2438,
                   .muted = 0x5B6275,
                   .accent = 0xF6B92B,
                   .on_accent = 0x1D2438,
                   .accent_soft = 0xFDEDC2,
                   .focus = 0x2563D9,
                   .good = 0x0B7350,
                   .warning = 0x8A5A00,
                   .bad = 0xB93A14};
const Theme kDark{.dark = true,
                  .window = 0x161B2B,
                  .card = 0x21283D,
                  .raised = 0x303953,
                  .stage = 0x0D111C,
                  .line = 0x3A4460,
                  .ink = 0xEEF0F6,
                  .muted = 0xA5AEC4,
                  .accent = 0xF6B92B,
                  .on_accent = 0x1D2438,
                  .accent_soft = 0x483F27,
                  .focus = 0x7FB0FF,
                  .good = 0x5BD6A4,
                  .warning = 0xF8CB62,
                  .bad = 0xFF9673};

const Theme* current = &kLight;

constexpr const char* kStyleSheet = R"(
QLabel[tone="muted"] { color: $muted; }
QLabel[tone="good"] { color: $good; }
QLabel[tone="warning"] { color: $warning; }
QLabel[tone="bad"] { color: $bad; }
.QFrame[card="true"] { background: $card; border: 1px solid $line; border-radius: 10px; }
.QFrame[tone="good"] { border: 2px solid $good; }
.QFrame[tone="warning"] { background: $soft; border: 1px solid $accent; }
.QFrame[tone="bad"] { border: 2px solid $bad; }
QLineEdit, QPlainTextEdit, QListView, QTreeView {
  background: $card; border: 1px solid $line; border-radius: 7px; padding: 5px; }
QLineEdit:focus, QPlainTextEdit:focus, QListView:focus, QTreeView:focus { border-color: $focus; }
QAbstractSpinBox QLineEdit, QComboBox QLineEdit { border: none; padding: 0; }
QListView::item { padding: 3px; }
QListView::item:selected { background: $soft; color: $ink; }
QComboBox, QAbstractSpinBox { min-height: 30px; }
QSlider { min-height: 26px; }
QSlider::groove:horizontal { height: 6px; background: $line; border-radius: 3px; }
QSlider::sub-page:horizontal { background: $accent; border-radius: 3px; }
QSlider::handle:horizontal { width: 16px; margin: -7px 0; background: $card; border: 2px solid $ink; border-radius: 10px; }
QSlider::handle:horizontal:focus { background: $focus; }
QScrollBar:vertical { width: 10px; background: transparent; }
QScrollBar::handle:vertical { background: $line; border-radius: 3px; min-height: 30px; margin-left: 4px; }
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical { height: 0; }
QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical { background: transparent; }
QToolTip { background: $ink; color: $card; border: none; padding: 5px; }
)";

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
  return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
  // The system's palette can be seen only until ours replaces it.
  static const bool kSystemDark = QGuiApplication::palette().color(QPalette::Window).lightnessF() < 0.5;
  return kSystemDark;
#endif
}

void follow([[maybe_unused]] Appearance appearance) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
  static QMetaObject::Connection following;
  QObject::disconnect(following);
  following = QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp,
                               [appearance] { setAppearance(appearance); });
#endif
}

QPalette paletteOf(const Theme& colors) {
  QPalette palette(colors.raised, colors.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, colors.ink);
    palette.setColor(QPalette::Disabled, role, colors.muted);
  }
  palette.setColor(QPalette::Base, colors.card);
  palette.setColor(QPalette::AlternateBase, colors.window);
  palette.setColor(QPalette::PlaceholderText, colors.muted);
  palette.setColor(QPalette::Highlight, colors.accent);
  palette.setColor(QPalette::HighlightedText, colors.on_accent);
  palette.setColor(QPalette::Link, colors.focus);
  return palette;
}

}  // namespace

const Theme& theme() { return *current; }

void setAppearance(Appearance appearance) {
  const bool system_dark = systemIsDark();
  current = appearance == Appearance::kDark || (appearance == Appearance::kSystem && system_dark) ? &kDark
                                                                                                  : &kLight;
  follow(appearance);
  if (qApp->styleSheet().isEmpty()) {
    QApplication::setStyle("Fusion");
    QApplication::setFont(fontOf(Type::kBody));
  }
  QApplication::setPalette(paletteOf(*current));
  QString sheet = kStyleSheet;
  for (const auto& [name, color] :
       std::initializer_list<std::pair<const char*, QColor>>{{"$card", current->card},
                                                             {"$line", current->line},
                                                             {"$ink", current->ink},
                                                             {"$muted", current->muted},
                                                             {"$accent", current->accent},
                                                             {"$soft", current->accent_soft},
                                                             {"$focus", current->focus},
                                                             {"$good", current->good},
                                                             {"$warning", current->warning},
                                                             {"$bad", current->bad}}) {
    sheet.replace(name, color.name());
  }
  qApp->setStyleSheet(sheet);
}

QFont fontOf(Type type) {
  constexpr std::array kSizesPx{12, 14, 14, 17, 24, 52};
  QFont font = QApplication::font();
  font.setPixelSize(kSizesPx.at(static_cast<size_t>(type)));
  font.setBold(type >= Type::kStrong);
  return font;
}

}  // namespace sleuth::gui
