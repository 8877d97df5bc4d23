#include "web/view_json.h"

#include <fmt/format.h>

#include <charconv>
#include <sstream>

#include "boardmap/names.h"
#include "platform/store/map_saving.h"
#include "referee/case/case_frames.h"
#include "referee/case/terms.h"
#include "referee/report/pins.h"
#include "referee/report/replay.h"
#include "referee/report/tally_text.h"
#include "referee/table/parts.h"
#include "referee/table/welcome.h"
#include "scoring/complices/findings.h"
#include "scoring/complices/game/prompt.h"
#include "scoring/complices/game/sounds.h"
#include "scoring/complices/game/standing.h"
#include "web/gallery.h"
#include "web/json.h"

namespace sleuth::phone {
namespace {

using namespace table;

// In the order of their enumerations.
constexpr std::array kToneNames{"", "good", "warning", "bad"};
constexpr std::array kKindNames{"button", "main", "off", "on", "barred"};
constexpr std::array kFocusNames{"", "room", "play", "board", "blank"};

template <typename Enum, size_t Count>
const char* nameIn(const std::array<const char*, Count>& names, Enum value) {
  return names.at(static_cast<size_t>(value));
}

std::optional<Group> withTeaching(std::optional<Group> attempt, const Desk& desk) {
  if (attempt && desk.attempt->refusal && desk.attempt->refusal->code == "unknown_sheet") {
    attempt->choices.push_back({"teach",
                                message("editor.remedy", "It is a new Room: map it"),
                                {Verb::kBox, std::string(kOtherRoom), "refused"}});
  }
  return attempt;
}

class Writer {
 public:
  Writer(const TableSnapshot& shown, const Viewer& viewer) : shown_(shown), viewer_(viewer) {}

  [[nodiscard]] Json whole() const {
    const View& view = shown_.view;
    const Desk& desk = shown_.state.desk;
    return objectOf(
        {{"version", shown_.version},
         {"maxPhotoBytes", viewer_.max_photo_bytes},
         {"beat", beatText(shown_, viewer_.now)},
         {"sound", sound()},
         {"held", view.held},
         {"attempt", of(withTeaching(view.attempt, desk))},
         {"attempted",
          desk.attempt ? kSubjectNames.at(static_cast<size_t>(desk.attempt->delivery.subject)) : ""},
         {"banners", each(view.banners)},
         {"turn", objectOf({{"number", desk.turn.number},
                            {"tab", nameIn(kFocusNames, desk.turn.focus)},
                            {"news", of(desk.turn.news)}})},
         {"undo", each(view.undo)},
         {"redo", each(view.redo)},
         {"welcome", view.room ? Json() : of(welcome())},
         {"room", of(view.room)},
         {"play", of(view.play)},
         {"setup", view.play ? Json() : of(setupForm())},
         {"board", of(view.board)},
         {"blank", of(view.box)}});
  }

  [[nodiscard]] Json tapped(const Tap& tap) const {
    const View& view = shown_.view;
    if (tap.picture == "board" && view.board) {
      const BoardMap& map = view.board->seen->map;
      const PointMm at{tap.at.x * map.size.width, tap.at.y * map.size.height};
      const auto nearest = std::ranges::min_element(
          map.features, {}, [&](const Feature& feature) { return signedDistanceMm(feature.shape, at); });
      return objectOf({{"name", nearest->id.starts_with("day-") ? "day" : nearest->id}});
    }
    if (!view.room) return Json::object();
    const Case& source = *view.room->laid.source;
    const ScoredSheet scored =
        scoredSheetOf(source, tap.picture == "1" && source.asteroid ? complices::Sheet::kAsteroid
                                                                    : complices::Sheet::kRoom);
    const SizeMm size = scored.map->size;
    const PointMm at{tap.at.x * size.width, tap.at.y * size.height};
    return objectOf({{"name", matterNear(scored, pinsOf(scored), at, tap.reach * size.width)},
                     {"spot", spot(scored.sheet, at)},
                     {"crop", picture("spot/" + typedFormOf({.center = at, .sheet = scored.sheet}),
                                      view.room->laid.number, message("referee.place", "This place"))},
                     {"additions", of(additionsAt(*view.room, scored.sheet, at))}});
  }

 private:
  [[nodiscard]] static Json spot(complices::Sheet sheet, PointMm at) {
    return objectOf({{"sheet", static_cast<int>(sheet)}, {"x", at.x}, {"y", at.y}});
  }

  [[nodiscard]] Json of(const Welcome& first) const {
    return objectOf({{"title", of(first.title)},
                     {"words", of(first.words)},
                     {"steps", each(first.steps)},
                     {"ownBox", of(first.own_box)},
                     {"print", of(first.print)},
                     {"sample", of(first.sample)}});
  }

  template <typename Value>
  [[nodiscard]] Json of(const std::optional<Value>& value) const {
    return value ? of(*value) : Json();
  }

  [[nodiscard]] Json each(const auto& values) const {
    Json items = Json::array();
    for (const auto& value : values) items.push_back(of(value));
    return items;
  }

  [[nodiscard]] Json of(const Message& words) const { return textOf(words, viewer_.translator); }

  [[nodiscard]] static Json of(const Action& action) {
    return objectOf({{"do", kVerbNames.at(static_cast<size_t>(action.verb))},
                     {"name", action.name},
                     {"value", action.value},
                     {"note", action.note},
                     {"about", std::to_string(action.about)}});
  }

  [[nodiscard]] Json of(const Choice& choice) const {
    return objectOf({{"title", of(choice.title)},
                     {"kind", nameIn(kKindNames, choice.kind)},
                     {"action", of(choice.action)}});
  }

  [[nodiscard]] Json of(const Group& group) const {
    return objectOf({{"id", group.id},
                     {"title", of(group.title)},
                     {"lines", each(group.lines)},
                     {"choices", each(group.choices)},
                     {"tone", nameIn(kToneNames, group.tone)}});
  }

  [[nodiscard]] Json of(const Dispute& dispute, const Json& crops) const {
    return objectOf({{"name", dispute.name},
                     {"title", of(dispute.title)},
                     {"before", dispute.before},
                     {"next", dispute.next},
                     {"asks", of(dispute.asks)},
                     {"standing", of(dispute.standing)},
                     {"isCall", dispute.is_call},
                     {"decides", dispute.decides},
                     {"crops", crops},
                     {"answers", each(dispute.answers)},
                     {"withdraw", of(dispute.withdraw)},
                     {"annotate", of(dispute.annotate)}});
  }

  // The phone keeps a picture until its edition changes.
  [[nodiscard]] Json picture(const std::string& name, std::uint64_t edition, const Message& title) const {
    return objectOf({{"url", fmt::format("picture/{}?{}", name, edition)}, {"title", of(title)}});
  }

  // What the players added may be withdrawn, and its name given to another.
  [[nodiscard]] std::uint64_t editionOf(const RoomView& room, const complices::Matter& matter) const {
    return complices::isAddedEvent(matter.id) ? versionOf(Part::kRoom) : room.laid.number;
  }

  [[nodiscard]] std::uint64_t versionOf(Part part) const {
    return shown_.part_versions[static_cast<size_t>(part)];
  }

  [[nodiscard]] Json sound() const {
    int phase = 0;
    complices::Beat before;
    char dot = 0;
    std::istringstream text(viewer_.beat);
    if (!shown_.view.play ||
        !(text >> phase >> dot >> before.seconds_left >> dot >> before.loot >> dot >> before.chances))
      return {};
    before.phase = static_cast<complices::Phase>(phase);
    const std::optional<complices::Cue> cue = cueBetween(before, beatOf(*shown_.view.play, viewer_.now));
    if (!cue) return {};
    return objectOf({{"url", fmt::format("sound?cue={}", static_cast<int>(*cue))},
                     {"rate", complices::kSamplesPerSecond}});
  }

  [[nodiscard]] Json of(const RoomView& room, complices::Sheet sheet) const {
    const Case& source = *room.laid.source;
    const BoardMap& map = sheetOf(source, sheet).map;
    const Group laying = cloudBoxOn(room, sheet);
    Json card;
    if (const auto& box = source.current.verdict.cloud_box; box && box->place.sheet == sheet) {
      const SizeMm size = source.current.rulings.choices.card_size;
      card = objectOf({{"x", box->place.center.x},
                       {"y", box->place.center.y},
                       {"degrees", box->place.angle_degrees},
                       {"width", size.width},
                       {"height", size.height},
                       {"lay", of(layingCloudBox(room, {}))}});
    }
    return objectOf(
        {{"picture", picture(fmt::format("sheet/{}", static_cast<int>(sheet)), versionOf(Part::kRoom),
                             sheetTitle(map.name))},
         {"blank", picture(fmt::format("clean/{}", static_cast<int>(sheet)), room.laid.number, {})},
         {"replay", fmt::format("replay?sheet={}", static_cast<int>(sheet))},
         {"prefix", sheet == complices::Sheet::kRoom ? "" : "asteroid:"},
         {"width", map.size.width},
         {"height", map.size.height},
         {"cloudBox", card},
         {"laying", laying.id.empty() ? Json() : of(laying)}});
  }

  [[nodiscard]] Json of(const RoomView& room) const {
    const Case& source = *room.laid.source;
    Json sheets = Json::array({of(room, complices::Sheet::kRoom)});
    if (source.asteroid) sheets.push_back(of(room, complices::Sheet::kAsteroid));
    Json tally = Json::array();
    for (const complices::TallyLine& line : source.current.verdict.tally)
      tally.push_back(objectOf({{"text", of(line.text)}, {"points", pointsText(line)}}));
    Json disputes = Json::array();
    for (size_t i = 0; i < room.disputes.size(); ++i) {
      Json crops = Json::array();
      const std::array titles = cropTitles(room.matters[i].question);
      for (size_t layer = 0; layer < titles.size() && !room.matters[i].places.empty(); ++layer)
        crops.push_back(
            picture(cropName(room.matters[i], layer), editionOf(room, room.matters[i]), titles.at(layer)));
      disputes.push_back(of(room.disputes[i], crops));
      const complices::Sheet sheet = room.matters[i].sheet;
      for (const PointMm place : room.matters[i].places)
        disputes.back()["spots"].push_back(spot(sheet, place));
      if (const CaseFrame* frame = frameOf(sheetOf(source, sheet), room.matters[i]))
        disputes.back()["frame"] = picture(cropName(room.matters[i], kFrameLayer), room.laid.number,
                                           titleOf(*frame, observationOf(source.current, sheet)));
    }
    Json legend = Json::array();
    std::set<Mark> marks = marksOn(scoredSheetOf(source, complices::Sheet::kRoom));
    if (source.asteroid) marks.merge(marksOn(scoredSheetOf(source, complices::Sheet::kAsteroid)));
    for (const Mark mark : marks)
      legend.push_back(picture(fmt::format("sign/{}", static_cast<int>(mark)), 0, meaningOf(mark)));
    return objectOf({{"number", std::to_string(room.laid.number)},
                     {"name", of(sheetTitle(source.room.map.name))},
                     {"fileName", slugOf(source.room.map.id)},
                     {"total", source.current.verdict.total.counted},
                     {"sure", room.standing.tone == Tone::kGood},
                     {"standing", of(room.standing.words)},
                     {"notes", each(room.standing.notes)},
                     {"sheets", sheets},
                     {"legend", legend},
                     {"tally", tally},
                     {"questions", each(room.questions)},
                     {"books", of(room.books)},
                     {"cards", each(room.cards)},
                     {"cardsFixed", room.cards_fixed},
                     {"filmed", isFilmed(source.current.observation)},
                     {"disputes", disputes},
                     {"firstOverlap", room.first_overlap},
                     {"tour", of(room.tour)},
                     {"lacksAsteroid", room.lacks_asteroid}});
  }

  [[nodiscard]] Json of(const PlayView& play) const {
    Json clock;
    if (play.clock) {
      clock = objectOf(
          {{"caption", of(play.clock)},
           {"leftMs", isTimed(play.heist) ? Json(timeLeft(play.heist, viewer_.now).count()) : Json()},
           {"paused", play.heist.paused_at.has_value()}});
    }
    const complices::Track& track = trackOf(play.game.setup);
    return objectOf(
        {{"heading", of(play.heading)},
         {"hideout", objectOf({{"spaces", track.spaces},
                               {"redCoins", track.red_coins},
                               {"stars", track.stars},
                               {"ticked", tickedOf(play.game)}})},
         {"wantsPhoto", play.wants_photo},
         {"watched", play.watched},
         {"begin",
          play.heist.phase == complices::Phase::kReady && play.watched ? of(play.footer.front()) : Json()},
         {"handCount", of(play.hand_count)},
         {"clock", clock},
         {"chance", of(play.chance)},
         {"rooms", each(play.rooms)},
         {"cards", each(play.cards)},
         {"panel", each(play.panel)},
         {"footer", each(play.footer)}});
  }

  [[nodiscard]] Json of(const BoardView& board) const {
    Json disputes = Json::array();
    for (const Dispute& dispute : board.disputes) {
      Json crops = Json::array();
      if (findFeature(board.seen->map, dispute.name) != nullptr)
        crops.push_back(picture("place/" + dispute.name, board.number, message("crop.photo", "The photo")));
      disputes.push_back(of(dispute, crops));
    }
    return objectOf({{"picture", picture("board", shown_.version, titleOf(board.report))},
                     {"findings", each(board.findings)},
                     {"disputes", disputes},
                     {"settings", each(board.settings)},
                     {"footer", each(board.footer)}});
  }

  [[nodiscard]] Json of(const Field& field) const {
    return objectOf({{"id", field.id},
                     {"title", of(field.title)},
                     {"value", field.value},
                     {"options", each(field.options)},
                     {"isCount", field.is_count}});
  }

  [[nodiscard]] Json of(const Form& form) const {
    return objectOf({{"group", of(form.group)}, {"fields", each(form.fields)}});
  }

  [[nodiscard]] Json of(const BoxView& box) const {
    return objectOf(
        {{"heading", of(box.heading)},
         {"picture", box.has_picture ? picture("blank", versionOf(Part::kSheet), box.heading) : Json()},
         {"ask", of(box.ask)},
         {"tap", of(box.tap)},
         {"naming", of(box.naming)},
         {"form", box.form ? of(Form{*box.form, box.fields}) : Json()},
         {"panel", each(box.panel)},
         {"checklist", of(box.checklist)}});
  }

  const TableSnapshot& shown_;
  const Viewer& viewer_;
};

Action readAction(const JsonValue& root) {
  const auto text = [&](const char* key) { return root.find(key) ? root.at(key).text() : ""; };
  const auto verb = std::ranges::find(kVerbNames, root.at("do").text());
  if (verb == kVerbNames.end()) throw JsonFault({});
  Action action{static_cast<Verb>(verb - kVerbNames.begin()), text("name"), text("value"), text("note")};
  const std::string about = text("about");
  std::from_chars(about.data(), about.data() + about.size(), action.about);
  return action;
}

}  // namespace

std::string beatText(const TableSnapshot& shown, complices::Moment now) {
  if (!shown.view.play) return {};
  const complices::Beat beat = beatOf(*shown.view.play, now);
  return fmt::format("{}.{}.{}.{}", static_cast<int>(beat.phase),
                     isTimed(shown.view.play->heist) ? beat.seconds_left : 0, beat.loot, beat.chances);
}

std::string viewJson(const TableSnapshot& shown, const Viewer& viewer) {
  return dumped(Writer(shown, viewer).whole());
}

std::string tappedJson(const TableSnapshot& shown, const Tap& tap, const Translator& translator) {
  const Viewer viewer{.translator = translator};
  return dumped(Writer(shown, viewer).tapped(tap));
}

std::string replayJson(const Replay& replay, const Translator& translator) {
  Json points = Json::array();
  for (const Replay::Point& point : replay.points)
    points.push_back(objectOf(
        {{"seconds", point.seconds},
         {"step", fmt::format("{}{:.1f} {:.1f}", point.begins_stroke ? 'M' : 'L', point.at.x, point.at.y)}}));
  Json counts = Json::array();
  for (const Replay::Count& count : replay.counts)
    counts.push_back(objectOf({{"seconds", count.seconds}, {"words", textOf(count.words, translator)}}));
  return dumped(objectOf({{"points", points}, {"counts", counts}}));
}

std::string outcomeJson(const Result<void>& outcome, const Translator& translator) {
  if (outcome) return dumped(objectOf({{"status", "shown"}}));
  return dumped(objectOf({{"status", "refused"},
                          {"reason", reasonOf(outcome.error())},
                          {"message", textOf(outcome.error(), translator)}}));
}

Result<Action> actionFrom(std::string_view json) {
  Result<Action> action = readJson(json, "action", readAction);
  return action ? action : unknownAction();
}

}  // namespace sleuth::phone
