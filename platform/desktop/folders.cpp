#include "platform/store/folders.h"

#include <QStandardPaths>

#include "platform/desktop/program_folder.h"
#include "platform/store/files.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

fs::path userFolder(const char* override_variable, QStandardPaths::StandardLocation location) {
  const QString chosen = qEnvironmentVariable(override_variable);
  if (!chosen.isEmpty()) return pathFromUtf8(chosen.toStdString());
  const QString standard = QStandardPaths::writableLocation(location);
  return standard.isEmpty() ? fs::path() : pathFromUtf8(standard.toStdString()) / "sleuth";
}

}  // namespace

fs::path userDataFolder() { return userFolder("SLEUTH_DATA_DIR", QStandardPaths::GenericDataLocation); }

fs::path userMapsFolder() {
  const fs::path data = userDataFolder();
  return data.empty() ? data : data / "maps";
}

fs::path userCacheFolder() { return userFolder("SLEUTH_CACHE_DIR", QStandardPaths::GenericCacheLocation); }

fs::path bundledMapsFolder() {
  const fs::path program = programFolder();
  return program.empty() ? program : (program / SLEUTH_MAPS_FROM_PROGRAM).lexically_normal();
}

}  // namespace sleuth
