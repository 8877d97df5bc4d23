#pragma once

#include "press/print/pdf.h"

// The pages that are read, and not played on.
namespace sleuth::print {

// The glasses, the marker and the strip of laser inks.
Page setupPage();

Page rulesPage();

}  // namespace sleuth::print
