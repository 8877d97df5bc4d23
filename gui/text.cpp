#include "gui/text.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <mutex>

#include "referee/store/files.h"

namespace sleuth::gui {
namespace {

std::mutex language_mutex;
QJsonObject catalogue;

}  // namespace

Translator translator() {
  const std::lock_guard lock(language_mutex);
  return [patterns = catalogue](const std::string& code) -> std::optional<std::string> {
    const QJsonValue pattern = patterns.value(QString::fromStdString(code));
    if (!pattern.isString()) return std::nullopt;
    return pattern.toString().toStdString();
  };
}

QString text(const Message& words) { return QString::fromStdString(textOf(words, translator())); }

void setLanguage(const QString& code) {
  QFile file(":/translations/" + (code.isEmpty() ? QLocale::system().uiLanguages().value(0) : code).left(2) +
             ".json");
  const std::lock_guard lock(language_mutex);
  catalogue = file.open(QFile::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

QString textOfPath(const std::filesystem::path& path) { return QString::fromStdString(utf8Of(path)); }

std::filesystem::path pathOfText(const QString& path) { return pathFromUtf8(path.toStdString()); }

}  // namespace sleuth::gui
