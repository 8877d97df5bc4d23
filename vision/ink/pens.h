#pragma once

#include "vision/ink/ink.h"

namespace sleuth {

// Whether the lines of `ink` are a pen's. Print that fits badly is mostly not `marked` (see Account), and a
// crease or the rim of a shadow is as grey as pencil, but runs straight.
bool isDrawn(const Ink& ink, const cv::Mat1b& marked);

// A fold is as grey as pencil, but runs as straight as a ruler over half of the sheet. On `grid`.
cv::Mat1b creasesAmong(const cv::Mat1b& marked, const SheetGrid& grid);

// Those of `marked` that are not this ink, if they could be the line of another pen.
cv::Mat1b marksLeftBy(const Ink& ink, const cv::Mat1b& marked);

// Adds to `ink` the lines of another pen, and says so, if one of them goes on from where a line of `ink`
// stops. `other` needs only its colour, grid, strength and visibility.
bool addSequel(const InkOptions& options, Ink other, Ink& ink);

// The path is traced with one pen's width. Where it goes on with a far finer pen, this widens that line, and
// makes it as much less certain.
void widenFineLines(Ink& ink);

}  // namespace sleuth
