#include "press/print/pdf.h"

#include <QBuffer>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLocale>
#include <QLoggingCategory>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <memory>

namespace sleuth::print {
namespace {

constexpr int kDotsPerInch = 1200;
constexpr double kMmPerInch = 25.4;
// HP's inkjets cannot print on the last half inch of a sheet, and a driver may turn a page either way.
constexpr double kEndMarginMm = 12.7;
// A line along the edge of kPageArea reaches beyond it by half its width.
constexpr double kOverhangMm = 0.5;

std::unique_ptr<QGuiApplication> applicationForFonts() {
  if (QCoreApplication::instance() != nullptr) return nullptr;
#if !defined(_WIN32) && !defined(__APPLE__)
  // Elsewhere the usual platform needs no display, and the offscreen one would find no fonts.
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
  // Qt would warn of a missing desktop session, which printing does not need.
  QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
  static int count = 1;
  static std::string name = "sleuth";
  static std::array<char*, 2> arguments{name.data(), nullptr};
  return std::make_unique<QGuiApplication>(count, arguments.data());
}

// Such as "en_US.UTF-8".
QString localeForPaper() {
#if defined(_WIN32) || defined(__APPLE__)
  return QLocale::system().name();
#else
  // In the C library's order. Asking the library itself would fail for a locale that is not installed.
  for (const char* variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
    if (!qEnvironmentVariableIsEmpty(variable)) return qEnvironmentVariable(variable);
  }
  return {};
#endif
}

QPageLayout layoutOf(Paper paper) {
  return {QPageSize(paper == Paper::kA4 ? QPageSize::A4 : QPageSize::Letter), QPageLayout::Landscape, {}};
}

void paintOnPaper(QPainter& painter, const Page& page, Paper paper) {
  const QSizeF paper_mm = layoutOf(paper).fullRect(QPageLayout::Millimeter).size();
  const double dots_per_mm = painter.device()->logicalDpiX() / kMmPerInch;
  const double scale =
      std::min(1.0, (paper_mm.width() - (2 * kEndMarginMm)) / (kPageArea.width + (2 * kOverhangMm)));
  painter.save();
  painter.scale(dots_per_mm, dots_per_mm);
  painter.translate(paper_mm.width() / 2, paper_mm.height() / 2);
  painter.scale(scale, scale);
  painter.translate(-kPageArea.width / 2, -kPageArea.height / 2);
  page(painter);
  painter.restore();
}

}  // namespace

double printedScale(const QPainter& painter) {
  return painter.transform().m11() * kMmPerInch / painter.device()->logicalDpiX();
}

Result<std::string> pdfOf(const std::vector<Page>& pages, Paper paper, const std::string& title) {
  const std::unique_ptr<QGuiApplication> application = applicationForFonts();
  if (QFontDatabase::families().isEmpty()) {
    return failure("unreadable_file.no_font",
                   "This system has no font to print with. Install the DejaVu fonts.");
  }
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setTitle(QString::fromStdString(title));
  writer.setCreator(QStringLiteral("Sleuth"));
  writer.setResolution(kDotsPerInch);
  writer.setPageLayout(layoutOf(paper));
  QPainter painter(&writer);
  for (const Page& page : pages) {
    if (&page != &pages.front()) writer.newPage();
    paintOnPaper(painter, page, paper);
  }
  if (!painter.end())
    return failure("unwritable_file.pdf", "The PDF could not be made. Free some memory and try again.");
  return buffer.data().toStdString();
}

QImage previewOf(const Page& page, Paper paper) {
  constexpr int kPreviewDpi = 127;
  QImage image(layoutOf(paper).fullRectPixels(kPreviewDpi).size(), QImage::Format_RGB32);
  image.setDotsPerMeterX(qRound(1000 * kPreviewDpi / kMmPerInch));
  image.fill(Qt::white);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  paintOnPaper(painter, page, paper);
  painter.end();
  return image;
}

Paper usualPaper() {
  static const QRegularExpression kLetterRegion("_(BO|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\\b");
  return localeForPaper().contains(kLetterRegion) ? Paper::kLetter : Paper::kA4;
}

}  // namespace sleuth::print
