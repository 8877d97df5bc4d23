#pragma once

class QPainter;

// The pages that are read, and not played on.
namespace sleuth::print {

// The glasses, the marker and the strip of laser inks.
void paintSetup(QPainter& painter);

void paintRules(QPainter& painter);

}  // namespace sleuth::print
