// What platform/desktop does for a computer, for a browser's worker. Its files are those of disk.js.
#include <fmt/format.h>

#include <fstream>

#include "platform/pictures/decoders.h"
#include "platform/store/files.h"
#include "platform/store/folders.h"
#include "platform/store/text.h"

namespace sleuth {

namespace fs = std::filesystem;

fs::path userDataFolder() { return "/kept/data"; }
fs::path userMapsFolder() { return userDataFolder() / "maps"; }
fs::path userCacheFolder() { return "/kept/cache"; }
fs::path bundledMapsFolder() { return "/bundled"; }

// Nothing else runs meanwhile, and all that one request writes is stored together or not at all.
Result<void> saveFile(const fs::path& path, std::string_view bytes) {
  std::error_code ignored;
  fs::remove(path, ignored);
  if (std::ofstream(path, std::ios::binary) << bytes << std::flush) return {};
  return failure("unwritable_file.memory", "{0} cannot be written. Close other tabs, and try again.",
                 utf8Of(path.filename()));
}

Result<std::shared_ptr<void>> lockOf(const fs::path& /*path*/) { return nullptr; }

// No picture here is anybody else's, so the digest need not be strong.
std::string digestOf(std::string_view name, std::string_view bytes) {
  return fmt::format("{:x}", std::hash<std::string_view>()(name) ^ bytes.size());
}

// Accents are kept, which only the id of a new map shows.
std::string plainLettersOf(std::string_view text) {
  std::string plain(text);
  for (char& letter : plain) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return plain;
}

// The browser has had its try before (decode.js). A PNG may be a large one from a case.
Result<Photo> decodeOther(Format format, std::string_view bytes, int /*page*/, const DecodeOptions& options) {
  if (std::optional<Photo> plain = decodePlainPng(bytes, options)) return *plain;
  return failure("unreadable_file.browser",
                 "This browser cannot read this {0} file. Save the picture as a JPEG.", format.name);
}

Result<Photo> decodeBmp(std::string_view bytes, const DecodeOptions& options) {
  return decodeOther({"BMP"}, bytes, 0, options);
}

Result<int> countPagesOf(Format /*format*/, std::string_view /*bytes*/, const DecodeOptions& /*options*/) {
  return 1;
}

}  // namespace sleuth
