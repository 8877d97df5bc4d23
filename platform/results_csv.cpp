#include "platform/results_csv.h"

#include <fmt/format.h>

#include <QLocale>
#include <QRegularExpression>
#include <QString>

#include "referee/case/reading.h"

namespace sleuth {
namespace {

// In English, or in the language that this user's spreadsheet speaks.
bool beginsAMonth(const QString& word) {
  constexpr int kMonths = 12;
  constexpr int kShortestName = 3;
  for (const QLocale& locale : {QLocale::c(), QLocale::system()}) {
    for (int month = 1; month <= kMonths && word.size() >= kShortestName; ++month) {
      if (locale.monthName(month).startsWith(word, Qt::CaseInsensitive)) return true;
    }
  }
  return false;
}

// Such as "007", "1-2", "1e5", "(5)", "5 pm", "MAR1" or "TRUE", but not "manor-1" or "2026-12-25.jpg".
bool looksLikeAValue(const QString& text) {
  static const QRegularExpression kWord(QStringLiteral(R"(\p{L}+)"));
  static const QRegularExpression kTruth(QStringLiteral("^(true|false)$"));
  static const QRegularExpression kPartOfANumber(QStringLiteral("^([etz]|[ap]m?)$"));
  if (text.contains(kTruth)) return true;
  for (const QRegularExpressionMatch& match : kWord.globalMatch(text)) {
    if (!match.captured().contains(kPartOfANumber) && !beginsAMonth(match.captured())) return false;
  }
  return std::ranges::any_of(text, [](QChar letter) { return letter.isDigit(); });
}

bool isMisread(const QString& text) {
  // Also turns full-width signs, which some spreadsheets take for formulas, into plain ones.
  const QString plain = text.normalized(QString::NormalizationForm_KC).trimmed().toLower();
  if (plain.isEmpty()) return false;
  return text.front() < u' ' || QStringView(u"=+-@#'").contains(plain.front()) || looksLikeAValue(plain);
}

}  // namespace

std::string_view csvHeader() {
  return "\xEF\xBB\xBFphoto,page,status,map,total,lowest_total,highest_total,close_calls,provisional,"
         "treasure_won,"
         "coins,lasers,exited,overlaps,wall_passes,lifts,reason,message\r\n";
}

std::string csvText(std::string_view text) {
  QString cell = QString::fromUtf8(text);
  if (isMisread(cell)) cell.prepend(u'\'');
  return '"' + cell.replace(u'"', QStringLiteral(R"("")")).toStdString() + '"';
}

std::string csvRow(const Reading& reading, const std::string& photo_name, int page) {
  const std::string item = csvText(photo_name) + ',' + (page > 0 ? std::to_string(page) : "");
  const std::string map = reading.room ? csvText(reading.room->known->map.id) : "";
  if (reading.refusal) {
    return fmt::format("{},refused,{},,,,,,,,,,,,,{},{}\r\n", item, map, reasonOf(*reading.refusal),
                       csvText(textOf(*reading.refusal)));
  }
  const complices::Verdict& verdict = reading.decision.verdict;
  return fmt::format("{},scored,{},{},{},{},{},{},{},{},{},{},{},{},{},,\r\n", item, map,
                     verdict.total.counted, verdict.total.lowest, verdict.total.highest,
                     verdict.close_calls.size(), verdict.provisional, verdict.treasure_touched, verdict.coins,
                     verdict.lasers, verdict.exited.answer, verdict.overlaps, verdict.wall_passes,
                     verdict.lifts);
}

}  // namespace sleuth
