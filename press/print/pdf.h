#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "boardmap/geometry.h"
#include "boardmap/message.h"

class QPainter;

namespace sleuth::print {

enum class Paper : std::uint8_t { kA4, kLetter };

// Fits both papers, turned sideways, inside the margins of an ordinary printer.
inline constexpr SizeMm kPageArea{260, 190};

// Paints in millimetres from the top left corner of kPageArea, which is centred on the paper.
using Page = std::function<void(QPainter& painter)>;

// A vector PDF at true size. Needs no display: without a QGuiApplication, it makes one for its fonts.
Result<std::string> pdfOf(const std::vector<Page>& pages, Paper paper, const std::string& title);

// Letter where the system's region uses it.
Paper usualPaper();

}  // namespace sleuth::print
