#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "boardmap/message.h"

// Each waits for the answer, while events and background results go on arriving.
namespace sleuth::gui {

class App;

// The index of the answer. Enter gives the first, and Escape the last, which should change nothing.
size_t ask(App& app, const Message& question, const Message& detail, const std::vector<Message>& answers);

struct FileType {
  Message name;          // "Sleuth cases"
  std::string patterns;  // "*.jpg *.png". A saved file gets the first ending if it has none.
};

// All start in the folder that was used last. Saving asks before it replaces a file.
std::optional<std::filesystem::path> chooseFolder(App& app, const Message& title);
std::optional<std::filesystem::path> chooseFileToOpen(App& app, const Message& title, const FileType& type);
std::optional<std::filesystem::path> chooseFileToSave(App& app, const Message& title, const FileType& type,
                                                      const std::filesystem::path& suggestion);

}  // namespace sleuth::gui
