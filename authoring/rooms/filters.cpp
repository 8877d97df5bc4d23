#include "authoring/rooms/filters.h"

namespace sleuth::rooms {

QImage behindFilter(const QImage& sheet, bool red) {
  QImage seen(sheet.size(), QImage::Format_Grayscale8);
  for (int y = 0; y < sheet.height(); ++y) {
    uchar* row = seen.scanLine(y);
    for (int x = 0; x < sheet.width(); ++x) {
      const QRgb color = sheet.pixel(x, y);
      // The eye takes about ten times as much brightness from green as from blue.
      row[x] = static_cast<uchar>(red ? qRed(color) : ((10 * qGreen(color)) + qBlue(color)) / 11);
    }
  }
  return seen;
}

}  // namespace sleuth::rooms
