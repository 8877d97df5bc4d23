#include "gui/look/icons.h"

#include <gtest/gtest.h>

#include <QDir>
#include <QPainter>

namespace sleuth::gui {
namespace {

// Ten pixels to a square of the grid, with 30 to spare on either side.
QImage painted(Icon icon, const QColor& color, double stroke) {
  QImage image(300, 240, QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  paintIcon(painter, icon, image.rect(), color, stroke);
  return image;
}

TEST(Icons, EveryFileIsDrawnInTheColorAskedFor) {
  const QFileInfoList files = QDir("gui/look/icons").entryInfoList(QDir::Files);
  ASSERT_FALSE(files.isEmpty());
  for (const QFileInfo& file : files) {
    const std::string name = file.baseName().toStdString();
    const QImage image = painted({name}, Qt::red, 1.8);
    int red = 0;
    int others = 0;
    for (int y = 0; y < image.height(); ++y) {
      for (int x = 0; x < image.width(); ++x) {
        red += image.pixel(x, y) == qRgb(255, 0, 0) ? 1 : 0;
        others += qRed(image.pixel(x, y)) < 250 ? 1 : 0;
      }
    }
    EXPECT_GT(red, 1000) << name;
    EXPECT_EQ(others, 0) << name;
  }
}

TEST(Icons, KeepTheirShapeAndTakeAStrokeAndAnOpacity) {
  // The bar runs from 5 to 19 across the middle of the grid.
  const QImage image = painted(icons::kMinus, QColor(0, 0, 0, 128), 4);
  EXPECT_NEAR(qRed(image.pixel(150, 138)), 127, 2);
  EXPECT_EQ(qRed(image.pixel(150, 142)), 255);
  EXPECT_NEAR(qRed(image.pixel(62, 120)), 127, 2);
  EXPECT_EQ(qRed(image.pixel(58, 120)), 255);
}

}  // namespace
}  // namespace sleuth::gui
