#include "web/view.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "referee/report/tally_text.h"
#include "scoring/complices/kinds.h"
#include "scoring/maquis/town.h"

namespace sleuth::phone {
namespace {

using complices::FoulChoice;
using complices::Matter;
using complices::Sheet;
using complices::Verdict;
using Json = nlohmann::json;

// A name in a map's file need not be UTF-8.
std::string dumped(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json objectOf(std::initializer_list<std::pair<const char*, Json>> fields) {
  Json object = Json::object();
  for (const auto& [key, value] : fields) object[key] = value;
  return object;
}

Json actionOf(std::string_view verb, std::uint64_t seen, std::string_view name = {}, const Json& value = {}) {
  return objectOf({{"do", verb}, {"seen", seen}, {"name", name}, {"value", value}});
}

// Changes when the photos do and not with a ruling, so that the phone keeps the crops that it has.
size_t evidenceNumber(const SessionState& room) {
  size_t number = room.case_number;
  for (const CasePhoto& photo : room.current->room.photos) number = 31 * number + photo.picture->size();
  if (room.current->asteroid) {
    for (const CasePhoto& photo : room.current->asteroid->photos)
      number = 31 * number + photo.picture->size();
  }
  return number;
}

class Viewer {
 public:
  Viewer(const TableState& state, const Translator& translator) : state_(state), translator_(translator) {}

  [[nodiscard]] Json whole(size_t max_photo_bytes) const {
    const Situation& situation = state_.situation;
    return objectOf({{"version", state_.version()},
                     {"maxPhotoBytes", max_photo_bytes},
                     {"prompt", situation.prompt ? say(*situation.prompt) : ""},
                     {"held", situation.held},
                     {"room", state_.room.current ? room(*state_.room.current) : Json()},
                     {"board", state_.board ? board(state_.board->report) : Json()},
                     {"blank", state_.blank ? blank(*state_.blank) : Json()}});
  }

 private:
  [[nodiscard]] std::string say(const Message& words) const { return textOf(words, translator_); }

  [[nodiscard]] Json sayEach(const std::vector<Message>& lines) const {
    Json texts = Json::array();
    for (const Message& line : lines) texts.push_back(say(line));
    return texts;
  }

  [[nodiscard]] Json option(const Message& title, bool on, const Json& action) const {
    return objectOf({{"title", say(title)}, {"on", on}, {"action", action}});
  }

  [[nodiscard]] Json group(const Message& title, const Json& options) const {
    return objectOf({{"title", say(title)}, {"options", options}});
  }

  [[nodiscard]] Json picture(const std::string& name, const Message& title) const {
    return objectOf({{"url", "picture/" + name}, {"title", say(title)}});
  }

  [[nodiscard]] Json onRoom(std::string_view verb, std::string_view name = {}, const Json& value = {}) const {
    return actionOf(verb, state_.room.revision, name, value);
  }

  [[nodiscard]] Json room(const Case& source) const {
    const Verdict& verdict = source.current.verdict;
    Json sheets = Json::array();
    Json tally = Json::array();
    Json matters = Json::array();
    Json legend = Json::array();
    std::vector<Message> notes = notesOnTotal(verdict);
    for (const Sheet sheet : {Sheet::kRoom, Sheet::kAsteroid}) {
      if (sheet == Sheet::kAsteroid && !source.asteroid) break;
      sheets.push_back(picture(fmt::format("sheet/{}?{}", static_cast<int>(sheet), state_.room.revision),
                               asArgument(sheetOf(source, sheet).map.name)));
      std::ranges::copy(notesOnHidden(observationOf(source.current, sheet), verdict, sheet),
                        std::back_inserter(notes));
    }
    for (const complices::TallyLine& line : verdict.tally)
      tally.push_back(objectOf({{"text", say(line.text)}, {"points", pointsText(line)}}));
    for (const Matter& each : mattersOf(verdict)) matters.push_back(matter(each));
    for (size_t i = 0; i < kLegend.size(); ++i)
      legend.push_back(picture(fmt::format("sign/{}", i), meaningOf(kLegend.at(i))));
    const std::optional<Message>& accept = state_.situation.accept;
    return objectOf(
        {{"number", state_.room.case_number},
         {"name", source.room.map.name},
         {"total", verdict.total.counted},
         {"sure", !verdict.provisional && verdict.total.lowest == verdict.total.highest},
         {"standing", say(standingOf(verdict))},
         {"sheets", sheets},
         {"legend", legend},
         {"tally", tally},
         {"notes", sayEach(notes)},
         {"fouls", fouls(source)},
         {"cards", cards(source)},
         {"cardsFixed", state_.situation.cards_fixed},
         {"matters", matters},
         {"lacksAsteroid", complices::leadsToAsteroid(source.room.map) && !source.asteroid},
         {"unsaved", state_.has_desktop && state_.room.unsaved},
         {"undo", state_.room.can_undo ? onRoom("undo") : Json()},
         {"redo", state_.room.can_redo ? onRoom("redo") : Json()},
         {"accept", accept && !verdict.provisional ? option(*accept, false, onRoom("accept")) : Json()}});
  }

  static Message standingOf(const Verdict& verdict) {
    if (verdict.provisional) return message("standing.foul", "Not final: there is a foul");
    if (verdict.total.lowest != verdict.total.highest)
      return message("standing.range", "Not sure: from {0} to {1}", verdict.total.lowest,
                     verdict.total.highest);
    return verdict.close_calls.empty() ? message("standing.settled", "No close calls")
                                       : message("standing.safe", "No close call can change it");
  }

  [[nodiscard]] Json matter(const Matter& source) const {
    const std::optional<complices::Ruling>& ruling = source.finding.ruling;
    Json options = Json::array();
    for (const bool answer : {true, false}) {
      options.push_back(option(answerText(source, answer), ruling && ruling->answer == answer,
                               onRoom("rule", source.name, answer)));
    }
    Json crops = Json::array();
    for (size_t layer = 0; layer < cropTitles().size() && !source.places.empty(); ++layer) {
      crops.push_back(
          picture(fmt::format("crop/{}/{}?{}", layer, hexOf(source.name), evidenceNumber(state_.room)),
                  cropTitles().at(layer)));
    }
    return objectOf({{"name", source.name},
                     {"asks", say(source.asks)},
                     {"standing", say(standingText(source))},
                     {"closeCall", source.close_call},
                     {"decides", source.close_call && source.changes_total},
                     {"note", ruling ? ruling->note : ""},
                     {"crops", crops},
                     {"options", options},
                     {"withdraw", ruling ? onRoom("withdraw", source.name) : Json()}});
  }

  [[nodiscard]] Json cards(const Case& source) const {
    const complices::Cards& held = source.current.cards;
    const auto toggle = [&](const Message& title, std::string_view name, bool on) {
      return option(title, on, onRoom("card", name, !on));
    };
    Json police = Json::array();
    Json treasures = Json::array();
    for (const auto card : complices::kPoliceCards)
      police.push_back(toggle(titleOf(card), nameOf(card), held.police == card));
    police.push_back(toggle(message("score.late", "Out of time"), "late", held.late));
    for (const auto card : complices::kTreasureCards)
      treasures.push_back(toggle(titleOf(card), nameOf(card), held.treasures.contains(card)));
    if (complices::hasKind(source.room.map, "slot_machine"))
      treasures.push_back(
          toggle(message("score.rolled", "The last roll paid a coin"), "rolled", held.rolled_coins != 0));
    return Json::array({group(message("score.police", "Police card, and the hourglass"), police),
                        group(message("score.treasures", "Treasure cards that you hold"), treasures)});
  }

  [[nodiscard]] Json fouls(const Case& source) const {
    const Verdict& verdict = source.current.verdict;
    const complices::Choices& choices = source.current.rulings.choices;
    Json groups = Json::array();
    const bool has_foul = std::ranges::any_of(verdict.events, [](const complices::JudgedEvent& event) {
      return !isOverlap(event.kind) && event.counts && !event.excused_by;
    });
    if (!has_foul && !verdict.provisional && verdict.stops.empty()) return groups;
    Json prices = Json::array();
    for (const auto& [price, title] :
         {std::pair(FoulChoice::kForgive, message("foul.forgive", "Forgive it")),
          std::pair(FoulChoice::kStop, message("foul.stop", "Stop the path there")),
          std::pair(FoulChoice::kScoreNothing, message("foul.nothing", "Score nothing"))})
      prices.push_back(option(title, choices.fouls == price, onRoom("fouls", nameOf(price))));
    groups.push_back(group(message("foul.ask", "A foul! What does it cost?"), prices));

    const auto ask_start = [&](Sheet sheet, const Message& question, const std::string& chosen) {
      const BoardMap& map = sheetOf(source, sheet).map;
      Json starts = Json::array();
      for (const Feature& feature : map.features) {
        if (feature.kind != complices::endKindOf(map)) continue;
        starts.push_back(option(message("foul.start", "At {0}", feature.id), chosen == feature.id,
                                onRoom(sheet == Sheet::kRoom ? "start" : "asteroid_start", feature.id)));
      }
      groups.push_back(group(question, starts));
    };
    if (std::ranges::any_of(verdict.stops, [](const auto& stop) { return !stop.foul_id.empty(); }))
      ask_start(Sheet::kRoom, message("foul.ask_start", "Where did the path begin?"), choices.started_at);
    if (std::ranges::any_of(verdict.stops, [](const auto& stop) { return !stop.asteroid_foul_id.empty(); })) {
      ask_start(Sheet::kAsteroid, message("foul.ask_start.asteroid", "Where did it begin on the Asteroid?"),
                choices.asteroid_started_at);
    }
    return groups;
  }

  // A location, or with no place the day.
  [[nodiscard]] Json boardMatter(const maquis::BoardReading& reading,
                                 std::optional<maquis::Place> place) const {
    const std::uint64_t seen = state_.board_revision;
    const std::string_view name = place ? idOf(*place) : "day";
    const bool ruled = place ? reading.rulings.pawns.contains(*place) : reading.rulings.day.has_value();
    const auto title_of = [](maquis::Pawn pawn) {
      return pawn == maquis::Pawn::kNone ? message("maquis.read.empty", "empty") : nameOf(pawn);
    };
    Json options = Json::array();
    Json crops = Json::array();
    Message standing;
    if (place) {
      const maquis::Pawn there = reading.position.pawns[*place];
      for (size_t i = 0; i < kPawnNames.size(); ++i) {
        const auto pawn = static_cast<maquis::Pawn>(i);
        options.push_back(
            option(title_of(pawn), ruled && pawn == there, actionOf("pawn", seen, name, kPawnNames.at(i))));
      }
      crops.push_back(picture(fmt::format("place/{}?{}", name, seen), cropTitles().front()));
      standing = message("phone.board.standing", "{0}: {1}", nameOf(*place), title_of(there));
    } else {
      for (int day = 0; day <= maquis::town().last_day_space; ++day)
        options.push_back(
            option(asArgument(day), reading.rulings.day == day, actionOf("day", seen, name, day)));
      standing = reading.day ? message("maquis.mark.day", "Day {0}", *reading.day)
                             : message("phone.board.no_day", "No day was read");
    }
    const auto call = std::ranges::find(reading.close_calls, place, &maquis::BoardCloseCall::place);
    const bool close_call = call != reading.close_calls.end();
    const Message asks = place ? message("phone.board.ask_pawn", "{0}: who stands there?", nameOf(*place))
                               : message("phone.board.ask_day", "Which day is it?");
    return objectOf({{"name", name},
                     {"asks", say(asks)},
                     {"standing", say(close_call ? call->why : standing)},
                     {"closeCall", close_call},
                     {"crops", crops},
                     {"options", options},
                     {"withdraw", ruled ? actionOf(place ? "pawn" : "day", seen, name) : Json()}});
  }

  [[nodiscard]] Json board(const maquis::BoardReport& report) const {
    Json sections = Json::array();
    for (const maquis::ReportSection& section : sectionsOf(report))
      sections.push_back(objectOf({{"title", say(section.heading)}, {"lines", sayEach(section.lines)}}));
    Json matters = Json::array({boardMatter(report.reading, std::nullopt)});
    for (const maquis::Place place : maquis::kPlaces) {
      if (!isMissionCard(place) && place != maquis::Place::kSafeHouse)
        matters.push_back(boardMatter(report.reading, place));
    }
    return objectOf({{"picture", picture(fmt::format("board?{}", state_.board_revision), titleOf(report))},
                     {"sections", sections},
                     {"matters", matters}});
  }

  [[nodiscard]] Json blank(const NewRoom& source) const {
    const auto count = [&](std::string_view kind) {
      return std::ranges::count(source.map.features, kind, &Feature::kind);
    };
    namespace kinds = complices::kinds;
    const std::vector found{
        message("phone.blank.size", "{0} x {1} mm", std::lround(source.map.size.width),
                std::lround(source.map.size.height)),
        message("phone.blank.counts", "Coins: {0}. Lasers: {1}. Walls and objects: {2}. Footprints: {3}.",
                count(kinds::kCoin), count(kinds::kLaser), count(kinds::kWall), count(kinds::kFootprints))};
    const Json footprints =
        objectOf({{"picture", picture(fmt::format("footprints?{}", state_.blank_revision),
                                      message("phone.blank.footprints", "Tap the two Footprints"))},
                  {"action", actionOf("footprints", state_.blank_revision)}});
    return objectOf(
        {{"picture", picture(fmt::format("blank?{}", state_.blank_revision), asArgument(source.map.name))},
         {"found", sayEach(found)},
         {"problems", sayEach(problemsOf(source))},
         {"footprints", source.asks_footprints && !source.kept ? footprints : Json()},
         {"keep", source.kept ? Json() : actionOf("keep", state_.blank_revision)}});
  }

  const TableState& state_;
  const Translator& translator_;
};

}  // namespace

std::string viewJson(const TableState& state, size_t max_photo_bytes, const Translator& translator) {
  return dumped(Viewer(state, translator).whole(max_photo_bytes));
}

std::string outcomeJson(const Result<Fate>& fate, const Translator& translator) {
  if (fate) {
    const char* status = *fate == Fate::kHandedOn ? "handed_on" : "shown";
    return dumped(objectOf({{"status", *fate == Fate::kRepeated ? "repeated" : status}}));
  }
  return dumped(objectOf({{"status", "refused"},
                          {"reason", reasonOf(fate.error())},
                          {"message", textOf(fate.error(), translator)}}));
}

std::string hexOf(std::string_view text) {
  std::string hex;
  for (const unsigned char byte : text) hex += fmt::format("{:02x}", byte);
  return hex;
}

}  // namespace sleuth::phone
