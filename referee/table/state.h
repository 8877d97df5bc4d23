#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <variant>

#include "mapping/draft.h"
#include "referee/case/reading.h"
#include "referee/maquis/board_reading.h"
#include "referee/play/logged_game.h"
#include "referee/table/action.h"
#include "scoring/complices/game/game_rules.h"
#include "scoring/complices/game/heist.h"

// All that is on the table, as values that are cheap to copy.
namespace sleuth::table {

using Game = LoggedGame<complices::Rules>;

struct LaidCase {
  std::shared_ptr<const Case> source;  // Null if there is none.
  std::uint64_t number = 0;            // Changes with the photos, and not with a ruling.

  friend bool operator==(const LaidCase&, const LaidCase&) = default;
};

// The place of a Room that belongs to no game. Those before it are the game's Rooms.
inline constexpr size_t kAlone = complices::kRoomsPerLevel;

struct RoomState {
  std::optional<Game> game;
  std::string game_file;
  bool is_record = false;
  complices::Heist heist;
  std::array<LaidCase, kAlone + 1> cases;
  size_t shown = kAlone;
  std::set<std::string> turned_cards;  // Of those that were dealt face down.

  friend bool operator==(const RoomState&, const RoomState&) = default;
};

struct SeenBoard {
  BoardMap map;
  PictureBytes flat;  // The photo seen square on.
  PieceObservation observation;
};

struct BoardState {
  std::shared_ptr<const SeenBoard> seen;  // Null if there is no photo.
  std::uint64_t number = 0;
  maquis::Circumstances circumstances;
  maquis::BoardRulings rulings;
  bool compared = true;  // With the game of Maquis in progress.

  friend bool operator==(const BoardState&, const BoardState&) = default;
};

// A map as it is stored.
struct KeptMap {
  enum class Shelf : std::uint8_t { kLibrary, kBundled, kElsewhere };

  BoardMap map;
  PictureBytes blank;
  std::string file;
  Shelf shelf = Shelf::kLibrary;

  friend bool operator==(const KeptMap&, const KeptMap&) = default;
};

// What the user has taught Sleuth.
struct Owned {
  std::vector<KeptMap> maps;  // Without their blanks.
  complices::Box box;
};

// kBox is the guided way, in which each change is kept at once. The others lead to the desktop's editor.
enum class SheetStage : std::uint8_t { kNone, kAwaitsPhoto, kCorners, kMap, kBox };

struct SheetState {
  SheetStage stage = SheetStage::kNone;
  std::uint64_t number = 0;
  bool of_board = false;
  PictureBytes played;     // A played sheet that waits for this map, or null.
  PictureBytes photo;      // Of the blank sheet. Null for a map that was opened.
  std::string known_name;  // These two are of a map that the photo seems to show already.
  std::string known_file;

  BoardMap map;
  PictureBytes blank;
  std::vector<Message> warnings;  // About the photo.
  std::optional<KeptMap> kept;

  std::string slot;              // The line of the box's checklist.
  std::optional<Message> fault;  // Why the photo should be taken again. Until then the map is not kept.
  std::string tool;
  std::vector<std::string> skipped;  // Icons that the sheet is said to lack.

  friend bool operator==(const SheetState&, const SheetState&) = default;
};

using PartState = std::variant<RoomState, BoardState, SheetState>;  // In the order of Part.

// What a photo is of, by the sender's word.
enum class Subject : std::uint8_t {
  kRoom,
  kGameRoom,  // The Room that the game waits for, even if no timer was started.
  kSameRoom,  // To measure with, together with the photos that the case has.
  kAsteroid,
  kBoard,
  kBlank,
  kBoxSheet,  // Without a picture, it stands for Verb::kNextDoubt.
};

inline bool isOfRoom(Subject subject) { return subject == Subject::kRoom || subject == Subject::kGameRoom; }

// A photo on its way to the table.
struct Delivery {
  Subject subject = Subject::kRoom;
  PictureBytes file;  // Null where `exhibit` has the pixels, as from a camera.
  int page = 0;
  Exhibit exhibit;
  std::optional<Framing> framing;  // With it, a blank sheet's map is proposed at once.
  std::string id;                  // The same for every try at sending it, so that it counts once.
};

// A photo that is being read, or was refused.
struct Attempt {
  Delivery delivery;
  std::optional<Message> refusal;
};

// A file of several pages, which are read as they are turned to.
struct Pile {
  Delivery delivery;
  int page_count = 0;
  // By map id, the Rooms that were turned away from. Their rulings wait for a turn back.
  std::map<std::string, std::shared_ptr<const Case>> left;
};

enum class Focus : std::uint8_t { kStay, kScore, kPlay, kBoard, kSheet };

// Where the players' eyes should go after something that any face may have done.
struct Turn {
  std::uint64_t number = 0;
  Focus focus = Focus::kStay;
  std::optional<Message> news;
};

// The camera that watches a heist.
struct Watch {
  bool on = false;
  bool in_view = false;
  std::optional<Message> call;  // For a real die or card, which the players must roll or turn up themselves.

  friend bool operator==(const Watch&, const Watch&) = default;
};

// What passes: it is neither saved nor undone.
struct Desk {
  Terms house;                          // What the players have agreed on for Rooms outside a game.
  Translator language;                  // For the first name of a new map.
  std::optional<maquis::State> maquis;  // The game in progress.
  std::string maquis_file;
  std::shared_ptr<const Owned> owned = std::make_shared<const Owned>();
  std::optional<Watch> watch;  // There if this program has a camera.
  std::optional<Subject> awaited;
  std::optional<Attempt> attempt;
  std::optional<Pile> pile;
  std::optional<Delivery> to_read;  // A photo that an action has called for.
  Turn turn;
  std::optional<Message> trouble;  // Why the Table is not saved, or could not be taken up.
};

struct TableState {
  std::array<std::shared_ptr<const PartState>, kPartCount> parts;
  std::array<bool, kPartCount> can_undo{};
  std::array<bool, kPartCount> can_redo{};
  Desk desk;

  [[nodiscard]] const RoomState& room() const { return std::get<RoomState>(*parts[0]); }
  [[nodiscard]] const BoardState& board() const { return std::get<BoardState>(*parts[1]); }
  [[nodiscard]] const SheetState& sheet() const { return std::get<SheetState>(*parts[2]); }
};

}  // namespace sleuth::table
