#include "platform/store/fingerprint_cache.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <tuple>
#include <vector>

#include "platform/store/files.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kMaxEntryBytes = 50 * kMegabyte;
constexpr std::string_view kExtension = ".fingerprint";

// The standard hash may differ between builds, which only makes an entry look stale.
std::string hashOf(std::string_view bytes) {
  return fmt::format("{:016x}", std::hash<std::string_view>{}(bytes));
}

// An entry is its header, the hash of the fingerprint's bytes, and those bytes.
struct Entry {
  fs::path file;
  std::string header;  // Everything that the fingerprint was made from.
};

std::optional<Entry> entryFor(const MapFile& map_file, const fs::path& folder) {
  if (folder.empty()) return std::nullopt;
  std::error_code error;
  const fs::path image = fs::canonical(map_file.image_file, error);
  if (error) return std::nullopt;
  const std::uintmax_t bytes = fs::file_size(image, error);
  if (error) return std::nullopt;
  const auto changed = fs::last_write_time(image, error).time_since_epoch().count();
  if (error) return std::nullopt;
  const std::string name =
      fmt::format("{}\n{} x {} mm", utf8Of(image), map_file.map.size.width, map_file.map.size.height);
  return Entry{folder / hashOf(name).append(kExtension),
               fmt::format("sleuth-fingerprint-cache 1\n{}\n{} bytes at {}\n", name, bytes, changed)};
}

std::optional<Fingerprint> read(const Entry& entry) {
  const Result<std::string> bytes = readFile(entry.file, kMaxEntryBytes);
  if (!bytes || !bytes->starts_with(entry.header)) return std::nullopt;
  const std::string_view body = std::string_view(*bytes).substr(entry.header.size());
  const size_t hash_end = body.find('\n');
  if (hash_end == std::string_view::npos) return std::nullopt;
  const std::string_view payload = body.substr(hash_end + 1);
  return body.substr(0, hash_end) == hashOf(payload) ? fingerprintFromBytes(payload) : std::nullopt;
}

void writeIfPossible(const Entry& entry, const Fingerprint& fingerprint) {
  std::error_code ignored;
  fs::create_directories(entry.file.parent_path(), ignored);
  const std::string payload = bytesOf(fingerprint);
  std::ignore = saveFile(entry.file, entry.header + hashOf(payload) + '\n' + payload);
}

}  // namespace

FingerprintCache::FingerprintCache(const fs::path& cache_folder)
    : folder_(cache_folder.empty() ? cache_folder : cache_folder / "fingerprints") {}

Result<Fingerprint> FingerprintCache::fingerprintFor(const MapFile& map_file) const {
  const std::optional<Entry> entry = entryFor(map_file, folder_);
  if (entry) {
    if (std::optional<Fingerprint> kept = read(*entry)) return std::move(*kept);
  }
  const Result<cv::Mat3b> blank = loadBlank(map_file);
  if (!blank) return failure(blank.error());
  Fingerprint made = fingerprintOf(*blank, map_file.map.size);
  if (entry) writeIfPossible(*entry, made);
  return made;
}

void FingerprintCache::prune(size_t max_entries) const {
  std::error_code error;
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  for (fs::directory_iterator next(folder_, error); !error && next != fs::end(next); next.increment(error)) {
    if (next->path().extension() == kExtension) entries.emplace_back(fs::file_time_type(), next->path());
  }
  if (entries.size() <= max_entries) return;
  for (auto& [written, file] : entries) written = fs::last_write_time(file, error);
  std::ranges::sort(entries, std::greater());
  for (size_t i = max_entries; i < entries.size(); ++i) fs::remove(entries[i].second, error);
}

}  // namespace sleuth
