#include "platform/program_folder.h"

#include <array>
#include <cstdint>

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

}  // namespace

fs::path programFolder() {
  std::error_code error;
  return fs::canonical(programFile(), error).parent_path();
}

}  // namespace sleuth
