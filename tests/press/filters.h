#pragma once

#include <QImage>

namespace sleuth::rooms {

// What a player sees, in grey, through the red glasses or the cyan ones. The filters are ideal.
QImage behindFilter(const QImage& sheet, bool red);
// The same through cheap glasses, which pass some of the light that they should stop. The leaks are our own
// guess.
QImage behindLeakyFilter(const QImage& sheet, bool red);

}  // namespace sleuth::rooms
