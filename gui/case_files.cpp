#include "gui/case_files.h"

#include <QDateTime>
#include <QDesktopServices>
#include <QUrl>

#include "gui/dialogs.h"
#include "gui/photo_route.h"
#include "gui/text.h"
#include "platform/store/files.h"
#include "referee/case/case_file.h"
#include "referee/report/case_report.h"
#include "referee/session/session.h"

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

bool saveCaseAs(App& app) {
  const std::shared_ptr<const Case> source = app.session()->state().current;
  if (!source) return false;
  const auto file =
      chooseFileToSave(app, message("case.save", "Save the case"),
                       {message("case.type", "Sleuth cases"), "*.sleuth"}, suggestedName(*source, ".sleuth"));
  if (!file) return false;
  if (const Result<void> saved = saveCase(*file, *source); !saved) {
    app.complain(saved.error());
    return false;
  }
  app.session()->markSaved(source);
  app.notify({message("case.saved", "Saved the case as {0}.", utf8Of(file->filename())), Tone::kGood});
  return true;
}

void openCaseFile(App& app, const std::filesystem::path& file) {
  app.inBackground(
      &app, [file] { return loadCase(file); },
      [&app](Result<Case> loaded) {
        if (!loaded) {
          app.complain(loaded.error());
        } else if (mayDropCase(app)) {
          app.session()->open(std::move(*loaded));
          app.photos().dropAttempt();
        }
      });
}

void exportReport(App& app) {
  const std::shared_ptr<const Case> source = app.session()->state().current;
  if (!source) return;
  const auto file =
      chooseFileToSave(app, message("case.export", "Export the report"),
                       {message("case.report_type", "Web pages"), "*.html"}, suggestedName(*source, ".html"));
  if (!file) return;
  app.inBackground(
      &app,
      [source, file, language = translator()] {
        return reportHtml(*source, language).and_then([&](const std::string& page) {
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

bool mayDropCase(App& app) {
  // The phone may rule while a dialog is open.
  for (SessionState state = app.session()->state(); state.unsaved; state = app.session()->state()) {
    const Unsaved answer = askAboutUnsaved(
        app, message("case.ask_save", "Save your rulings on {0}?", state.current->room.map.name));
    if (answer == Unsaved::kDiscard) return true;
    if (answer == Unsaved::kCancel || !saveCaseAs(app)) return false;
  }
  return true;
}

}  // namespace sleuth::gui
