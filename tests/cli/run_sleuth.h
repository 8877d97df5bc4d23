#pragma once

#include <QProcess>
#include <string>

#include "tests/support/scratch_folder.h"

namespace sleuth {

struct Outcome {
  int exit_code = -1;  // Stays so if the program did not start, or crashed.
  std::string out;
  std::string err;
};

// Runs a program in `scratch`, with Sleuth's data and cache folders there too.
inline Outcome runProgram(const QString& program, const ScratchFolder& scratch,
                          const QStringList& arguments) {
  const QString folder = QString::fromStdString(utf8Of(scratch.path()));
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("SLEUTH_DATA_DIR", folder + "/data");
  environment.insert("SLEUTH_CACHE_DIR", folder + "/cache");
  QProcess process;
  process.setProcessEnvironment(environment);
  process.setWorkingDirectory(folder);
  process.start(program, arguments);
  if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit) return {};
  return {process.exitCode(), process.readAllStandardOutput().toStdString(),
          process.readAllStandardError().toStdString()};
}

// The words of `line` are split at spaces.
inline Outcome runSleuth(const ScratchFolder& scratch, const QString& line) {
  return runProgram(SLEUTH_PROGRAM, scratch, QProcess::splitCommand(line));
}

}  // namespace sleuth
