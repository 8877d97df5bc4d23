#pragma once

#include <QFile>
#include <QSaveFile>
#include <filesystem>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>

#include "boardmap/message.h"

// A developer's program stops at its first failure, so these throw.
namespace sleuth::tools {

// Does a program's work, and reports its failure.
template <typename Work>
int exitCodeOf(const Work& work) {
  try {
    work();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
  return 0;
}

template <typename Value>
Value valueOf(Result<Value> result) {
  if (!result) throw std::runtime_error(textOf(result.error()));
  return std::move(*result);
}

inline std::string readAll(const std::filesystem::path& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) {
    throw std::runtime_error("Cannot read " + path.string() + ": " + file.errorString().toStdString());
  }
  return file.readAll().toStdString();
}

inline void writeAll(const std::filesystem::path& path, std::string_view bytes) {
  QSaveFile file(QString::fromStdU16String(path.u16string()));
  if (!file.open(QIODevice::WriteOnly) || file.write(QByteArrayView(bytes).toByteArray()) < 0 ||
      !file.commit()) {
    throw std::runtime_error("Cannot write " + path.string() + ": " + file.errorString().toStdString());
  }
}

}  // namespace sleuth::tools
