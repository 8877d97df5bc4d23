#pragma once

#include <string_view>

class QColor;
class QIcon;
class QPainter;
class QRectF;

namespace sleuth::gui {

// A line drawing on a grid of 24 by 24. Letters and numbers are parted by spaces:
//   M x y   move        L x y ...  lines     Q, C  curves as in SVG     Z  close
//   O x y r  circle     R x y w h r  rounded box     D x y r  filled dot
// A screen may define more of its own.
struct Icon {
  std::string_view drawing;
};

void paintIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& color, double stroke = 1.8);
// Sharp at any size, and follows the theme.
QIcon iconOf(Icon icon, bool on_accent = false);

namespace icons {
inline constexpr Icon kScore{
    "O 12 12 9 M 12 7 L 13.5 10.3 17 10.6 14.3 13 15.1 16.5 12 14.6 8.9 16.5 9.7 13 7 10.6 10.5 10.3 Z"};
inline constexpr Icon kMagnifier{"O 10.5 10.5 6.5 M 15.5 15.5 L 21 21"};
inline constexpr Icon kPlay{"M 7 4.5 L 19.5 12 7 19.5 Z"};
inline constexpr Icon kPause{"M 8.5 5 L 8.5 19 M 15.5 5 L 15.5 19"};
inline constexpr Icon kMap{"M 3 6 L 9 4 15 6 21 4 21 18 15 20 9 18 3 20 Z M 9 4 L 9 18 M 15 6 L 15 20"};
inline constexpr Icon kPawn{"O 12 7 3.5 M 10 10.5 Q 10 16 6 20.5 L 18 20.5 Q 14 16 14 10.5"};
inline constexpr Icon kDie{"R 4 4 16 16 3.5 D 8.5 8.5 1.4 D 12 12 1.4 D 15.5 15.5 1.4"};
inline constexpr Icon kOpen{"M 3 19 L 3 5 9 5 11 8 19 8 19 11 M 3 19 L 6.5 11 22 11 18.5 19 Z"};
inline constexpr Icon kCamera{"M 3 8 L 7.5 8 9 5 15 5 16.5 8 21 8 21 19 3 19 Z O 12 13 3.3"};
inline constexpr Icon kScanner{"R 3 13 18 7 2 M 20 13 L 5 5 M 11 16.5 L 17 16.5 D 7 16.5 1"};
inline constexpr Icon kPhone{"R 7 2.5 10 19 2.5 M 11 18 L 13 18"};
inline constexpr Icon kPicture{"R 3 4.5 18 15 2 M 3.5 17 L 9 11.5 14 16.5 16.5 14 20.5 17.5 D 16 9 1.5"};
inline constexpr Icon kCorners{
    "M 7.5 5.7 L 16.5 5.3 M 18.7 7.5 L 19.3 16.5 M 17 18.7 L 7 18.3 M 5 16 L 5.3 8 O 5.5 6 2 O 18.5 5 2 O "
    "19.5 19 2 O 5 18 2"};
inline constexpr Icon kUndo{"M 8 5 L 4 9.5 8 14 M 4 9.5 L 14 9.5 C 22 9.5 22 19 14 19 L 10 19"};
inline constexpr Icon kRedo{"M 16 5 L 20 9.5 16 14 M 20 9.5 L 10 9.5 C 2 9.5 2 19 10 19 L 14 19"};
inline constexpr Icon kSave{"M 12 3.5 L 12 15 M 7.5 10.5 L 12 15 16.5 10.5 M 4 15 L 4 20 20 20 20 15"};
inline constexpr Icon kPage{"M 5.5 3 L 14 3 18.5 7.5 18.5 21 5.5 21 Z M 9 12 L 15 12 M 9 16 L 15 16"};
inline constexpr Icon kSettings{
    "M 4 7 L 12.5 7 M 17.5 7 L 20 7 O 15 7 2.5 M 4 17 L 6.5 17 M 11.5 17 L 20 17 O 9 17 2.5"};
inline constexpr Icon kCheck{"M 5 12.5 L 10 17.5 19 7"};
inline constexpr Icon kCross{"M 6 6 L 18 18 M 18 6 L 6 18"};
inline constexpr Icon kPlus{"M 12 5 L 12 19 M 5 12 L 19 12"};
inline constexpr Icon kMinus{"M 5 12 L 19 12"};
inline constexpr Icon kFit{"M 4 9 L 4 4 9 4 M 15 4 L 20 4 20 9 M 20 15 L 20 20 15 20 M 9 20 L 4 20 4 15"};
inline constexpr Icon kBack{"M 15 5 L 8 12 15 19"};
inline constexpr Icon kNext{"M 9 5 L 16 12 9 19"};
inline constexpr Icon kFlip{
    "M 4 8 L 19 8 M 15.5 4.5 L 19 8 15.5 11.5 M 20 16 L 5 16 M 8.5 12.5 L 5 16 8.5 19.5"};
inline constexpr Icon kPencil{"M 4 20 L 5 15.5 16.5 4 20 7.5 8.5 19 Z M 14 6.5 L 17.5 10"};
inline constexpr Icon kTrash{"M 4 7 L 20 7 M 9 7 L 9 4 15 4 15 7 M 6 7 L 7 20.5 17 20.5 18 7"};
inline constexpr Icon kHourglass{
    "M 6 3 L 18 3 M 6 21 L 18 21 M 7.5 3 C 7.5 12 16.5 12 16.5 21 M 16.5 3 C 16.5 12 7.5 12 7.5 21"};
inline constexpr Icon kWarning{"M 12 3.5 L 21.5 20 2.5 20 Z M 12 10 L 12 13.5 D 12 16.8 1.1"};
inline constexpr Icon kInfo{"O 12 12 9 M 12 11.5 L 12 16.5 D 12 8 1.2"};
}  // namespace icons

}  // namespace sleuth::gui
