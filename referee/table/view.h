#pragma once

#include "referee/maquis/board_photo.h"
#include "referee/table/box.h"
#include "scoring/complices/matters.h"

// The Table as every face shows it: words, buttons with their actions, and the values that pictures are drawn
// from.
namespace sleuth::table {

// Something that the players can rule on.
struct Dispute {
  std::string name;
  Message asks;
  Message standing;
  bool is_call = false;  // The photo does not settle it. It stays so, and in its place, once it is ruled on.
  bool decides = false;  // It is open, and changes the total.
  std::vector<Choice> answers;
  std::optional<Action> withdraw;  // There once it is ruled on.
  std::optional<Action> annotate;  // With the ruling's note. Missing where a ruling takes none.
  Message title;                   // "Overlap 3 of 9"
  std::string before;              // Of an overlap: its neighbours on the tour, which goes round.
  std::string next;
};

struct Standing {
  Message words;  // "Not sure: from 6 to 8"
  Tone tone = Tone::kGood;
  std::vector<Message> notes;
};

Standing standingOf(const Case& source);

struct RoomView {
  LaidCase laid;
  Standing standing;
  std::vector<Group> questions;  // A foul's price, and where the path began.
  std::optional<Group> books;    // What the game makes of it.
  std::vector<Group> cards;
  bool cards_fixed = false;  // The game knows them.
  bool lacks_asteroid = false;
  std::vector<complices::Matter> matters;  // The close calls first.
  std::vector<Dispute> disputes;           // One for each of the matters.
  std::string first_overlap;               // Its name. Empty if there is none.
  Message tour;                            // The offer to go through them.
};

struct PlayView {
  complices::GameState game;
  std::string file;
  complices::Heist heist;
  Message heading;
  std::optional<Message> clock;  // Its caption, while it takes the Hideout's place.
  std::optional<Group> chance;   // The die or the Relic card, as it lies.
  std::vector<Group> rooms;
  // In play: the Police card, then the Treasure cards. One that lies face down has the choice to turn it.
  std::vector<Group> cards;
  std::vector<Group> panel;
  std::vector<Choice> footer;
  bool wants_photo = false;
  bool watched = false;  // The camera is to run. Its picture may be shown only before the timer starts.
  bool calls = false;    // For a real die or card.
  std::optional<Form> hand_count;  // While the players may type one in.
};

struct BoardView {
  std::shared_ptr<const SeenBoard> seen;
  std::uint64_t number = 0;
  maquis::BoardReport report;         // Without the picture.
  std::optional<maquis::State> game;  // That it is compared with.
  std::vector<Group> findings;
  std::vector<Dispute> disputes;  // The day, then each location under its id.
  std::vector<Group> settings;    // What no photo shows.
  std::vector<Choice> footer;
};

struct TeachingView {
  SheetState state;
  Message prompt;  // For its photo.
  std::optional<Message> known;
  Message whereabouts;
  bool unsaved = false;
};

struct BoxView {
  Message heading;
  bool has_picture = false;        // Of the sheet in `View::sheet`.
  std::vector<std::string> asked;  // The features that it rings.
  Group ask;                       // One question, or what to photograph next.
  std::optional<Action> tap;       // For a tap on the picture, with the place as its value.
  std::optional<Field> naming;     // Goes with the tap, as its note.
  std::optional<Group> form;       // Its one choice is sent with the fields as its value.
  std::vector<Field> fields;
  std::vector<Group> panel;
  Group checklist;
};

struct View {
  std::optional<RoomView> room;
  std::optional<PlayView> play;
  std::optional<BoardView> board;
  TeachingView sheet;
  BoxView box;
  std::array<std::optional<Action>, kPartCount> undo;
  std::array<std::optional<Action>, kPartCount> redo;
  std::optional<Group> attempt;  // A photo that is being read, or was refused.
  std::vector<Group> banners;
  bool held = false;  // No photo is taken now.
};

// Parts that are as in `before` are taken from `shown`, its view.
View viewOf(const TableState& table, const TableState* before = nullptr, const View* shown = nullptr);

BoxView boxViewOf(const SheetState& sheet, const Owned& owned);
// The offer to mend an own map by the rulings on the Room that is shown.
std::optional<Group> mendingOf(const RoomView& room, const Owned& owned);
// With no place, it goes where it forgives the most.
Action layingCloudBox(const RoomView& room, const std::optional<complices::CardPlace>& place);
// The ways to lay the card on this sheet. It has no id if the card is not held.
Group cloudBoxOn(const RoomView& room, complices::Sheet sheet);
// The ways to add what Sleuth missed at a place.
Group additionsAt(const RoomView& room, complices::Sheet sheet, PointMm place);

complices::Beat beatOf(const PlayView& play, complices::Moment now);
std::optional<RoomView> roomViewOf(const RoomState& state);
std::optional<PlayView> playViewOf(const RoomState& state, const std::optional<Watch>& watch = {});
Group booksOf(
    const RoomState& state);  // For the case that is shown. It has no id if there is nothing to say.
std::optional<BoardView> boardViewOf(const BoardState& state, const std::optional<maquis::State>& game);

}  // namespace sleuth::table
