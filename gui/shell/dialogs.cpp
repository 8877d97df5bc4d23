#include "gui/shell/dialogs.h"

#include <QDialog>
#include <QFileDialog>
#include <QStandardPaths>

#include "gui/look/widgets.h"
#include "gui/shell/app.h"

namespace sleuth::gui {
namespace {

constexpr const char* kFolderKey = "window/folder";

std::optional<std::filesystem::path> chosenIn(QFileDialog& dialog, App& app, const FileType& type,
                                              const QString& suggestion) {
  dialog.setDirectory(app.settings()
                          .value(kFolderKey, QStandardPaths::writableLocation(QStandardPaths::HomeLocation))
                          .toString());
  dialog.setNameFilters({text(type.name) + " (" + QString::fromStdString(type.patterns) + ")",
                         text(message("dialog.all_files", "All files")) + " (*)"});
  if (!suggestion.isEmpty()) dialog.selectFile(suggestion);
  if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().empty()) return std::nullopt;
  std::filesystem::path file = pathOfText(dialog.selectedFiles().front());
  app.settings().setValue(kFolderKey, textOfPath(file.parent_path()));
  return file;
}

}  // namespace

size_t ask(App& app, const Message& question, const Message& detail, const std::vector<Message>& answers) {
  QDialog dialog(app.window());
  dialog.setWindowTitle("Sleuth");
  size_t chosen = answers.size() - 1;
  QHBoxLayout* buttons = row({nullptr});
  QVBoxLayout* content = column({label(question, Type::kHeading), label(detail), buttons}, kMargin);
  content->setContentsMargins(22, 20, 22, 18);
  dialog.setLayout(content);
  for (size_t i = 0; i < answers.size(); ++i) {
    QAbstractButton* answer = button(
        answers[i], {},
        [&, i] {
          chosen = i;
          dialog.accept();
        },
        i == 0 ? Emphasis::kPrimary : Emphasis::kNormal);
    buttons->addWidget(answer);
    if (i == 0) answer->setFocus();
  }
  dialog.setMinimumWidth(std::max(460, buttons->sizeHint().width() + 44));
  dialog.exec();
  return chosen;
}

std::optional<std::filesystem::path> chooseFolder(App& app, const Message& title) {
  QFileDialog dialog(app.window(), text(title));
  dialog.setFileMode(QFileDialog::Directory);
  return chosenIn(dialog, app, {title, "*"}, {});
}

std::optional<std::filesystem::path> chooseFileToOpen(App& app, const Message& title, const FileType& type) {
  QFileDialog dialog(app.window(), text(title));
  dialog.setFileMode(QFileDialog::ExistingFile);
  return chosenIn(dialog, app, type, {});
}

std::optional<std::filesystem::path> chooseFileToSave(App& app, const Message& title, const FileType& type,
                                                      const std::filesystem::path& suggestion) {
  QFileDialog dialog(app.window(), text(title));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(QString::fromStdString(type.patterns).section(' ', 0, 0).section('.', 1));
  return chosenIn(dialog, app, type, textOfPath(suggestion));
}

}  // namespace sleuth::gui
