#include "platform/scanner.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <algorithm>
#include <cmath>

namespace sleuth {
namespace {

constexpr int kWantedDpi = 300;
constexpr int kLeastGoodDpi = 200;
constexpr qsizetype kMostScanBytes = 500'000'000;

QString programOf(const ScanOptions& options) {
  return QStandardPaths::findExecutable(QString::fromStdString(options.program));
}

// scanimage ends its complaint with SANE's words for the status, which are never translated.
Message complaintIn(const QString& errors) {
  if (errors.contains("Device busy"))
    return message("scanner.busy", "The scanner is busy. Close other programs that use it, and try again.");
  if (errors.contains("cover is open"))
    return message("scanner.cover_open", "Close the scanner's lid, and try again.");
  if (errors.contains("jammed"))
    return message("scanner.jammed", "Paper is jammed in the scanner. Clear it, and try again.");
  if (errors.contains("out of documents"))
    return message("scanner.no_sheet", "There is no sheet in the scanner. Put it in, and try again.");
  if (errors.contains("has been denied")) {
    return message("scanner.denied",
                   "This account may not use the scanner. Ask for it to be added to the group \"scanner\".");
  }
  if (errors.contains("open of device") || errors.contains("device I/O"))
    return message("scanner.unplugged", "The scanner does not answer. Check its cable and its power.");
  return message("scanner.failed", "The scan failed ({0}). Switch the scanner off and on, and try again.",
                 errors.trimmed().section(QRegularExpression("[\r\n]"), -1).toStdString());
}

void reportProgress(const QString& errors, const ScanOptions& options) {
  static const QRegularExpression kProgress(R"(Progress: ([\d.]+)%)");
  QRegularExpressionMatch last;
  if (options.on_progress && errors.lastIndexOf(kProgress, &last) >= 0)
    options.on_progress(last.captured(1).toDouble() / 100);
}

// Asked first, so that the scanner's head goes home.
void stop(QProcess& process) {
  constexpr int kGraceMs = 1500;
  process.terminate();
  if (process.waitForFinished(kGraceMs)) return;
  process.kill();
  process.waitForFinished(kGraceMs);
}

Result<std::string> outputOf(const std::vector<std::string>& arguments, const ScanOptions& options) {
  constexpr int kPollMs = 50;
  constexpr qsizetype kKeptErrorChars = 2000;
  QStringList words;
  for (const std::string& argument : arguments) words << QString::fromStdString(argument);
  QProcess process;
  if (canScan(options)) process.start(programOf(options), words);
  if (!process.waitForStarted()) {
    return failure("scanner.no_sane",
                   "Scanning needs SANE's program scanimage (the package sane-utils). You can also scan with "
                   "another program, in colour, and open the file.");
  }
  process.closeWriteChannel();
  std::string output;
  QString errors;
  QDeadlineTimer silence(options.most_silence);
  for (bool running = true; running;) {
    process.waitForFinished(kPollMs);
    running = process.state() != QProcess::NotRunning;
    const QByteArray bytes = process.readAllStandardOutput();
    const QString said = QString::fromLocal8Bit(process.readAllStandardError());
    output.append(bytes.constData(), bytes.size());
    errors = (errors + said).right(kKeptErrorChars);
    reportProgress(said, options);
    if (!bytes.isEmpty() || said.contains("Progress")) silence.setRemainingTime(options.most_silence);

    std::optional<Message> why;
    if (options.is_cancelled && options.is_cancelled()) {
      why = message("scanner.cancelled", "The scan was cancelled.");
    } else if (running && silence.hasExpired()) {
      why =
          message("scanner.stuck", "The scanner has stopped answering. Switch it off and on, and try again.");
    } else if (std::ssize(output) > kMostScanBytes) {
      why = message("scanner.too_large", "The scan is too large. Scan at 300 dpi with another program.");
    }
    if (!why) continue;
    if (running) stop(process);
    return failure(*why);
  }
  if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
    return failure(complaintIn(errors));
  return output;
}

// From a line such as "    --mode Lineart|Gray|Color [Gray]".
QStringList valuesOf(const QString& driver_options, const QString& flag) {
  const QRegularExpression line(R"(^\s*)" + flag + R"( (.+?) \[([^\n]*)\]\s*$)",
                                QRegularExpression::MultilineOption);
  const QRegularExpressionMatch match = line.match(driver_options);
  if (match.captured(2).contains("inactive") || match.captured(2).contains("read-only")) return {};
  return match.captured(1).split('|', Qt::SkipEmptyParts);
}

std::optional<int> resolutionAmong(const QStringList& values) {
  static const QRegularExpression kRange(R"(^(\d+)(?:\.\d+)?(?:\.\.(\d+))?)");
  std::vector<int> offered;
  for (const QString& value : values) {
    const QRegularExpressionMatch match = kRange.match(value);
    if (!match.hasMatch()) continue;
    const int least = match.captured(1).toInt();
    offered.push_back(std::clamp(kWantedDpi, least, std::max(least, match.captured(2).toInt())));
  }
  if (offered.empty()) return std::nullopt;
  return std::ranges::min(offered, {},
                          [](int dpi) { return std::pair(dpi < kLeastGoodDpi, std::abs(dpi - kWantedDpi)); });
}

enum class End : std::uint8_t { kLeast, kMost };

// Sets those of `flags` that the driver has to one end of their range, in whatever unit it counts.
void addEnds(std::vector<std::string>& arguments, const QString& driver_options, const QStringList& flags,
             End end) {
  // scanimage prints six digits, so a fraction may be rounded to just outside its range.
  constexpr double kRounding = 0.001;
  static const QRegularExpression kNumber(R"(-?\d+(\.\d+)?)");
  for (const QString& flag : flags) {
    std::vector<double> values;
    for (const auto& number :
         kNumber.globalMatch(valuesOf(driver_options, flag).join('|').section('(', 0, 0)))
      values.push_back(number.captured().toDouble());
    if (values.empty()) continue;
    double value = end == End::kLeast ? std::ranges::min(values) : std::ranges::max(values);
    if (value != std::round(value)) value += end == End::kLeast ? kRounding : -kRounding;
    arguments.insert(arguments.end(), {flag.toStdString(), QString::number(value, 'g', 7).toStdString()});
  }
}

}  // namespace

bool canScan(const ScanOptions& options) { return !programOf(options).isEmpty(); }

Result<std::vector<ScannerDevice>> findScanners(const ScanOptions& options) {
  const Result<std::string> list = outputOf({"--formatted-device-list=%d\t%v %m%n"}, options);
  if (!list) return failure(list.error());
  std::vector<ScannerDevice> devices;
  for (const QString& line : QString::fromStdString(*list).split('\n')) {
    // SANE lists webcams too.
    if (!line.contains('\t') || line.startsWith("v4l:")) continue;
    devices.push_back(
        {line.section('\t', 0, 0).toStdString(), line.section('\t', 1).trimmed().toStdString()});
  }
  if (devices.empty()) {
    return failure("scanner.none",
                   "No scanner was found. Plug it in, switch it on and try again, or open a photo instead.");
  }
  return devices;
}

Result<std::string> scan(const std::string& device_id, const ScanOptions& options) {
  std::vector<std::string> arguments{"--device-name=" + device_id};
  const auto listed_options = [&] {
    std::vector<std::string> call = arguments;
    call.emplace_back("--all-options");
    return outputOf(call, options);
  };
  Result<std::string> listed = listed_options();
  if (!listed) return listed;
  std::ranges::copy(scanArgumentsFor(*listed), std::back_inserter(arguments));
  // Some drivers scan only a corner by default. scanimage has short flags for millimetres and pixels only.
  addEnds(arguments, QString::fromStdString(*listed), {"-l", "-t", "--tl-x", "--tl-y"}, End::kLeast);
  // Asked again, since the most that can be scanned depends on the source, the resolution and the corner.
  listed = listed_options();
  if (!listed) return listed;
  addEnds(arguments, QString::fromStdString(*listed), {"-x", "-y", "--br-x", "--br-y"}, End::kMost);
  arguments.insert(arguments.end(), {"--format=tiff", "--progress"});
  std::ranges::copy(options.driver_arguments, std::back_inserter(arguments));
  return outputOf(arguments, options);
}

std::vector<std::string> scanArgumentsFor(const std::string& driver_options) {
  const QString text = QString::fromStdString(driver_options);
  std::vector<std::string> arguments;
  const auto choose = [&](const QString& flag, std::initializer_list<const char*> patterns) {
    const QStringList values = valuesOf(text, flag);
    for (const char* pattern : patterns) {
      const QStringList fitting =
          values.filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
      if (fitting.isEmpty()) continue;
      arguments.push_back(QString(flag + "=" + fitting.front()).toStdString());
      return;
    }
  };
  // In this order, since the source and the mode can change which resolutions there are.
  choose("--source", {"flatbed"});
  choose("--mode", {"^colou?r$", "24.*colou?r|colou?r.*(24|16 million)", "colou?r(?!.*(lineart|halftone))"});
  if (const std::optional<int> dpi = resolutionAmong(valuesOf(text, "--resolution")))
    arguments.push_back("--resolution=" + std::to_string(*dpi));
  return arguments;
}

}  // namespace sleuth
