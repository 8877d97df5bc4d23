#pragma once

#include <QColor>
#include <QFont>
#include <cstdint>

namespace sleuth::gui {

enum class Appearance : std::uint8_t { kSystem, kLight, kDark };

// Read these while painting and never keep them: the theme can change at any time, and repaints all.
struct Theme {
  bool dark = false;
  QColor window;  // Behind panels.
  QColor card;
  QColor raised;  // Buttons, and wells within a card.
  QColor stage;   // Behind a picture.
  QColor line;
  QColor ink;
  QColor muted;
  QColor accent;  // The gold of a coin: the one main button, and what is switched on.
  QColor on_accent;
  QColor accent_soft;
  QColor focus;
  QColor good;  // These three are legible as text on a card.
  QColor warning;
  QColor bad;
};

const Theme& theme();
// Styles the whole application, with Qt's standard widgets.
void setAppearance(Appearance appearance);

enum class Type : std::uint8_t { kSmall, kBody, kStrong, kHeading, kTitle, kDisplay };
QFont fontOf(Type type);

inline constexpr int kGap = 8;
inline constexpr int kMargin = 14;
inline constexpr int kCornerRadius = 10;
inline constexpr int kPanelWidth = 340;  // Of the column beside a picture.

}  // namespace sleuth::gui
