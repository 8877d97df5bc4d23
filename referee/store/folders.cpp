#include "referee/store/folders.h"

#include <QStandardPaths>
#include <array>
#include <cstdint>

#include "referee/store/files.h"

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace sleuth {
namespace {

namespace fs = std::filesystem;

// Qt tells this only to a process that has made a QCoreApplication, which a library must not do.
fs::path programFile() {
  [[maybe_unused]] constexpr std::uint32_t kMaxPathChars = 32768;
#if defined(_WIN32)
  std::array<wchar_t, kMaxPathChars> name{};
  return GetModuleFileNameW(nullptr, name.data(), kMaxPathChars) > 0 ? name.data() : L"";
#elif defined(__APPLE__)
  std::array<char, kMaxPathChars> name{};
  std::uint32_t size = kMaxPathChars;
  return _NSGetExecutablePath(name.data(), &size) == 0 ? name.data() : "";
#else
  return "/proc/self/exe";
#endif
}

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
  std::error_code error;
  const fs::path program = fs::canonical(programFile(), error);
  return error ? fs::path() : (program.parent_path() / SLEUTH_MAPS_FROM_PROGRAM).lexically_normal();
}

}  // namespace sleuth
