#pragma once

#include "referee/table/state.h"

// What the Table asks of the program round it. A file is a name that means something only to its store.
namespace sleuth::table {

// Games, and the cases of their Rooms.
class GameStore {
 public:
  virtual ~GameStore() = default;

  [[nodiscard]] virtual Result<std::string> create(const GameLog& log) const = 0;  // Gives its file.
  [[nodiscard]] virtual Result<GameLog> readGame(const std::string& file) const = 0;
  // Refuses with game_changed unless the file still holds `seen`.
  [[nodiscard]] virtual Result<void> replace(const std::string& file, const GameLog& seen,
                                             const GameLog& next) const = 0;

  [[nodiscard]] virtual std::string freshCaseName(const std::string& game_file, size_t room) const = 0;
  [[nodiscard]] virtual std::string caseFile(const std::string& game_file, const std::string& name) const = 0;
  [[nodiscard]] virtual Result<Case> readCase(const std::string& file) const = 0;
  [[nodiscard]] virtual Result<void> writeCase(const std::string& file, const Case& source) const = 0;

  // Changes whenever the file does.
  [[nodiscard]] virtual std::string stampOf(const std::string& file) const = 0;
  [[nodiscard]] virtual bool isRecord(const std::string& file, const complices::GameState& game) const = 0;
  // For another game: with the owner's box as it now is, and a new seed if it had one.
  [[nodiscard]] virtual complices::GameSetup renewed(complices::GameSetup setup) const = 0;
};

class MapStore {
 public:
  virtual ~MapStore() = default;

  [[nodiscard]] virtual Result<KeptMap> read(const std::string& file) const = 0;
  // Without a file, the map goes to the user's library, where it replaces one with its id. Without an id, it
  // gets one of its own.
  [[nodiscard]] virtual Result<KeptMap> keep(const KeptMap& map) const = 0;
  [[nodiscard]] virtual Result<void> remove(const std::string& id) const = 0;  // It can be brought back.
  [[nodiscard]] virtual Result<void> keepBox(const complices::Box& box) const = 0;
};

// The Table's own files, by plain names. Each is written whole or not at all.
class Drawer {
 public:
  virtual ~Drawer() = default;

  [[nodiscard]] virtual Result<std::string> read(
      const std::string& name) const = 0;  // Empty if it is not there.
  [[nodiscard]] virtual Result<void> write(const std::string& name, std::string_view bytes) const = 0;
  virtual void remove(const std::string& name) const = 0;
};

struct Host {
  const Codec* codec = nullptr;
  const GameStore* games = nullptr;
  const MapStore* maps = nullptr;
  complices::Moment now{};
  std::uint64_t fresh_number = 0;  // For what this step lays on the table.
};

}  // namespace sleuth::table
