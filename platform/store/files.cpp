#include "platform/store/files.h"

#include <cerrno>
#include <fstream>

namespace sleuth {
namespace {

namespace fs = std::filesystem;

constexpr size_t kChunkBytes = 1 << 16;

Message cannotRead(const fs::path& path, const std::string& cause) {
  return message("unreadable_file.system", "{0} cannot be read ({1}). Check the file and its permissions.",
                 utf8Of(path), cause);
}

}  // namespace

std::string utf8Of(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

fs::path pathFromUtf8(std::string_view text) { return {std::u8string(text.begin(), text.end())}; }

Result<std::string> readFile(const fs::path& path, std::uintmax_t max_bytes) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) {
    return failure("unreadable_file.missing", "{0} does not exist. Check its name and folder.", utf8Of(path));
  }
  if (fs::is_directory(status)) {
    return failure("unreadable_file.folder", "{0} is a folder. Name a file in it.", utf8Of(path));
  }
  const auto too_large = [&] {
    return failure("unreadable_file.too_large", "{0} is over the limit of {1} MB. Use a smaller file.",
                   utf8Of(path), max_bytes / kMegabyte);
  };
  const std::uintmax_t stated_bytes = fs::is_regular_file(status) ? fs::file_size(path, error) : 0;
  if (error) return failure(cannotRead(path, error.message()));
  if (stated_bytes > max_bytes) return too_large();

  std::ifstream file(path, std::ios::binary);
  if (!file) return failure(cannotRead(path, std::generic_category().message(errno)));
  // A pipe states no size, so reading goes on until the end.
  std::string bytes;
  for (size_t wanted = stated_bytes + 1; file; wanted = kChunkBytes) {
    const size_t filled = bytes.size();
    try {
      bytes.resize(filled + wanted);
    } catch (const std::bad_alloc&) {
      return failure(cannotRead(path, std::make_error_code(std::errc::not_enough_memory).message()));
    }
    file.read(&bytes[filled], static_cast<std::streamsize>(wanted));
    bytes.resize(filled + static_cast<size_t>(file.gcount()));
    if (bytes.size() > max_bytes) return too_large();
  }
  if (file.bad()) return failure(cannotRead(path, std::generic_category().message(errno)));
  return bytes;
}

std::string startOfFile(const fs::path& path, size_t bytes) {
  std::string start(bytes, '\0');
  std::ifstream file(path, std::ios::binary);
  start.resize(static_cast<size_t>(file.read(start.data(), std::ssize(start)).gcount()));
  return start;
}

bool fileStartsWith(const fs::path& path, std::string_view start) {
  return startOfFile(path, start.size()) == start;
}

std::string stampOfFile(const fs::path& path) {
  std::error_code ignored;
  return utf8Of(fs::weakly_canonical(fs::absolute(path, ignored), ignored)) + ' ' +
         std::to_string(fs::file_size(path, ignored)) + ' ' +
         std::to_string(
             static_cast<std::int64_t>(fs::last_write_time(path, ignored).time_since_epoch().count()));
}

}  // namespace sleuth
