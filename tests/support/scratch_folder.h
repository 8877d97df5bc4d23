#pragma once

#include <QTemporaryDir>
#include <filesystem>
#include <stdexcept>

#include "platform/store/files.h"

namespace sleuth {

// An empty folder that is removed with everything in it.
class ScratchFolder {
 public:
  [[nodiscard]] std::filesystem::path path() const { return pathFromUtf8(folder_.path().toStdString()); }
  std::filesystem::path operator/(std::string_view name) const { return path() / pathFromUtf8(name); }

  // Makes the folders in `name` too. Returns the file.
  std::filesystem::path write(std::string_view name, std::string_view bytes) const {
    const std::filesystem::path file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    if (const Result<void> saved = saveFile(file, bytes); !saved)
      throw std::runtime_error(textOf(saved.error()));
    return file;
  }

  [[nodiscard]] std::string read(std::string_view name) const {
    return readFile(*this / name, 100 * kMegabyte).value();
  }

 private:
  QTemporaryDir folder_;
};

}  // namespace sleuth
