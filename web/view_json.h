#pragma once

#include "platform/table/kept_table.h"
#include "referee/report/replay.h"

// The Table's view and actions as the page gets and sends them. page/view.d.ts describes the JSON.
namespace sleuth::phone {

// Who asks for the view, and when.
struct Viewer {
  complices::Moment now{};
  size_t max_photo_bytes = 0;
  Translator translator;
  std::string beat;  // Of the last view that it had, from which the sound that is due follows.
};

std::string beatText(const TableSnapshot& shown, complices::Moment now);
std::string viewJson(const TableSnapshot& shown, const Viewer& viewer);
// In shares of a picture's width and height, and the reach in shares of its width.
struct Tap {
  std::string picture;  // "board", or the number of a Room's sheet.
  PointMm at;
  double reach = 0;
};

// The dispute that the tap is on, if any, and on a Room what can be added there.
std::string tappedJson(const TableSnapshot& shown, const Tap& tap, const Translator& translator);

std::string replayJson(const Replay& replay, const Translator& translator);
std::string outcomeJson(const Result<void>& outcome, const Translator& translator);
// Refuses with bad_call. No action that names a file can be written so.
Result<table::Action> actionFrom(std::string_view json);

// In the order of table::Subject.
inline constexpr std::array<std::string_view, 7> kSubjectNames{"room",  "play",     "same", "asteroid",
                                                               "board", "unframed", "blank"};

}  // namespace sleuth::phone
