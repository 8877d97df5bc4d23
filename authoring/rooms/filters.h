#pragma once

#include <QImage>

namespace sleuth::rooms {

// What a player sees, in grey, through the red glasses or the cyan ones. The filters are ideal.
QImage behindFilter(const QImage& sheet, bool red);

}  // namespace sleuth::rooms
