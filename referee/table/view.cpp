#include "referee/table/view.h"

#include "boardmap/names.h"
#include "referee/case/played_sheet.h"
#include "referee/table/parts.h"
#include "referee/table/photos.h"

namespace sleuth::table {
namespace {

Message whereaboutsOf(const SheetState& sheet) {
  if (!sheet.kept) return message("editor.where.new", "Not saved yet. It will go to your library.");
  if (sheet.kept->shelf == KeptMap::Shelf::kBundled)
    return message("editor.where.bundled",
                   "Bundled with Sleuth. Saving makes a copy in your library, which is used instead.");
  if (isUnsaved(sheet)) return message("editor.where.changed", "Changed since it was saved.");
  if (sheet.kept->shelf == KeptMap::Shelf::kLibrary)
    return message("editor.where.library", "Saved in your library.");
  return message("editor.where.file",
                 "Saved in {0}. Import it into your library to have its sheet recognised.",
                 sheet.kept->file.substr(sheet.kept->file.find_last_of("/\\") + 1));
}

TeachingView teachingViewOf(const SheetState& sheet) {
  TeachingView view{
      .state = sheet,
      .prompt = sheet.of_board
                    ? message("editor.photo.board", "Take a photo of the board, with nothing on it.")
                    : message("editor.photo.room", "Take a photo of the sheet, wiped clean."),
      .unsaved = isUnsaved(sheet)};
  if (!sheet.known_name.empty())
    view.known = message("editor.corners.known", "This looks like {0}, which has a map already.",
                         sheetTitle(sheet.known_name));
  if (sheet.stage != SheetStage::kMap) return view;
  view.whereabouts = whereaboutsOf(sheet);
  return view;
}

Choice cancel(Action action) { return {"cancel", message("dialog.cancel", "Cancel"), std::move(action)}; }
Choice dismiss(Action action) { return {"dismiss", message("window.dismiss", "Dismiss"), std::move(action)}; }

Group attemptOf(const Attempt& attempt) {
  const Action end{Verb::kDismiss, attempt.delivery.id};
  if (!attempt.refusal) return {"reading", message("phone.reading", "Sleuth is looking"), {}, {cancel(end)}};
  Group refused{
      "refused", message("phone.refused", "That photo will not do"), {*attempt.refusal}, {}, Tone::kBad};
  for (const Message& room : roomsToPick(*attempt.refusal)) {
    const std::string place = std::to_string(refused.choices.size());
    refused.choices.push_back({"pick_room." + place, room, {Verb::kPickRoom, attempt.delivery.id, place}});
  }
  if (!refused.choices.empty()) {
    refused.title = message("table.which_room", "Which Room is to be scored?");
    refused.lines = {message("table.several_rooms", "More than one sheet in this photo has a path.")};
    refused.tone = Tone::kWarning;
  }
  refused.choices.push_back(dismiss(end));
  return refused;
}

Group pageOf(const Pile& pile) {
  const int page = pile.delivery.page;
  const auto turn = [&](const char* id, const Message& title, int to) {
    return Choice{id,
                  title,
                  {.verb = Verb::kTurnPage, .value = std::to_string(to)},
                  to >= 0 && to < pile.page_count ? Choice::Kind::kButton : Choice::Kind::kBarred};
  };
  return {"pile",
          {},
          {message("table.page", "This is page {0} of {1}.", page + 1, pile.page_count)},
          {turn("page.before", message("table.page.before", "Page before"), page - 1),
           turn("page.next", message("table.page.next", "Next page"), page + 1), dismiss({Verb::kTurnPage})}};
}

std::vector<Group> bannersOf(const Desk& desk) {
  std::vector<Group> banners;
  if (desk.trouble)
    banners.push_back({"trouble", {}, {*desk.trouble}, {dismiss({Verb::kDismiss})}, Tone::kBad});
  if (desk.awaited) {
    const Message prompt =
        desk.awaited == Subject::kAsteroid
            ? message("table.ask_asteroid", "Now a photo of the Asteroid.")
            : message("table.ask_photo", "Now another photo of the same sheet, from a different side.");
    banners.push_back({"awaited", {}, {prompt}, {cancel({Verb::kAwait})}, Tone::kWarning});
  }
  if (desk.pile) banners.push_back(pageOf(*desk.pile));
  return banners;
}

}  // namespace

View viewOf(const TableState& table, const TableState* before, const View* shown) {
  const auto is_same = [&](Part part) {
    return before != nullptr &&
           before->parts[static_cast<size_t>(part)] == table.parts[static_cast<size_t>(part)];
  };
  View view{.room = is_same(Part::kRoom) ? shown->room : roomViewOf(table.room()),
            .play = is_same(Part::kRoom) && before->desk.watch == table.desk.watch
                        ? shown->play
                        : playViewOf(table.room(), table.desk.watch),
            .board = boardViewOf(table.board(), table.desk.maquis),
            .sheet = is_same(Part::kSheet) ? shown->sheet : teachingViewOf(table.sheet()),
            .box = is_same(Part::kSheet) && before->desk.owned == table.desk.owned
                       ? shown->box
                       : boxViewOf(table.sheet(), *table.desk.owned),
            .banners = bannersOf(table.desk),
            .held = !checkNotHeld(table)};
  for (size_t part = 0; part < kPartCount; ++part) {
    if (table.can_undo[part]) view.undo[part] = {Verb::kUndo, std::to_string(part)};
    if (table.can_redo[part]) view.redo[part] = {Verb::kRedo, std::to_string(part)};
  }
  if (const std::optional<Group> mending =
          view.room ? mendingOf(*view.room, *table.desk.owned) : std::nullopt)
    view.banners.push_back(*mending);
  if (table.desk.attempt) view.attempt = attemptOf(*table.desk.attempt);
  return view;
}

}  // namespace sleuth::table
