#include "web/shelf.h"

#include <fmt/format.h>

#include "platform/games/case_file.h"
#include "platform/games/complices_game.h"
#include "platform/games/game_import.h"
#include "platform/games/game_shelf.h"
#include "platform/games/owned_box.h"
#include "platform/store/map_archive.h"
#include "platform/store/map_library.h"
#include "referee/table/parts.h"
#include "web/json.h"

namespace sleuth::phone {
namespace {

namespace fs = std::filesystem;

constexpr const char* kMapsName = "my-sleuth-maps.json";
constexpr std::uintmax_t kMaxFileBytes = 500 * kMegabyte;

fs::path casesFolder() { return userDataFolder() / "cases"; }

std::vector<fs::path> filesIn(const fs::path& folder) {
  std::error_code ignored;
  std::vector<fs::path> files(fs::directory_iterator(folder, ignored), {});
  std::ranges::sort(files);
  return files;
}

// No path is ever made from what the page sends.
Result<fs::path> fileNamed(const std::string& name) {
  for (const fs::path& folder : {userGamesFolder(), casesFolder(), userDataFolder()}) {
    for (const fs::path& file : filesIn(folder)) {
      if (utf8Of(file.filename()) == name && fs::is_regular_file(file)) return file;
    }
  }
  return notFound();
}

// A game is followed by the cases of its Rooms, with those of steps that were undone.
std::vector<fs::path> filesOf(const fs::path& first) {
  std::vector<fs::path> files{first};
  for (const fs::path& file : filesIn(first.parent_path())) {
    if (utf8Of(file.filename()).starts_with(utf8Of(first.stem()) + "-room-")) files.push_back(file);
  }
  return files;
}

Json itemOf(const std::string& title, const std::string& detail, const std::vector<fs::path>& files,
            bool opens, bool removes) {
  Json names = Json::array();
  for (const fs::path& file : files) names.push_back(utf8Of(file.filename()));
  return objectOf(
      {{"title", title}, {"detail", detail}, {"files", names}, {"opens", opens}, {"removes", removes}});
}

Json shelfJson(const table::Owned& owned, const Translator& translator) {
  const auto said = [&](const Message& words) { return textOf(words, translator); };
  Json games = Json::array();
  for (const ShelvedGame& entry : savedGames()) {
    const Result<ComplicesGame> game = ComplicesGame::open(entry.file);
    games.push_back(itemOf(game ? said(summaryOf(game->state())) : utf8Of(entry.file.stem()), entry.saved_at,
                           filesOf(entry.file), game.has_value(), true));
  }
  Json cases = Json::array();
  for (const fs::path& file : filesIn(casesFolder()))
    cases.push_back(itemOf(utf8Of(file.stem()), savedAt(file), {file}, true, true));
  std::vector<fs::path> box_files;
  if (!owned.maps.empty()) box_files.emplace_back(kMapsName);
  if (fs::exists(ownedBoxFile())) box_files.push_back(ownedBoxFile());
  Json box = Json::array();
  if (!box_files.empty())
    box.push_back(itemOf(said(message("shelf.sheets", "Sheets that you taught: {0}", owned.maps.size())), {},
                         box_files, false, false));
  Json records = Json::array();
  for (const LevelRecord& record : complicesRecords().levels)
    records.push_back(
        said(message("play.record", "{0}: best loot {1}", titleOf(record.challenge), record.best_loot)));
  return objectOf({{"games", games}, {"cases", cases}, {"box", box}, {"records", records}});
}

Result<fs::path> keepCase(const Case& source) {
  std::error_code ignored;
  fs::create_directories(casesFolder(), ignored);
  for (int number = 1;; ++number) {
    const fs::path file =
        casesFolder() / fmt::format("{}-case-{}.sleuth", slugOf(source.room.map.id), number);
    if (!fs::exists(file)) return saveCase(file, source).map([&] { return fs::path(file); });
  }
}

Result<void> open(const fs::path& file, KeptTable& table) {
  return table.act(
      {file.extension() == kGameExtension ? table::Verb::kOpenGame : table::Verb::kOpenCase, utf8Of(file)});
}

Result<void> removeWhole(const fs::path& first, KeptTable& table) {
  const table::RoomState room = table.snapshot()->state.room();
  const Result<void> off_table = room.game_file == utf8Of(first)
                                     ? table.act({.verb = table::Verb::kPutAway, .about = turnNumberOf(room)})
                                     : Result<void>();
  return off_table.map([&] {
    for (const fs::path& file : filesOf(first)) fs::remove(file);
  });
}

Result<std::string> bytesOf(const std::string& name, const fs::path& scratch) {
  const auto read = [](const fs::path& file) { return readFile(file, kMaxFileBytes); };
  if (name != kMapsName) return fileNamed(name).and_then(read);
  return exportMaps(MapShelf(), scratch / name, IfTaken::kReplace).and_then([&](size_t) {
    return read(scratch / name);
  });
}

tl::unexpected<Message> conflict(const Message& what) {
  return failure("conflict", "This device has another version of this, and has kept its own: {0}.", what);
}

Result<void> importSheets(const fs::path& file, IfTaken if_taken) {
  return importMaps(MapShelf(), file, if_taken)
      .and_then([](const std::vector<ImportedMap>& maps) -> Result<void> {
        std::vector<std::string> kept;
        for (const ImportedMap& map : maps) {
          if (map.outcome == ImportedMap::Outcome::kConflict) kept.push_back(map.id);
        }
        if (kept.empty()) return {};
        return conflict(asArgument(fmt::format("{}", fmt::join(kept, ", "))));
      });
}

Result<void> importBox(const fs::path& file, IfTaken if_taken) {
  return loadBox(file).and_then([&](const complices::Box& box) -> Result<void> {
    if (if_taken == IfTaken::kRefuse && fs::exists(ownedBoxFile()) && loadOwnedBox() != box)
      return conflict(message("box.title", "Your own box"));
    return saveOwnedBox(box);
  });
}

std::string formatOf(const fs::path& file) {
  if (looksLikeCase(file)) return std::string(kCaseFormat);
  return readFile(file, kMaxFileBytes)
      .and_then([](const std::string& text) {
        return readJson(text, {}, [](const JsonValue& root) { return root.at("format").keyword(); });
      })
      .value_or("");
}

// One that fails stops no other. A game goes first, since it takes its cases with it.
Result<void> importAll(const fs::path& incoming, IfTaken if_taken, KeptTable& table) {
  Result<void> first_fault;
  std::optional<fs::path> to_show;
  const auto note = [&](const Result<void>& fate) {
    first_fault = first_fault.and_then([&] { return fate; });
  };
  const auto show = [&](const fs::path& kept) { to_show = to_show.value_or(kept); };
  std::vector<fs::path> rest = filesIn(incoming);
  for (const fs::path& file : filesIn(incoming)) {
    if (formatOf(file) != kGameFormat) continue;
    std::erase(rest, file);
    note(importGame(file).map([&](const ImportedGame& game) {
      for (const fs::path& taken : game.cases_taken) std::erase(rest, taken);
      if (ComplicesGame::open(game.file)) show(game.file);
    }));
  }
  for (const fs::path& file : rest) {
    const std::string format = formatOf(file);
    if (format == kCaseFormat) {
      note(loadCase(file).and_then(keepCase).map(show));
    } else if (format == "sleuth-box") {
      note(importBox(file, if_taken));
    } else if (format.starts_with("sleuth-map")) {
      note(importSheets(file, if_taken));
    } else if (!isBlankOfAMap(file)) {
      note(failure("unreadable_file.not_kept",
                   "{0} is damaged, or is no game, case or export of sheets. Choose another file.",
                   utf8Of(file.filename())));
    }
  }
  table.follow();
  if (to_show && first_fault) note(open(*to_show, table));
  return first_fault;
}

}  // namespace

Result<Answer> answerOnShelf(const Ask& ask, KeptTable& table, const fs::path& incoming) {
  const std::string route = ask.route();
  const std::shared_ptr<const TableSnapshot> shown = table.snapshot();
  if (route == "shelf") return Answer{.body = dumped(shelfJson(*shown->state.desk.owned, ask.translator()))};
  if (route == "shelf/file")
    return bytesOf(ask.body, incoming).map([](std::string bytes) {
      return Answer{.type = kBytes, .body = std::move(bytes)};
    });
  Result<void> fate = notFound();
  if (route == "shelf/open")
    fate = fileNamed(ask.body).and_then([&](const fs::path& file) { return open(file, table); });
  else if (route == "shelf/remove")
    fate = fileNamed(ask.body).and_then([&](const fs::path& file) { return removeWhole(file, table); });
  else if (route == "shelf/keep" && shown->view.room)
    fate = keepCase(*shown->view.room->laid.source).map([](const fs::path&) {});
  else if (route == "shelf/import")
    fate =
        importAll(incoming, ask.parameter("replace").empty() ? IfTaken::kRefuse : IfTaken::kReplace, table);
  return outcomeOf(fate, ask.translator());
}

}  // namespace sleuth::phone
