#include "platform/store/fingerprint_cache.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "boardmap/map_json.h"
#include "platform/store/files.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kMaxEntryBytes = 50 * kMegabyte;
constexpr std::string_view kExtension = ".fingerprint";

constexpr const char* kWhole = "fingerprints";
constexpr const char* kGlances = "glances";
constexpr const char* kSummaries = "summaries";

// The standard hash may differ between builds, which only makes an entry look stale.
std::string hashOf(std::string_view bytes) {
  return fmt::format("{:016x}", std::hash<std::string_view>{}(bytes));
}

// An entry is its header, the hash of what it keeps, and that.
struct Entry {
  fs::path file;
  std::string header;  // Everything that it was made from.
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

// Empty unless the entry is sound.
std::string read(const Entry& entry) {
  const Result<std::string> bytes = readFile(entry.file, kMaxEntryBytes);
  if (!bytes || !bytes->starts_with(entry.header)) return {};
  const std::string_view body = std::string_view(*bytes).substr(entry.header.size());
  const std::string_view payload = body.substr(body.find('\n') + 1);
  return std::string(body.starts_with(hashOf(payload)) ? payload : "");
}

void writeIfPossible(const Entry& entry, const std::string& payload) {
  std::error_code ignored;
  fs::create_directories(entry.file.parent_path(), ignored);
  std::ignore = saveFile(entry.file, entry.header + hashOf(payload) + '\n' + payload);
}

template <typename Make>
Result<Fingerprint> keptOrMade(const std::optional<Entry>& entry, const Make& make) {
  if (auto kept = fingerprintFromBytes(entry ? read(*entry) : "")) return std::move(*kept);
  Result<Fingerprint> made = make();
  if (entry && made) writeIfPossible(*entry, bytesOf(*made));
  return made;
}

void summarise(BoardMap& map) {
  std::set<std::string> kinds;
  std::erase_if(map.features, [&](const Feature& feature) { return !kinds.insert(feature.kind).second; });
  for (Feature& feature : map.features) feature.shape = Circle{{1, 1}, 1};
  map.suspects.clear();
  map.links.clear();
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

Result<MapFile> FingerprintCache::summaryOf(std::string_view map_text, const fs::path& file) const {
  if (folder_.empty()) return mapFileOf(map_text, file);
  const Entry entry{folder_ / kSummaries / hashOf(map_text).append(kExtension),
                    fmt::format("sleuth-summary-cache 1\n{} bytes\n", map_text.size())};
  if (const std::string kept = read(entry); !kept.empty()) return mapFileOf(kept, file);
  return mapFileOf(map_text, file).map([&](MapFile map_file) {
    summarise(map_file.map);
    writeIfPossible(entry, mapToJson(map_file.map));
    return map_file;
  });
}

void FingerprintCache::prune(size_t max_entries) const {
  if (folder_.empty()) return;
  for (const char* kind : {kWhole, kGlances, kSummaries}) pruneFolder(folder_ / kind, max_entries);
}

}  // namespace sleuth
