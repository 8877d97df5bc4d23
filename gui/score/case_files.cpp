#include "gui/score/case_files.h"

#include <QDateTime>
#include <QDesktopServices>
#include <QUrl>

#include "gui/shell/app.h"
#include "gui/shell/dialogs.h"
#include "gui/text.h"
#include "platform/games/case_file.h"
#include "platform/store/files.h"
#include "referee/report/case_report.h"

namespace sleuth::gui {
namespace {

std::filesystem::path suggestedName(const Case& source, const char* ending) {
  QString name = QString::fromStdString(source.room.map.id);
  for (QChar& letter : name) {
    if (!letter.isLetterOrNumber()) letter = '-';
  }
  return pathOfText(name + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmm") + ending);
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): the Table may change during the dialog.
void saveCaseAs(App& app, std::shared_ptr<const Case> source) {
  const auto file =
      chooseFileToSave(app, message("case.save", "Save the case"),
                       {message("case.type", "Sleuth cases"), "*.sleuth"}, suggestedName(*source, ".sleuth"));
  if (!file) return;
  if (const Result<void> saved = saveCase(*file, *source); !saved)
    app.complain(saved.error());
  else
    app.notify({message("case.saved", "Saved the case as {0}.", utf8Of(file->filename())), Tone::kGood});
}

void exportReport(App& app, std::shared_ptr<const Case> source) {
  const auto file =
      chooseFileToSave(app, message("case.export", "Export the report"),
                       {message("case.report_type", "Web pages"), "*.html"}, suggestedName(*source, ".html"));
  if (!file) return;
  app.inBackground(
      &app,
      [source = std::move(source), file, language = translator()] {
        return reportHtml(systemCodec(), *source, language).and_then([&](const std::string& page) {
          return saveFile(*file, page);
        });
      },
      [&app, file](const Result<void>& saved) {
        if (!saved) {
          app.complain(saved.error());
          return;
        }
        const auto view = [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(textOfPath(*file))); };
        app.notify({message("case.exported", "Saved the report as {0}.", utf8Of(file->filename())),
                    Tone::kGood,
                    {{message("case.view_report", "Show it"), view}}});
      });
}

}  // namespace sleuth::gui
