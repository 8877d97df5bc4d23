#include "platform/games/case_file.h"

#include "platform/store/files.h"

namespace sleuth {
namespace {

constexpr std::uintmax_t kMaxCaseBytes = 500 * kMegabyte;

}  // namespace

bool looksLikeCase(const std::filesystem::path& file) {
  constexpr size_t kHeadBytes = 256;
  std::error_code ignored;
  return std::filesystem::is_regular_file(file, ignored) &&
         startOfFile(file, kHeadBytes).find('"' + std::string(kCaseFormat) + '"') != std::string::npos;
}

Result<Case> loadCase(const std::filesystem::path& file) {
  return readFile(file, kMaxCaseBytes).and_then([&](const std::string& text) {
    return parseCase(systemCodec(), text, utf8Of(file));
  });
}

Result<void> saveCase(const std::filesystem::path& file, const Case& source) {
  const std::string text = caseToJson(systemCodec(), source);
  // What cannot be opened again must not replace what can.
  if (text.size() > kMaxCaseBytes) {
    return failure("unwritable_file.huge_case", "{0} would be over {1} MB. Use smaller photos.", utf8Of(file),
                   kMaxCaseBytes / kMegabyte);
  }
  if (const Result<Case> again = parseCase(systemCodec(), text, utf8Of(file)); !again)
    return failure("unwritable_file.unsound_case", "The case was not saved. {0}", again.error());
  return whileLocked(file, [&] { return saveFile(file, text); });
}

Result<Case> changeCaseFile(const std::filesystem::path& file,
                            const std::function<Result<Case>(const Case&)>& change) {
  return whileLocked(file, [&] {
    return loadCase(file).and_then(change).and_then(
        [&](Case changed) { return saveCase(file, changed).map([&] { return std::move(changed); }); });
  });
}

}  // namespace sleuth
