#include <memory>

#include "cli/console.h"
#include "cli/map/map_call.h"
#include "platform/store/files.h"
#include "platform/store/map_archive.h"

namespace sleuth::cli {
namespace {

struct LibraryCall {
  std::string id;
  std::string file;
  bool replace = false;
};

Result<void> runRemove(const LibraryCall& call) {
  return MapShelf().remove(call.id).map([&](const MapFile& kept) {
    say(message("map.removed", "Removed {0}. To have it back: sleuth map import \"{1}\"", call.id,
                utf8Of(kept.file)));
  });
}

Result<void> runExport(const LibraryCall& call) {
  return exportMaps(MapShelf(), pathFromUtf8(call.file), ifTakenOf(call.replace)).map([&](size_t count) {
    say(message("map.exported", "Saved your library in {0}. Maps: {1}.", call.file, count));
  });
}

Message wordsFor(const ImportedMap& map, const MapShelf& shelf) {
  using enum ImportedMap::Outcome;
  if (map.outcome == kAlreadyThere)
    return message("map.import_same", "{0}: already in your library.", map.id);
  if (map.outcome == kReplaced)
    return message("map.import_replaced", "{0}: replaced. The old one is in {1}.", map.id,
                   utf8Of(shelf.removedFolder()));
  if (map.outcome == kConflict) {
    return message("map.import_conflict",
                   "{0}: NOT imported, since your library has a different map of this id. Add --replace to "
                   "take the file's.",
                   map.id);
  }
  return MapShelf(bundledMapsFolder()).find(map.id)
             ? message("map.import_over_bundled",
                       "{0}: added, and used instead of the bundled map of this id.", map.id)
             : message("map.import_added", "{0}: added.", map.id);
}

ExitCode runImport(const LibraryCall& call) {
  const MapShelf shelf;
  const Result<std::vector<ImportedMap>> maps =
      importMaps(shelf, pathFromUtf8(call.file), ifTakenOf(call.replace));
  if (!maps) return exitCodeOf(failure(maps.error()));
  if (maps->empty()) say(message("map.import_none", "{0} holds no maps.", call.file));
  ExitCode code = ExitCode::kDone;
  for (const ImportedMap& map : *maps) {
    say(wordsFor(map, shelf));
    if (map.outcome == ImportedMap::Outcome::kConflict) code = ExitCode::kCannotJudge;
  }
  return code;
}

}  // namespace

std::vector<Command> mapLibraryCommands() {
  const auto call = std::make_shared<LibraryCall>();
  return {
      {.name = "remove",
       .summary = "Take a map out of your library",
       .details = "It is moved to the library's folder \"removed\", from where it can be imported again.",
       .arguments = {required({"ID", &call->id, "As in 'sleuth map list'"})},
       .run = [call] { return exitCodeOf(runRemove(*call)); }},
      {.name = "export",
       .summary = "Save your whole library as one file",
       .arguments = {required({"FILE", &call->file, "The file to write, such as my-maps.json"}),
                     {"--replace", &call->replace, "Replace an earlier export"}},
       .run = [call] { return exitCodeOf(runExport(*call)); }},
      {.name = "import",
       .summary = "Add an exported library, or one map, to your library",
       .details = "Exit code: 0 all are in the library, 1 a map was left out, 2 a wrong call or a bad file.",
       .arguments = {required({"FILE", &call->file, "From 'map export' or 'map new --out'"}),
                     {"--replace", &call->replace, "Replace your maps that have the same ids"}},
       .run = [call] { return runImport(*call); }},
  };
}

}  // namespace sleuth::cli
