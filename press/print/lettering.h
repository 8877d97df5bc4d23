#pragma once

#include <QPainter>

#include "boardmap/message.h"
#include "press/print/pdf.h"
#include "press/rooms/canvas.h"

// Text and the frame that the printed pages share. The painter's unit is the millimetre.
namespace sleuth::print {

using rooms::Canvas;
using rooms::Rgb;

inline constexpr Rgb kNight = 0x232A4D;
inline constexpr Rgb kGold = 0xFFD23F;
inline constexpr Rgb kBronze = 0x664410;
inline constexpr Rgb kCream = 0xFFF8E7;
inline constexpr Rgb kPoliceRed = 0xC62F3B;
inline constexpr Rgb kGrey = 0x8A8D99;
inline constexpr Rgb kWhite = 0xFFFFFF;

struct TextStyle {
  double size_mm = 3.2;
  Rgb color = kNight;
  bool title = false;  // Bold, with serifs.
  Qt::Alignment align = Qt::AlignLeft | Qt::AlignTop;
};

// Wraps the words in `box`, and shrinks them if they would not fit. Returns the height that they took.
double write(QPainter& painter, const QRectF& box, const Message& words, const TextStyle& style = {});

// The page, with all that it writes translated.
Page inLanguage(Page page, Translator language);

// Text that runs down a column.
class Column {
 public:
  Column(QPainter& painter, const QRectF& area) : painter_(&painter), left_(area) {}
  void heading(const Message& words);
  void paragraph(const Message& words);
  void entry(const Message& name, const Message& words);  // A paragraph under a small title.
  QRectF take(double height_mm);                          // Room for a picture.

 private:
  QPainter* painter_;
  QRectF left_;
};

// A band of night sky over the roofs, with a title in it.
void paintBanner(QPainter& painter, const Message& title, const Message& subtitle, double height_mm);

// A note, and a ruler to check the print's scale, along the foot of the page.
inline constexpr double kFooterTopMm = 182;
void paintFooter(QPainter& painter, const Message& note);

// A dashed line to cut or fold along.
void dash(QPainter& painter, const QPainterPath& path);

}  // namespace sleuth::print
