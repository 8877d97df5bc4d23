#include "platform/games/owned_box.h"

#include "platform/store/files.h"
#include "platform/store/folders.h"

namespace sleuth {

namespace fs = std::filesystem;

fs::path ownedBoxFile() {
  const fs::path data = userDataFolder();
  return data.empty() ? data : data / "complices-box.json";
}

Result<complices::Box> loadBox(const fs::path& file) {
  return readFile(file, kMegabyte).and_then([&](const std::string& text) {
    return readJson(text, utf8Of(file), complices::readBox);
  });
}

Result<complices::Box> loadOwnedBox() {
  std::error_code ignored;
  return fs::exists(ownedBoxFile(), ignored) ? loadBox(ownedBoxFile()) : complices::Box{};
}

Result<void> saveOwnedBox(const complices::Box& box) {
  if (Result<void> usable = checkBox(box); !usable) return usable;
  std::error_code ignored;
  fs::create_directories(userDataFolder(), ignored);
  return whileLocked(ownedBoxFile(), [&] { return saveFile(ownedBoxFile(), boxToJson(box)); });
}

}  // namespace sleuth
