#include <gtest/gtest.h>

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <map>
#include <set>

// Compares each catalogue with the text of the sources, so none of the product has to be built.
namespace sleuth {
namespace {

// For each code, its English patterns, each with a file that has it.
using Wordings = std::map<QString, std::map<QString, QString>>;

QByteArray contentOf(const QString& path) {
  QFile file(path);
  EXPECT_TRUE(file.open(QFile::ReadOnly | QFile::Text)) << path.toStdString();
  return file.readAll();
}

constexpr const char* kLiteral = R"re(R"\((.*?)\)"|"((?:[^"\\]|\\.)*)")re";

// The value of string literals that follow each other.
QString valueOf(const QString& literals) {
  static const QRegularExpression kOne(kLiteral);
  QString value;
  for (const QRegularExpressionMatch& one : kOne.globalMatch(literals)) {
    value += one.captured(1) + one.captured(2).replace("\\n", "\n").replace("\\\"", "\"");
  }
  return value;
}

// The command line and the printed parts of Maquis are in English only.
Wordings scanSources() {
  const QRegularExpression comment(R"(^\s*//.*)", QRegularExpression::MultilineOption);
  const QRegularExpression call(
      QString(R"re(\b(?:message|failure)\(\s*"(?<code>[^"]+)",\s*(?<pattern>(?:(?:%1)\s*)+))re")
          .arg(kLiteral));
  Wordings wordings;
  for (const char* folder :
       {"boardmap", "vision", "scoring", "referee", "mapping", "platform", "press", "gui", "web"}) {
    for (QDirIterator files(folder, {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
      const QString file = files.next();
      const QString source = QString::fromUtf8(contentOf(file)).remove(comment);
      for (const QRegularExpressionMatch& found : call.globalMatch(source)) {
        const QString code = found.captured("code");
        if (!code.startsWith("maquis.art.")) wordings[code][valueOf(found.captured("pattern"))] = file;
      }
    }
  }
  return wordings;
}

std::set<QString> placeholdersOf(const QString& pattern) {
  static const QRegularExpression kPlaceholder(R"(\{\d\})");
  std::set<QString> found;
  for (const QRegularExpressionMatch& one : kPlaceholder.globalMatch(pattern)) found.insert(one.captured());
  return found;
}

// Whether every brace belongs to a placeholder, or to forms that agree with one.
bool bracesAreSound(QString pattern) {
  for (const QString& placeholder : placeholdersOf(pattern)) {
    pattern.remove(QRegularExpression(QString(R"(\{%1(\|[^{|}]*\|[^{|}]*)?\})").arg(placeholder[1])));
  }
  return !pattern.contains('{') && !pattern.contains('}');
}

// Ready to paste into a catalogue.
QString entryOf(const QString& code, const QString& pattern) {
  const QByteArray object = QJsonDocument(QJsonObject{{code, pattern}}).toJson(QJsonDocument::Compact);
  return QString::fromUtf8(object.mid(1).chopped(1)) + ',';
}

void expectNone(const QStringList& faults, const QString& remedy) {
  EXPECT_TRUE(faults.empty()) << (remedy + "\n  " + faults.join("\n  ")).toStdString();
}

void expectInStep(const QString& file, const Wordings& wordings) {
  QJsonParseError error;
  const QJsonObject catalogue = QJsonDocument::fromJson(contentOf(file), &error).object();
  ASSERT_EQ(error.error, QJsonParseError::NoError) << file.toStdString() << " near byte " << error.offset;
  QStringList missing;
  QStringList unlike;
  for (const auto& [code, patterns] : wordings) {
    const QString& english = patterns.begin()->first;
    const QString translated = catalogue[code].toString();
    if (translated.isEmpty()) {
      missing << entryOf(code, english);
    } else if (placeholdersOf(translated) != placeholdersOf(english) || !bracesAreSound(translated)) {
      unlike << entryOf(code, english);
    }
  }
  QStringList stale = catalogue.keys();
  stale.removeIf([&](const QString& code) { return wordings.contains(code); });
  expectNone(missing, "Translate these, and add them to " + file + ':');
  expectNone(unlike, "In " + file + ", give these the placeholders of the English, and no other braces:");
  expectNone(stale, "No source has these. Remove them from " + file + ':');
}

TEST(Catalogues, EachCodeHasOneEnglishPattern) {
  QStringList clashes;
  for (const auto& [code, patterns] : scanSources()) {
    if (patterns.size() == 1) continue;
    for (const auto& [pattern, file] : patterns) clashes << entryOf(code, pattern) + " in " + file;
  }
  expectNone(clashes, "Give each of these patterns a code of its own:");
}

TEST(Catalogues, TranslateEveryMessageAndNothingElse) {
  const QDir folder("referee/translations");
  ASSERT_TRUE(folder.exists("fr.json"));
  const Wordings wordings = scanSources();
  for (const QString& name : folder.entryList({"*.json"})) expectInStep(folder.filePath(name), wordings);
}

}  // namespace
}  // namespace sleuth
