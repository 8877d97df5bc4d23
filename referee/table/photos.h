#pragma once

#include "referee/capture/inspection.h"
#include "referee/table/host.h"

// The one way of a photo onto the table, from every face and source.
namespace sleuth::table {

struct Landing {
  PartState state;
  Turn turn;
  std::vector<KeptMap> mended;         // Other maps that are to be kept.
  std::optional<SheetState> replaced;  // The checklist's line as it was, for an undo to return to.
};

// What the photo is taken to show: the sender's word, unless the Table has asked for one.
Subject subjectOf(const TableState& table, Subject said);
// The sheets that a camera should outline for it. Empty for any.
WantedMaps wantedFor(const TableState& table, Subject subject);
Sought watchedFor(Subject subject);
// No photo is taken while the timer runs, since its score would spoil the game.
Result<void> checkNotHeld(const TableState& table);

// Gives the delivery its exhibit, and says how many pages its file has.
Result<int> decode(Delivery& delivery, const Codec& codec);
// Slow, and changes nothing, so it may run beside the Table on a copy of its state.
Result<Landing> look(const TableState& table, const Delivery& delivery, const Referee& referee,
                     const Host& host);

}  // namespace sleuth::table
