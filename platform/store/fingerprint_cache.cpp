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

constexpr const char* kWhole = "fingerprints";
constexpr const char* kGlances = "glances";

// The standard hash may differ between builds, which only makes an entry look stale.
std::string hashOf(std::string_view bytes) {
  return fmt::format("{:016x}", std::hash<std::string_view>{}(bytes));
}

// An entry is its header, the hash of the fingerprint's bytes, and those bytes.
struct Entry {
  fs::path file;
  std::string header;  // Everything that the fingerprint was made from.
};

std::optional<Entry> entryFor(const MapFile& map_file, const fs::path& folder, const char* kind) {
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
  return Entry{folder / kind / hashOf(name).append(kExtension),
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

template <typename Make>
Result<Fingerprint> keptOrMade(const std::optional<Entry>& entry, const Make& make) {
  if (std::optional<Fingerprint> kept = entry ? read(*entry) : std::nullopt) return std::move(*kept);
  Result<Fingerprint> made = make();
  if (entry && made) writeIfPossible(*entry, *made);
  return made;
}

void pruneFolder(const fs::path& folder, size_t max_entries) {
  std::error_code error;
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  for (fs::directory_iterator next(folder, error); !error && next != fs::end(next); next.increment(error)) {
    if (next->path().extension() == kExtension) entries.emplace_back(fs::file_time_type(), next->path());
  }
  if (entries.size() <= max_entries) return;
  for (auto& [written, file] : entries) written = fs::last_write_time(file, error);
  std::ranges::sort(entries, std::greater());
  for (size_t i = max_entries; i < entries.size(); ++i) fs::remove(entries[i].second, error);
}

}  // namespace

Result<Fingerprint> FingerprintCache::fingerprintFor(const MapFile& map_file) const {
  return keptOrMade(entryFor(map_file, folder_, kWhole), [&] {
    return loadBlank(map_file).map(
        [&](const cv::Mat3b& blank) { return fingerprintOf(blank, map_file.map.size); });
  });
}

Result<Fingerprint> FingerprintCache::glanceFor(const std::shared_ptr<const MapFile>& map_file) const {
  std::optional<Fingerprint> whole;  // What had to be made is kept in hand, since the cache may not keep it.
  return keptOrMade(entryFor(*map_file, folder_, kGlances),
                    [&] {
                      return fingerprintFor(*map_file).map([&](Fingerprint glance) {
                        whole = glance;
                        glance.landmarks.resize(std::min(glance.landmarks.size(), kGlanceLandmarks));
                        return glance;
                      });
                    })
      .map([&](Fingerprint glance) {
        glance.load_whole = [cache = *this, map_file] { return cache.fingerprintFor(*map_file); };
        return whole ? std::move(*whole) : std::move(glance);
      });
}

void FingerprintCache::prune(size_t max_entries) const {
  if (folder_.empty()) return;
  for (const char* kind : {kWhole, kGlances}) pruneFolder(folder_ / kind, max_entries);
}

}  // namespace sleuth
