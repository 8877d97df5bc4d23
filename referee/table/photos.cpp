#include "referee/table/photos.h"

#include "referee/case/case_actions.h"
#include "referee/play/room_case.h"
#include "referee/table/books.h"
#include "referee/table/box.h"
#include "referee/table/parts.h"
#include "scoring/complices/kinds.h"

namespace sleuth::table {
namespace {

using complices::Phase;

class Look {
 public:
  Look(const TableState& table, const Delivery& delivery, const Referee& referee, const Host& host)
      : table_(table), delivery_(delivery), referee_(referee), host_(host), room_(table.room()) {}

  Result<Landing> atRoom() {
    Terms terms = isForGame() ? termsOf(room_.game->state(), room_.heist.late) : table_.desk.house;
    terms.marker = table_.desk.house.marker;
    if (!isForGame() && terms.choices.card_size == complices::kDefaultCardSize)
      terms.choices.card_size = table_.desk.owned->box.card_size;
    Result<Case> scored = openCase(*host_.codec, referee_, {delivery_.exhibit}, terms);
    if (!scored) return failure(scored.error());
    if (scored->current.verdict.asteroid_alone) {
      if (isForGame() && room_.cases[*playedRoomOf(room_)].source) room_.shown = *playedRoomOf(room_);
      if (shown() && complices::leadsToAsteroid(shown()->room.map)) return atAsteroid();
      if (isForGame())
        return failure("unknown_sheet.room_first", "This is an Asteroid. Show me its Room first.");
    }
    for (size_t place = 0; place < room_.cases.size(); ++place) {
      const std::shared_ptr<const Case>& earlier = room_.cases[place].source;
      const bool in_reach =
          place == kAlone ? !isForGame() : isBooked(room_, place) || place == playedRoomOf(room_);
      if (!earlier || !in_reach || !showSamePath(*earlier, *scored)) continue;
      room_.shown = place;
      return laid(retaken(*earlier, *scored),
                  message("table.retaken", "This is the same path, so its cards and rulings stay."));
    }
    if (const std::optional<Pile>& pile = table_.desk.pile;
        pile && pile->left.contains(scored->room.map.id)) {
      const Case& left = *pile->left.at(scored->room.map.id);
      if (showSamePath(left, *scored)) scored = retaken(left, *scored);
    }
    room_.shown = kAlone;
    if (scored && isForGame()) {
      if (const Result<void> fits = checkFits(room_, *scored); !fits) return failure(fits.error());
      layInGame(room_, {});
      // The path ends at the whistle, so it has shown whether they were out by then.
      if (const complices::Finding& exited = scored->current.verdict.exited;
          room_.heist.phase == Phase::kTimeUp && !delivery_.exhibit.films.empty())
        room_.heist = {.phase = Phase::kCounting, .late = !exited.answer && !exited.doubt};
    }
    return laid(std::move(scored), {});
  }

  Result<Landing> atSameRoom() {
    if (!shown()) return atRoom();
    return laid(addPhoto(*host_.codec, *shown(), delivery_.exhibit),
                message("route.photo_added", "Measured again, from all the photos together."));
  }

  Result<Landing> atAsteroid() {
    if (!shown()) return atRoom();
    return laid(addAsteroid(*host_.codec, *shown(), referee_, delivery_.exhibit),
                message("route.asteroid_added", "The Asteroid is counted with its Room."));
  }

  [[nodiscard]] Result<Landing> atBoard() const {
    constexpr int kQuality = 92;
    const Result<maquis::BoardReport> report = maquis::readBoardPhoto(referee_, delivery_.exhibit.photo);
    if (!report) return failure(report.error());
    // What a photo cannot show is still so in the next one.
    BoardState board = table_.board();
    if (!board.seen || !isRetake(board, *report)) board.rulings = {};
    const maquis::BoardPhoto& photo = report->photo;
    board.seen = std::make_shared<const SeenBoard>(
        SeenBoard{photo.map, jpegOf(photo.flat, kQuality), photo.observation});
    board.number = host_.fresh_number;
    return Landing{board, {.focus = Focus::kBoard}};
  }

  [[nodiscard]] Result<Landing> atBlank() const {
    const SheetState& before = table_.sheet();
    const bool goes_on = before.photo && before.photo == delivery_.file;
    SheetState sheet{.stage = SheetStage::kCorners,
                     .number = host_.fresh_number,
                     .of_board = before.of_board && before.stage != SheetStage::kMap,
                     .played = before.played,
                     .photo = goes_on ? before.photo : wholePictureOf(*host_.codec, delivery_.exhibit)};
    if (goes_on) {
      sheet.known_name = before.known_name;
      sheet.known_file = before.known_file;
    } else if (const Result<Sighting> known = referee_.locate(delivery_.exhibit.photo)) {
      // Two maps of one sheet cannot be told apart in a photo, so none is made unasked.
      sheet.known_name = known->known->map.name;
      sheet.known_file = known->known->file;
    }
    if (!delivery_.framing) return Landing{sheet, {.focus = Focus::kSheet}};
    const Photo& photo = delivery_.exhibit.photo;
    const Result<Draft> draft =
        sheet.of_board ? draftBoard(photo, *delivery_.framing) : draftRoom(photo, *delivery_.framing);
    if (!draft) return failure(draft.error());
    sheet.stage = SheetStage::kMap;
    sheet.map = draft->map;
    sheet.map.id = sheet.map.image = "draft";
    sheet.map.name = unusedName(sheet.of_board);
    sheet.blank = jpegOf(draft->blank, kBlankQuality);
    sheet.warnings = draft->warnings;
    if (draft->fault) sheet.warnings.insert(sheet.warnings.begin(), *draft->fault);
    return Landing{sheet, {.focus = Focus::kSheet}};
  }

 private:
  [[nodiscard]] std::shared_ptr<const Case> shown() const { return room_.cases[room_.shown].source; }

  [[nodiscard]] bool isForGame() const {
    return playedRoomOf(room_) && room_.game->state().stage == complices::Stage::kPlay &&
           (delivery_.subject == Subject::kGameRoom || table_.room().heist.phase != Phase::kReady);
  }

  Result<Landing> laid(Result<Case> source, std::optional<Message> news) {
    if (!source) return failure(source.error());
    if (!shown() || !isSameWork(*shown(), *source))
      room_.cases[room_.shown] = {std::make_shared<const Case>(std::move(*source)), host_.fresh_number};
    return balanced(table_.room(), room_, host_).map([&](RoomState state) {
      return Landing{
          std::move(state),
          {.focus = isOfRoom(delivery_.subject) ? Focus::kScore : Focus::kStay, .news = std::move(news)}};
    });
  }

  [[nodiscard]] PictureBytes jpegOf(const cv::Mat3b& pixels, int quality) const {
    return std::make_shared<const std::string>(host_.codec->jpeg(pixels, quality));
  }

  // Nothing has moved, as far as both photos are sure and nobody has said otherwise.
  static bool isRetake(const BoardState& before, const maquis::BoardReport& now) {
    const Result<maquis::BoardReport> old = reportOf(before, {});
    if (!old || old->photo.map.id != now.photo.map.id) return false;
    const auto in_doubt = [&](std::optional<maquis::Place> place) {
      return std::ranges::count(old->reading.close_calls, place, &maquis::BoardCloseCall::place) > 0 ||
             std::ranges::count(now.reading.close_calls, place, &maquis::BoardCloseCall::place) > 0;
    };
    return (before.rulings.day || in_doubt({}) || old->reading.day == now.reading.day) &&
           std::ranges::all_of(maquis::kPlaces, [&](maquis::Place place) {
             return isMissionCard(place) || before.rulings.pawns.contains(place) || in_doubt(place) ||
                    old->reading.position.pawns[place] == now.reading.position.pawns[place];
           });
  }

  [[nodiscard]] std::string unusedName(bool of_board) const {
    for (int number = 1;; ++number) {
      std::string name = textOf(of_board ? message("editor.board_name", "My Maquis board {0}", number)
                                         : message("editor.room_name", "My Room {0}", number),
                                table_.desk.language);
      if (!referee_.knowsAny([&](const BoardMap& map) { return map.name == name; })) return name;
    }
  }

  const TableState& table_;
  const Delivery& delivery_;
  const Referee& referee_;
  const Host& host_;
  RoomState room_;
};

}  // namespace

Subject subjectOf(const TableState& table, Subject said) {
  return isOfRoom(said) ? table.desk.awaited.value_or(said) : said;
}

WantedMaps wantedFor(const TableState& table, Subject subject) {
  const std::shared_ptr<const Case> shown = table.room().cases[table.room().shown].source;
  if (subject == Subject::kAsteroid) return complices::isAsteroid;
  if (subject == Subject::kBoard) return [](const BoardMap& map) { return map.game == "maquis"; };
  if (subject != Subject::kSameRoom || !shown) return {};
  return [shown](const BoardMap& map) {
    return map.id == shown->room.map.id || (shown->asteroid && map.id == shown->asteroid->map.id);
  };
}

Sought watchedFor(Subject subject) {
  if (isOfRoom(subject)) return Sought::kPlayedRoom;
  return subject >= Subject::kBlank ? Sought::kBlankSheet : Sought::kAnySheet;
}

Result<void> checkNotHeld(const TableState& table) {
  if (!isTimed(table.room().heist)) return {};
  return failure("held", "No photo is taken while the timer runs. Finish the Room first.");
}

Result<int> decode(Delivery& delivery, const Codec& codec) {
  if (!delivery.file) return 1;
  return codec.pageCount(*delivery.file).and_then([&](int count) {
    const auto decoding = delivery.subject < Subject::kBoard ? &Codec::decodeLazily : &Codec::decode;
    return (codec.*decoding)(*delivery.file, delivery.page).map([&](Photo photo) {
      delivery.exhibit = {.photo = std::move(photo),
                          .picture = count == 1 ? delivery.file : nullptr,
                          .picked_room = delivery.exhibit.picked_room};
      return count;
    });
  });
}

Result<Landing> look(const TableState& table, const Delivery& delivery, const Referee& referee,
                     const Host& host) {
  if (const Result<void> open = checkNotHeld(table); !open) return failure(open.error());
  Look looking(table, delivery, referee, host);
  switch (delivery.subject) {
    case Subject::kSameRoom:
      return looking.atSameRoom();
    case Subject::kAsteroid:
      return looking.atAsteroid();
    case Subject::kBoard:
      return looking.atBoard();
    case Subject::kBlank:
      return looking.atBlank();
    case Subject::kBoxSheet:
      return lookAtBox(table, delivery, referee, host);
    default:
      return looking.atRoom();
  }
}

}  // namespace sleuth::table
