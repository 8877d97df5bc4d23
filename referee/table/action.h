#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "boardmap/message.h"

// What a face can ask of the Table, and the buttons that the Table hands to it.
namespace sleuth::table {

// Each has an undo of its own, so that a phone's ruling is not undone from the map editor.
enum class Part : std::uint8_t {
  kRoom,   // The game of Complices, its timer and its Rooms; or a Room scored alone.
  kBoard,  // A photo of the Maquis board.
  kSheet,  // A sheet that is being taught, or a map that is being mended.
};
inline constexpr size_t kPartCount = 3;

// The comments give what `name` and `value` hold. A switch's value is "on" or "off".
enum class Verb : std::uint8_t {
  kUndo,  // name: a Part's number. So too the next.
  kRedo,
  kAwait,     // name: "same" or "asteroid", for what the next photo shows; empty to end that.
  kDismiss,   // name: a photo's id. It is cancelled, or its refusal is put away.
  kTurnPage,  // value: the page, from 0; empty to put the file away.
  kPickRoom,  // name: the id of a photo that was refused for its several Rooms. value: which, from 0.
  kWatch,     // A switch: the camera watches the Room that is played.

  kCard,      // name: a card, "late" or "rolled". A switch.
  kChoose,    // name: "fouls", "start" or "cloud_box". value: as for the flag of `sleuth score`.
  kRule,      // name: a matter. A switch.
  kNote,      // name: a matter that has a ruling.
  kWithdraw,  // name: a matter.
  kAdd,       // name: "overlap", "wall_pass" or "lift". value: a place, such as "asteroid:120,80".

  kBegin,  // value: a set-up, as in a game's file; or with the name kFromForm, the fields of setupForm.
  kPlayAgain,
  kPutAway,
  kStep,      // value: an event, as in a game's file; or likewise the fields of handCountForm.
  kMoveOn,    // To the heist's next phase.
  kTurnCard,  // name: a card that was dealt face down.
  kUntimed,
  kPause,
  kStartOver,
  kLate,  // A switch.
  kJoin,  // The Room that was scored alone is the game's.
  kShow,  // name: a Room of the game, from 0.
  kTick,  // The Room's total goes into the books.

  kPawn,     // name: a location. value: "empty", "worker", "milice" or "soldier"; empty to withdraw.
  kDay,      // value: the day; empty to withdraw.
  kHome,     // name: the second Safe House; empty for none.
  kRoad,     // name and value: its ends. It is closed, or opened again.
  kMission,  // name: a mission's card. A worker is put on it, or taken off.
  kCompare,  // A switch.
  kCloseBoard,
  kUsePosition,  // value: moves for the game of Maquis as they are typed, one to a line.

  kTeach,  // name: "room", "board", or "refused" for the Room in the photo that was just refused.
  kEdit,   // value: the map, as in its file. name: edits that follow each other under one are one step.
  kTurnSheet,
  kStepBack,  // From the map to its corners, or from those to another photo.
  // name: the map's new name, if any. value: "replace" to keep it over a file that was changed elsewhere.
  kKeep,
  kCloseSheet,

  // name: a line of the box's checklist; empty for the first that lacks a sheet. value: "again" to retake its
  // sheet, or "refused" for the Room in the photo that was just refused.
  kBox,
  kMend,       // name: a map's id. value: lines of "on ID", "off ID" or "KIND X,Y", as for kConfirm and kTap.
  kNextDoubt,  // What was tapped is found on the other sheets, and the first with a question left is shown.
  kMeasure,    // value: one line for each field of the form.
  // name: a kind, a Relic's or a location's id, or "remove". value: shares of the sheet's width and height,
  // "0.2,0.85". note: the Relic's name.
  kTap,
  kConfirm,  // name: ids, one to a line. A switch: they are on the sheet, or not.
  kTool,     // name: what a tap is to be of, as for kTap, or "measure"; empty for the question.
  kSkip,     // name: as for kTap.
  kUseAnyway,
  kRemoveSheet,

  // These name a file, so only a face on the same computer may send them.
  kOpenCase,
  kOpenGame,
  kOpenMap,
  kKeepAs,
};

// In the order of Verb. Those that name a file have no name, so that none can come over a link.
inline constexpr auto kVerbNames = std::to_array<std::string_view>(
    {"undo",        "redo",       "await",     "dismiss", "turn_page",   "pick_room",    "watch",
     "card",        "choose",     "rule",      "note",    "withdraw",    "add",          "begin",
     "play_again",  "put_away",   "step",      "move_on", "turn_card",   "untimed",      "pause",
     "start_over",  "late",       "join",      "show",    "tick",        "pawn",         "day",
     "home",        "road",       "mission",   "compare", "close_board", "use_position", "teach",
     "edit",        "turn_sheet", "step_back", "keep",    "close_sheet", "box",          "mend",
     "next_doubt",  "measure",    "tap",       "confirm", "tool",        "skip",         "use_anyway",
     "remove_sheet"});
static_assert(kVerbNames.size() == static_cast<size_t>(Verb::kOpenCase));

struct Action {
  Verb verb = Verb::kUndo;
  std::string name;
  std::string value;
  std::string note;  // A person's own words on a ruling.
  // The number of the Room, turn, board or sheet that it was meant for, as the view gave it. It is refused if
  // that has left the table, but not if somebody else only changed it.
  std::uint64_t about = 0;

  friend bool operator==(const Action&, const Action&) = default;
};

inline std::string switched(bool on) { return on ? "on" : "off"; }

enum class Tone : std::uint8_t { kPlain, kGood, kWarning, kBad };

// A button. A face finds its icon and its key by the id.
struct Choice {
  enum class Kind : std::uint8_t { kButton, kMain, kOff, kOn, kBarred };

  std::string id;
  Message title;
  Action action;
  Kind kind = Kind::kButton;

  friend bool operator==(const Choice&, const Choice&) = default;
};

inline Choice::Kind toggled(bool on) { return on ? Choice::Kind::kOn : Choice::Kind::kOff; }

// Words, and the buttons that go with them.
struct Group {
  std::string id;
  Message title;  // May be empty.
  std::vector<Message> lines;
  std::vector<Choice> choices;
  Tone tone = Tone::kPlain;

  friend bool operator==(const Group&, const Group&) = default;
};

}  // namespace sleuth::table
