#include "tests/press/filters.h"

#include <array>
#include <cmath>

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

QImage behindLeakyFilter(const QImage& sheet, bool red) {
  constexpr double kGamma = 2.2;
  // The shares of the brightness seen that come from red, green and blue light.
  const std::array shares = red ? std::array{0.92, 0.07, 0.01} : std::array{0.07, 0.84, 0.09};
  std::array<double, 256> light{};
  for (std::size_t level = 0; level < light.size(); ++level)
    light.at(level) = std::pow(static_cast<double>(level) / 255, kGamma);
  QImage seen(sheet.size(), QImage::Format_Grayscale8);
  for (int y = 0; y < sheet.height(); ++y) {
    uchar* row = seen.scanLine(y);
    for (int x = 0; x < sheet.width(); ++x) {
      const QRgb color = sheet.pixel(x, y);
      const double passed = (shares[0] * light.at(qRed(color))) + (shares[1] * light.at(qGreen(color))) +
                            (shares[2] * light.at(qBlue(color)));
      row[x] = static_cast<uchar>(qRound(255 * std::pow(passed, 1 / kGamma)));
    }
  }
  return seen;
}

}  // namespace sleuth::rooms
