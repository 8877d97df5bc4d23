#include "gui/text.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>
#include <mutex>

#include "platform/store/files.h"

namespace sleuth::gui {
namespace {

std::mutex language_mutex;
QJsonObject catalogue;

// Qt's own dialogs, menus and key names follow if its translations are installed. Number fields always do.
void setLanguageOfQt(const QString& language) {
  static QPointer<QTranslator> installed;
  delete installed;
  installed = new QTranslator(QCoreApplication::instance());
  if (installed->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
    QCoreApplication::installTranslator(installed);
  }
  const QLocale chosen(language);
  QLocale::setDefault(chosen.language() == QLocale::system().language() ? QLocale::system() : chosen);
}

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
  const QString language = (code.isEmpty() ? QLocale::system().uiLanguages().value(0) : code).left(2);
  QFile file(":/translations/" + language + ".json");
  const bool known = file.open(QFile::ReadOnly);
  setLanguageOfQt(known ? language : "en");
  const std::lock_guard lock(language_mutex);
  catalogue = known ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

QString textOfPath(const std::filesystem::path& path) { return QString::fromStdString(utf8Of(path)); }

std::filesystem::path pathOfText(const QString& path) { return pathFromUtf8(path.toStdString()); }

}  // namespace sleuth::gui
