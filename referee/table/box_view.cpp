#include <fmt/format.h>

#include "boardmap/map_edits.h"
#include "mapping/review/check_map.h"
#include "mapping/review/map_picture.h"
#include "referee/table/view.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/relics.h"
#include "scoring/maquis/words.h"

namespace sleuth::table {
namespace {

namespace kinds = complices::kinds;
using Kind = Choice::Kind;

// Of a kind of feature, a Relic or a location.
Message titleOf(const std::string& name) {
  if (const std::optional<maquis::Place> place = maquis::placeWithId(name)) return maquis::nameOf(*place);
  if (name.starts_with("relic-"))
    return message("box.kind.relic", "Relic: {0}", complices::relicTitleOf(complices::relicNameOf(name)));
  for (const auto& [kind, title] : {std::pair(kinds::kCoin, message("box.kind.coin", "Coin")),
                                    {kinds::kLaser, message("box.kind.laser", "Laser")},
                                    {kinds::kWall, message("box.kind.wall", "Wall or object")},
                                    {kinds::kFootprints, message("editor.kind.footprints", "Footprints")},
                                    {kinds::kTreasure, message("box.kind.chest", "Treasure chest")},
                                    {kinds::kSlotMachine, message("box.kind.slot", "Slot machine")},
                                    {kinds::kJetPack, message("box.kind.jet_pack", "Jet pack")}}) {
    if (kind == name) return title;
  }
  return asArgument(name);
}

class Guide {
 public:
  Guide(const SheetState& sheet, const Owned& owned)
      : sheet_(sheet), owned_(owned), slot_(slotOf(owned, sheet.slot)), slots_(checklistOf(owned)) {}

  BoxView whole() {
    view_.has_picture = sheet_.stage == SheetStage::kBox && sheet_.blank;
    view_.heading =
        view_.has_picture ? asArgument(sheet_.map.name) : message("box.teach", "Teach Sleuth my box");
    view_.checklist = checklist();
    const bool asks = view_.has_picture && (askAgain() || askWithTool() || askForIcon() || askAboutGuess());
    if (!asks) askForPhoto();
    const auto is_unmeasured = [](const Slot& slot) {
      return slot.kept != nullptr && slot.kind != Slot::Kind::kBoard && slot.kept->map.size_assumed;
    };
    if (sheet_.tool == "measure" || (!asks && std::ranges::any_of(slots_, is_unmeasured))) {
      view_.form = {"measures",
                    message("box.measures", "What no photo shows"),
                    {message("box.measures.why",
                             "The sizes decide a Cloud Box, and the tracks a win. The values that are filled "
                             "in are ours, until you enter those of your box.")},
                    {choice("measure", message("box.measures.keep", "Keep these measures"), Verb::kMeasure)}};
      view_.fields = measuresOf(owned_);
    }
    if (view_.has_picture && !sheet_.fault) view_.panel = {findings(), tools()};
    return view_;
  }

 private:
  [[nodiscard]] Choice choice(std::string id, Message title, Verb verb, std::string name = {},
                              std::string value = {}, Kind kind = Kind::kButton) const {
    return {std::move(id),
            std::move(title),
            {.verb = verb, .name = std::move(name), .value = std::move(value), .about = sheet_.number},
            kind};
  }

  void takeTaps(const std::string& name) {
    view_.tap = {.verb = Verb::kTap, .name = name, .about = sheet_.number};
  }

  Choice confirming(const std::vector<const Feature*>& features, Message title) {
    for (const Feature* feature : features) view_.asked.push_back(feature->id);
    return choice("yes", std::move(title), Verb::kConfirm, fmt::format("{}", fmt::join(view_.asked, "\n")),
                  switched(true), Kind::kMain);
  }

  bool askAgain() {
    if (!sheet_.fault) return false;
    view_.ask = {"again",
                 message("box.again", "Please take {0} again", slot_.title),
                 {*sheet_.fault},
                 {choice("use_anyway", message("box.use_anyway", "Use it anyway"), Verb::kUseAnyway)},
                 Tone::kBad};
    return true;
  }

  bool askWithTool() {
    if (sheet_.tool.empty() || sheet_.tool == "measure") return false;
    takeTaps(sheet_.tool);
    view_.ask = {"tool",
                 sheet_.tool == "remove"
                     ? message("box.tap_remove", "Tap what is not on the sheet")
                     : message("box.tap", "Tap it on the picture: {0}", titleOf(sheet_.tool)),
                 {},
                 {choice("done", message("box.done", "Done"), Verb::kTool, {}, {}, Kind::kMain)},
                 Tone::kWarning};
    return true;
  }

  bool askForIcon() {
    for (const WantedIcon& icon : iconsWantedOn(sheet_.map, slot_, owned_)) {
      if (!lacks(sheet_.map, icon) || std::ranges::count(sheet_.skipped, nameOf(icon)) > 0) continue;
      takeTaps(nameOf(icon));
      view_.ask = {"icon",
                   message("box.tap", "Tap it on the picture: {0}", titleOf(nameOf(icon))),
                   {message("box.tap.once", "Once is enough: Sleuth then finds it on the other sheets.")},
                   {},
                   Tone::kWarning};
      if (!icon.id.empty())
        view_.naming = {icon.id, message("box.relic_name", "If yours has another name, type it first"), {}};
      const std::vector<const Feature*> guesses = iconsOn(sheet_.map, icon, true);
      if (guesses.size() + iconsOn(sheet_.map, icon).size() == icon.count)
        view_.ask.choices = {confirming(guesses, message("box.ringed_right", "What is ringed is right"))};
      view_.ask.choices.push_back(
          choice("skip", message("box.skip", "This sheet has none"), Verb::kSkip, nameOf(icon)));
      return true;
    }
    return false;
  }

  bool askAboutGuess() {
    constexpr size_t kMostOneByOne = 4;
    const std::vector<const Feature*> open = unconfirmedOf(sheet_.map);
    if (open.empty()) return false;
    const Feature& first = *open.front();
    const bool on_board = slot_.kind == Slot::Kind::kBoard;
    view_.ask = {
        "guess",
        message("box.is_it", "Is this what is ringed? {0}", titleOf(on_board ? first.id : first.kind)),
        {},
        {confirming({&first}, message("box.yes", "Yes"))},
        Tone::kWarning};
    if (on_board) {
      takeTaps(first.id);
      view_.ask.lines = {message("box.tap_place", "If not, tap where it is.")};
    } else {
      view_.ask.choices.push_back(
          choice("no", message("box.no", "No"), Verb::kConfirm, first.id, switched(false)));
    }
    std::vector<std::string> guessed;
    for (const Feature* feature : open) {
      if (feature->guessed) guessed.push_back(feature->id);
    }
    if (guessed.size() > kMostOneByOne) {
      view_.ask.choices.push_back(
          choice("all", message("box.all_right", "I have compared it all, and it is right"), Verb::kConfirm,
                 fmt::format("{}", fmt::join(guessed, "\n")), switched(true)));
    }
    return true;
  }

  void askForPhoto() {
    const Slot next = nextSlotOf(sheet_, owned_);
    const bool is_full = next.id == kOtherRoom && view_.has_picture;
    view_.ask = {"photo",
                 is_full ? message("box.full", "Every sheet of the box has its photo")
                         : message("box.next", "Now a photo of this sheet, wiped clean: {0}", next.title)};
    view_.ask.lines = {view_.has_picture
                           ? message("box.kept", "{0} is kept, and known from now on.", sheet_.map.name)
                           : message("box.why",
                                     "Sleuth must see each of your sheets once, to learn where its coins and "
                                     "lasers are. One Level's four Rooms are enough to play.")};
    if (sheet_.played && view_.has_picture) {
      view_.ask.choices = {choice("score", message("box.score_played", "Score the photo that waits"),
                                  Verb::kCloseSheet, {}, {}, Kind::kMain)};
    } else if (sheet_.played) {
      view_.ask.lines = {message("editor.kept.help",
                                 "It will be scored as soon as this Room has a map. If it shows the whole "
                                 "path clearly, you can wipe the sheet now.")};
      view_.ask.lines.insert(view_.ask.lines.begin(), message("editor.kept.title", "Your photo is kept"));
    } else if (std::ranges::any_of(
                   slots_, [&](const Slot& slot) { return slot.id != sheet_.slot && doubtsIn(slot) > 0; })) {
      view_.ask.choices = {choice("next_doubt", message("box.next_doubt", "To the next question"),
                                  Verb::kNextDoubt, {}, {}, Kind::kMain)};
    }
  }

  [[nodiscard]] size_t doubtsIn(const Slot& slot) const {
    return slot.kept != nullptr ? doubtsOn(slot.kept->map, slot, owned_) : 0;
  }

  [[nodiscard]] Group checklist() const {
    const auto taught = std::count_if(slots_.begin(), slots_.begin() + kBoxSheetCount,
                                      [](const Slot& slot) { return slot.kept != nullptr; });
    Group list{"checklist", message("box.checklist", "Your box: {0} of {1} sheets", taught, kBoxSheetCount)};
    for (const Slot& slot : slots_) {
      Message title = slot.title;
      if (slot.kept != nullptr)
        title = doubtsIn(slot) > 0 ? message("box.slot.open", "{0} ?", title)
                                   : message("box.slot.done", "{0} ✓", title);
      list.choices.push_back(choice("slot", title, Verb::kBox, slot.id, {}, toggled(slot.id == sheet_.slot)));
    }
    return list;
  }

  [[nodiscard]] Group findings() const {
    const auto count = [&](std::string_view kind) { return featuresOfKind(sheet_.map, kind).size(); };
    Group found{"found", message("phone.blank.found", "What Sleuth found"), sheet_.warnings};
    for (const MapProblem& problem : checkMap(sheet_.map)) {
      if (problem.what.code != "check.guessed" && problem.what.code != "check.suspect")
        found.lines.push_back(problem.what);
    }
    if (!found.lines.empty()) found.tone = Tone::kWarning;
    if (slot_.kind != Slot::Kind::kBoard) {
      found.lines.insert(
          found.lines.begin(),
          message(
              "box.counts",
              "Coins: {0}. Lasers: {1}. They are painted grey, so one that still has its colour was missed.",
              count(kinds::kCoin), count(kinds::kLaser)));
    }
    std::vector<Message> key;
    for (const Feature* feature : numberedOn(sheet_.map)) {
      const bool is_unique = feature->kind == kinds::kRelic || slot_.kind == Slot::Kind::kBoard;
      key.push_back(message("box.numbered", "({0}) {1}", key.size() + 1,
                            titleOf(is_unique ? feature->id : feature->kind)));
    }
    if (!key.empty()) found.lines.push_back(maquis::inTurn(key));
    return found;
  }

  [[nodiscard]] Group tools() const {
    std::vector<std::string> names;
    if (slot_.kind == Slot::Kind::kBoard) {
      for (const Feature* location : featuresOfKind(sheet_.map, "location")) names.push_back(location->id);
    } else {
      for (const std::string_view kind : {kinds::kLaser, kinds::kCoin, kinds::kWall, kinds::kFootprints,
                                          kinds::kTreasure, kinds::kSlotMachine, kinds::kJetPack})
        names.emplace_back(kind);
      for (const std::string& relic : owned_.box.relics) names.push_back("relic-" + relic);
    }
    Group group{
        "tools", message("box.mend", "Mend this sheet"), {message("box.mend.choose", "Choose what to do")}};
    for (const std::string& name : names)
      group.choices.push_back(
          choice("tool", message("box.mark", "Mark: {0}", titleOf(name)), Verb::kTool, name));
    if (slot_.kind != Slot::Kind::kBoard)
      group.choices.push_back(
          choice("tool", message("box.unmark", "Take something off the map"), Verb::kTool, "remove"));
    group.choices.push_back(
        choice("tool", message("box.measure", "Change the sizes or the Hideout"), Verb::kTool, "measure"));
    group.choices.push_back(
        choice("again", message("box.retake", "Take its photo again"), Verb::kBox, slot_.id, "again"));
    group.choices.push_back(choice("remove", message("box.remove", "Remove this sheet"), Verb::kRemoveSheet));
    return group;
  }

  const SheetState& sheet_;
  const Owned& owned_;
  Slot slot_;
  std::vector<Slot> slots_;
  BoxView view_;
};

}  // namespace

BoxView boxViewOf(const SheetState& sheet, const Owned& owned) { return Guide(sheet, owned).whole(); }

std::optional<Group> mendingOf(const RoomView& room, const Owned& owned) {
  const BoardMap& scored = room.laid.source->room.map;
  const Slot slot = slotOf(owned, scored.id);
  if (slot.kept == nullptr) return std::nullopt;
  const BoardMap& map = slot.kept->map;
  const std::string end_kind(complices::endKindOf(map));
  Group offer{.id = "mend", .tone = Tone::kWarning};
  std::vector<std::string> steps;
  for (const complices::Matter& matter : room.matters) {
    if (!matter.finding.ruling || matter.sheet != complices::Sheet::kRoom) continue;
    const bool yes = matter.finding.ruling->answer;
    const Feature* feature = findFeature(scored, matter.id);
    const auto is_it = [&](const Feature* open) { return feature != nullptr && *open == *feature; };
    if (matter.question == complices::Question::kContact && std::ranges::any_of(unconfirmedOf(map), is_it)) {
      steps.push_back(switched(yes) + " " + matter.id);
      offer.lines.push_back(yes ? message("box.mend.is", "Yes, {0} is on the sheet.", matter.title)
                                : message("box.mend.is_not", "No, {0} is not on the sheet.", matter.title));
    } else if (matter.question == complices::Question::kExited && yes && map == scored &&
               lacks(map, {end_kind, 2})) {
      for (const PointMm end : matter.places)
        steps.push_back(
            fmt::format("{} {:.4f},{:.4f}", end_kind, end.x / map.size.width, end.y / map.size.height));
      offer.lines.push_back(message("box.mend.ends", "The way in and the way out are where this path ends."));
    }
  }
  if (steps.empty()) return std::nullopt;
  offer.choices = {{"mend",
                    message("box.mend.for_good", "Mend the map so"),
                    {Verb::kMend, map.id, fmt::format("{}", fmt::join(steps, "\n"))}}};
  return offer;
}

}  // namespace sleuth::table
