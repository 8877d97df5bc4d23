#pragma once

#include <QImage>

class QPainter;

// The art of ourBoard(). Both need a QGuiApplication, for the font.
namespace sleuth::maquis::art {

// The painter's unit must be the millimetre.
void paintBoard(QPainter& painter);
QImage boardImage(double px_per_mm = 6);

}  // namespace sleuth::maquis::art
