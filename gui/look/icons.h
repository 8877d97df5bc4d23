#pragma once

#include <string_view>

class QColor;
class QIcon;
class QPainter;
class QRectF;

namespace sleuth::gui {

// A line drawing on a grid of 24 by 24: the name of an SVG file in gui/look/icons/, or empty for none. The
// file must paint in currentColor with a stroke-width of 1.8.
struct Icon {
  std::string_view drawing;
};

void paintIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& color, double stroke = 1.8);
// Sharp at any size, and follows the theme.
QIcon iconOf(Icon icon);

namespace icons {
inline constexpr Icon kAsteroid{"asteroid"};
inline constexpr Icon kBack{"back"};
inline constexpr Icon kBlueLaser{"blue-laser"};
inline constexpr Icon kCamera{"camera"};
inline constexpr Icon kCheck{"check"};
inline constexpr Icon kCloud{"cloud"};
inline constexpr Icon kCoin{"coin"};
inline constexpr Icon kCorners{"corners"};
inline constexpr Icon kCross{"cross"};
inline constexpr Icon kDash{"dash"};
inline constexpr Icon kDie{"die"};
inline constexpr Icon kEye{"eye"};
inline constexpr Icon kFit{"fit"};
inline constexpr Icon kFlip{"flip"};
inline constexpr Icon kFootprints{"footprints"};
inline constexpr Icon kGem{"gem"};
inline constexpr Icon kGlove{"glove"};
inline constexpr Icon kHourglass{"hourglass"};
inline constexpr Icon kInfo{"info"};
inline constexpr Icon kJetPack{"jet-pack"};
inline constexpr Icon kKey{"key"};
inline constexpr Icon kLens{"lens"};
inline constexpr Icon kLightning{"lightning"};
inline constexpr Icon kLink{"link"};
inline constexpr Icon kMagnifier{"magnifier"};
inline constexpr Icon kMap{"map"};
inline constexpr Icon kMinus{"minus"};
inline constexpr Icon kMuted{"muted"};
inline constexpr Icon kNext{"next"};
inline constexpr Icon kOpen{"open"};
inline constexpr Icon kPage{"page"};
inline constexpr Icon kPause{"pause"};
inline constexpr Icon kPawn{"pawn"};
inline constexpr Icon kPencil{"pencil"};
inline constexpr Icon kPhone{"phone"};
inline constexpr Icon kPicture{"picture"};
inline constexpr Icon kPlay{"play"};
inline constexpr Icon kPlus{"plus"};
inline constexpr Icon kPointer{"pointer"};
inline constexpr Icon kRedLaser{"red-laser"};
inline constexpr Icon kRedo{"redo"};
inline constexpr Icon kRelic{"relic"};
inline constexpr Icon kRing{"ring"};
inline constexpr Icon kSave{"save"};
inline constexpr Icon kScanner{"scanner"};
inline constexpr Icon kScissors{"scissors"};
inline constexpr Icon kScore{"score"};
inline constexpr Icon kSettings{"settings"};
inline constexpr Icon kSlotMachine{"slot-machine"};
inline constexpr Icon kSpeaker{"speaker"};
inline constexpr Icon kSpringShoe{"spring-shoe"};
inline constexpr Icon kTrap{"trap"};
inline constexpr Icon kTrash{"trash"};
inline constexpr Icon kTurn{"turn"};
inline constexpr Icon kUndo{"undo"};
inline constexpr Icon kWall{"wall"};
inline constexpr Icon kWarning{"warning"};
}  // namespace icons

}  // namespace sleuth::gui
