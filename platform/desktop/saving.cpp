#include <QLockFile>
#include <QSaveFile>
#include <cerrno>
#include <map>

#include "platform/store/files.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

constexpr int kLockWaitMs = 40'000;
// Frees the lock of a program that was killed before it wrote its id there. The system keeps a running
// program's lock from being taken, however old.
constexpr int kStaleLockMs = 1'000;

QString qtNameOf(const fs::path& path) { return QString::fromStdString(utf8Of(path)); }

}  // namespace

Result<void> saveFile(const fs::path& path, std::string_view bytes) {
  // A save replaces what has the name, which must never happen to a device or a pipe.
  std::error_code ignored;
  if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
    return failure("unwritable_file.not_a_file", "{0} is not an ordinary file. Choose another name.",
                   utf8Of(path));
  }
  const auto refusal = [&](const std::string& cause) {
    return failure("unwritable_file.system",
                   "{0} cannot be written ({1}). Check that its folder exists, is yours and has room.",
                   utf8Of(path), cause);
  };
  QSaveFile file(qtNameOf(path));
  if (!file.open(QIODevice::WriteOnly)) return refusal(file.errorString().toStdString());
  // Qt 6.4 has no words for a write that stops half way, as on a full disk. Its commit() overlooks a failure
  // to write what is still buffered, and would put an empty file in place.
  if (file.write(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()))) !=
          std::ssize(bytes) ||
      !file.flush())
    return refusal(std::generic_category().message(errno));
  if (!file.commit()) return refusal(file.errorString().toStdString());
  return {};
}

Result<std::shared_ptr<void>> lockOf(const fs::path& path) {
  std::error_code error;
  fs::path name = fs::weakly_canonical(fs::absolute(path, error), error);
  if (error) name = path;
  if (fs::is_directory(name, error)) name /= "";
  name += ".sleuth-lock";

  thread_local std::map<fs::path, std::weak_ptr<void>> held;
  std::erase_if(held, [](const auto& entry) { return entry.second.expired(); });
  if (held.contains(name)) return held[name].lock();
  auto lock = std::make_shared<QLockFile>(qtNameOf(name));
  lock->setStaleLockTime(kStaleLockMs);
  // Where no lock can be written no file can, and the save is what says why.
  if (!lock->tryLock(kLockWaitMs) && lock->error() == QLockFile::LockFailedError) {
    return failure("unwritable_file.locked", "{0} is being changed by another program. Try again.",
                   utf8Of(path));
  }
  held[name] = lock;
  return lock;
}

}  // namespace sleuth
