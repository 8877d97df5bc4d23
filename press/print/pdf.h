#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "boardmap/geometry.h"
#include "boardmap/message.h"

class QImage;
class QPainter;

namespace sleuth::print {

enum class Paper : std::uint8_t { kA4, kLetter };

// Fits A4, turned sideways, inside the margins of an ordinary printer.
inline constexpr SizeMm kPageArea{260, 190};

// Paints in millimetres from the top left corner of kPageArea, which is centred on the paper.
using Page = std::function<void(QPainter& painter)>;

// The length on paper of a Page's millimetre: a little under 1 on Letter, which is too short for kPageArea.
double printedScale(const QPainter& painter);

// A vector PDF. Needs no display: without a QGuiApplication, it makes one for its fonts.
Result<std::string> pdfOf(const std::vector<Page>& pages, Paper paper, const std::string& title);

QImage previewOf(const Page& page, Paper paper);  // The whole sheet of paper.

// Letter where the region of the user's locale for paper uses it.
Paper usualPaper();

}  // namespace sleuth::print
