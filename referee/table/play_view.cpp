#include "boardmap/names.h"
#include "referee/table/books.h"
#include "referee/table/parts.h"
#include "referee/table/view.h"
#include "scoring/complices/game/prompt.h"
#include "scoring/complices/game/standing.h"
#include "scoring/complices/relics.h"

// What a game of Complices shows at each step.
namespace sleuth::table {
namespace {

using namespace complices;
using Kind = Choice::Kind;

class Panel {
 public:
  explicit Panel(const RoomState& state, std::optional<Watch> watch = {})
      : state_(state), watch_(std::move(watch)), game_(state.game->state()), played_(playedRoomOf(state)) {}

  [[nodiscard]] PlayView whole() const {
    const Message level = titleOf(Challenge{game_.setup.level, game_.setup.daring});
    PlayView view{.game = game_,
                  .file = state_.game_file,
                  .heist = state_.heist,
                  .heading = game_.stage == Stage::kOver
                                 ? level
                                 : message("play.heading", "{0}: Room {1} of 4", level, game_.rooms.size())};
    for (size_t index = 0; index < kRoomsPerLevel; ++index) view.rooms.push_back(room(index));
    view.chance = lyingChance();
    view.watched = isWatched();
    view.calls = isWatched() && watch_->call;
    if (game_.stage != Stage::kOver) view.cards = cards();
    const Phase phase = state_.heist.phase;
    if (game_.stage == Stage::kOver)
      addEnding(view);
    else if (game_.stage != Stage::kPlay)
      view.panel = {loot(), question()};
    else if (phase == Phase::kReady)
      addReady(view);
    else if (isWatched() && phase >= Phase::kTimeUp)
      view.panel = {watching(message("watch.hands_off", "Take your hands away, and the score will come."))};
    else if (phase == Phase::kCounting)
      addCounting(view);
    else if (asksTime(state_.heist))
      view.panel = {timeQuestion()};
    else
      addHeist(view);
    if (game_.stage == Stage::kPlay && phase != Phase::kReady && phase != Phase::kCounting)
      view.clock = clockCaption();
    if (game_.stage == Stage::kRecount || (game_.stage == Stage::kPlay && phase == Phase::kCounting))
      view.hand_count = handCountForm(game_, state_.heist.late, turnNumberOf(state_));
    if (!isTimed(state_.heist))
      view.footer.push_back(choice("new_game", message("play.new_game", "New game"), Verb::kPutAway));
    return view;
  }

  [[nodiscard]] Group books() const {
    const std::shared_ptr<const Case>& source = state_.cases[state_.shown].source;
    const size_t number = state_.shown + 1;
    if (state_.shown == kAlone) {
      if (!played_ || game_.stage != Stage::kPlay || isTimed(state_.heist) || !checkFits(state_, *source))
        return {};
      return {
          .id = "books",
          .choices = {choice("join", message("table.join", "Count it as Room {0} of the game", *played_ + 1),
                             Verb::kJoin)}};
    }
    if (source->current.verdict.provisional)
      return {.id = "books",
              .lines = {message("table.books_wait", "The books wait until the foul is decided.")}};
    if (game_.stage != Stage::kPlay && game_.stage != Stage::kOver) return question();
    if (state_.shown == played_)
      return asksTime(state_.heist) ? timeQuestion() : Group{.id = "books", .choices = {tick()}};
    const std::optional<RoomResult>& result = game_.rooms[state_.shown].result;
    if (!result) return {};
    return {.id = "books",
            .lines = {message("table.booked", "In the books as Room {0}: {1}.", number, describe(*result))}};
  }

 private:
  [[nodiscard]] Action action(Verb verb, std::string name = {}, std::string value = {}) const {
    return {.verb = verb, .name = std::move(name), .value = std::move(value), .about = turnNumberOf(state_)};
  }
  [[nodiscard]] Choice choice(const char* id, const Message& title, Verb verb,
                              Kind kind = Kind::kButton) const {
    return {id, title, action(verb), kind};
  }
  [[nodiscard]] Choice late(const char* id, const Message& title, bool late, Kind kind) const {
    return {id, title, action(Verb::kLate, {}, switched(late)), kind};
  }
  [[nodiscard]] Choice tick() const {
    return choice("tick", message("play.tick", "Tick the Hideout"), Verb::kTick, Kind::kMain);
  }

  [[nodiscard]] bool isWatched() const { return watch_ && watch_->on; }

  [[nodiscard]] Group watching(const Message& when_in_view) const {
    return {"watch",
            watch_->in_view ? watch_->call.value_or(when_in_view)
                            : message("watch.seeking", "The camera does not see the whole sheet"),
            {},
            {{"unwatch", message("watch.stop", "Stop watching"), action(Verb::kWatch, {}, switched(false))}},
            watch_->in_view && !watch_->call ? Tone::kGood : Tone::kWarning};
  }

  // A card that Sleuth has just dealt waits to be turned over, at the latest by the timer.
  [[nodiscard]] std::optional<Choice> turning(std::string_view card) const {
    const std::string name(card);
    if (!game_.setup.seed || game_.stage != Stage::kPlay || state_.heist.phase != Phase::kReady ||
        state_.turned_cards.contains(name))
      return std::nullopt;
    return Choice{"turn_card", message("play.turn_card", "Turn the card over"),
                  action(Verb::kTurnCard, name)};
  }

  [[nodiscard]] std::optional<Choice> turningPrizeOf(size_t room) const {
    const bool is_new = room + 2 == game_.rooms.size() && game_.rooms[room].kept;
    return is_new ? turning(nameOf(*game_.rooms[room].kept)) : std::nullopt;
  }

  [[nodiscard]] Group room(size_t index) const {
    const GameRoom* room = index < game_.rooms.size() ? &game_.rooms[index] : nullptr;
    Group group{"room",
                message("play.room", "Room {0}", index + 1),
                {message("play.draws", "{0} draws", burglarOf(game_.setup, index))}};
    if (index == game_.in_hand && game_.stage != Stage::kOver) group.tone = Tone::kWarning;
    if (isBooked(state_, index)) {
      group.choices = {{"see", message("play.see_case", "See the photo of Room {0}", index + 1),
                        action(Verb::kShow, std::to_string(index))}};
    }
    if (room == nullptr || !room->result) return group;
    group.title = message("play.room_gave", "Room {0}: +{1}", index + 1, room->result->total.counted);
    group.lines = {room->result->treasure ? message("play.treasure_won", "Treasure won")
                                          : message("play.no_treasure", "No Treasure")};
    if (room->sold) group.lines = {message("play.sold", "Treasure sold: +{0}", kSoldTreasureSpaces)};
    if (room->kept && !turningPrizeOf(index))
      group.lines = {message("play.kept", "Kept: {0}", titleOf(*room->kept))};
    return group;
  }

  [[nodiscard]] std::vector<Group> cards() const {
    const GameRoom& room = game_.rooms.back();
    std::vector<Group> cards;
    if (const std::optional<PoliceCard> police = room.police) {
      cards.push_back({std::string(nameOf(*police)),
                       message("play.police", "Police: {0}", titleOf(*police)),
                       {effectOf(*police)},
                       {},
                       Tone::kBad});
      if (const std::optional<Choice> turn = turning(nameOf(*police)))
        cards.back() = {
            "face_down", message("play.police_come", "The Police are here!"), {}, {*turn}, Tone::kBad};
    }
    const size_t before = game_.rooms.size() - 2;
    for (const TreasureCard held : room.treasures) {
      cards.push_back({std::string(nameOf(held)), titleOf(held), {effectOf(held)}, {}, Tone::kGood});
      if (const std::optional<Choice> turn = turningPrizeOf(before); turn && game_.rooms[before].kept == held)
        cards.back() = {
            "face_down", message("play.your_treasure", "Your Treasure"), {}, {*turn}, Tone::kGood};
    }
    return cards;
  }

  [[nodiscard]] std::optional<Group> lyingChance() const {
    const GameRoom& room = game_.rooms.back();
    if (game_.setup.level == Level::kCasino) {
      if (room.rolls.empty())
        return Group{"die", message("play.die", "The die"), {message("play.no_roll", "Not rolled yet")}};
      return Group{
          "die", message("play.roll_number", "Roll {0}", room.rolls.size()), {titleOf(room.rolls.back())}};
    }
    if (game_.setup.level != Level::kMuseum) return std::nullopt;
    if (room.relics.empty())
      return Group{"relic", message("play.relics", "The Relics"), {message("play.face_down", "Face down")}};
    return Group{"relic",
                 message("play.relic_number", "Relic {0} of 4", room.relics.size()),
                 {relicTitleOf(room.relics.back())}};
  }

  [[nodiscard]] Group loot() const {
    const std::vector<int>& stars = trackOf(game_.setup).stars;
    const auto reached = static_cast<size_t>(starsOf(game_));
    Message aim = message("play.all_stars", "Every star is yours!");
    if (reached == 0)
      aim = message("play.to_first_star", "{0} more to the first star", stars[0] - lootOf(game_));
    else if (reached < stars.size())
      aim = message("play.to_next_star", "{0} more to the next star", stars[reached] - lootOf(game_));
    return {"loot", message("play.loot", "Loot: {0}", lootOf(game_)), {aim}};
  }

  [[nodiscard]] Group roles() const {
    return {.id = "roles",
            .lines = {burglarOf(game_.setup, *played_),
                      message("play.burglar", "Burglar: draws, in the red glasses"),
                      guideOf(game_.setup, *played_),
                      message("play.guide", "Guide: helps, in the blue glasses")}};
  }

  [[nodiscard]] std::vector<Choice> options() const {
    std::vector<Choice> choices;
    for (const Option& option : promptOf(game_).options)
      choices.push_back({"option", option.label, action(Verb::kStep, {}, Rules::writeEvent(option.event))});
    return choices;
  }

  [[nodiscard]] Group question() const {
    Group group{"question", promptOf(game_).question, {}, options(), Tone::kWarning};
    if (game_.stage == Stage::kNoAsteroid && isBooked(state_, game_.in_hand) && state_.shown == game_.in_hand)
      group.choices.push_back(
          {"asteroid", message("score.add_asteroid", "Add the Asteroid"), {Verb::kAwait, "asteroid"}});
    return group;
  }

  // The die and the Relic cards.
  [[nodiscard]] Group chance() const {
    Group group{.id = "chance", .choices = options()};
    if (game_.setup.seed || group.choices.empty()) return group;
    const GameRoom& room = game_.rooms.back();
    group.lines = {game_.setup.level == Level::kCasino
                       ? message("play.enter_roll", "Enter roll {0}, if you made it:", room.rolls.size() + 1)
                       : message("play.enter_relic",
                                 "Enter Relic card {0}, if you turned it up:", room.relics.size() + 1)};
    return group;
  }

  [[nodiscard]] Group timeQuestion() const {
    const Message why =
        state_.heist.phase == Phase::kTimeUp
            ? message("play.ask_time_why",
                      "Nobody tapped in time, and a photo cannot tell. Too late costs 3 spaces.")
            : message("play.ask_own_time", "You kept the time yourselves. Too late costs 3 spaces.");
    return {"time",
            message("play.ask_time", "Was {0} out in time?", burglarOf(game_.setup, *played_)),
            {why},
            {late("in_time", message("play.yes_in_time", "Yes, in time"), false, Kind::kButton),
             late("too_late", message("play.no_late", "No, too late"), true, Kind::kButton)},
            Tone::kWarning};
  }

  [[nodiscard]] Message clockCaption() const {
    if (state_.heist.paused_at) return message("play.paused", "Paused");
    if (state_.heist.phase == Phase::kLooking) return message("play.looking", "Study the Room");
    if (state_.heist.phase == Phase::kGlasses) return message("play.glasses", "Glasses on!");
    return asksTime(state_.heist) ? message("play.markers_down", "Markers down!")
                                  : message("play.stealing", "Steal!");
  }

  void addReady(PlayView& view) const {
    Group brief{"brief", message("play.lay_out", "Lay out a Room that you have not played yet.")};
    if (const int asteroid = game_.rooms.back().asteroid; asteroid > 0)
      brief.lines.push_back(message("play.asteroid", "Lay Asteroid {0} beside it.", asteroid));
    brief.lines.push_back(treasureRuleOf(game_.setup.level));
    view.panel = {loot(), roles(), brief};
    view.footer = {
        choice("start", message("play.start_timer", "Start the timer"), Verb::kMoveOn, Kind::kMain),
        choice("untimed", message("play.untimed", "Play without the timer"), Verb::kUntimed)};
    if (isWatched()) {
      view.panel.insert(view.panel.begin(), watching(message("watch.on", "Sleuth is watching")));
      if (!watch_->in_view) view.footer.front().kind = Kind::kBarred;
    } else if (watch_) {
      view.footer.insert(view.footer.begin() + 1, {"watch", message("watch.start", "Watch with the camera"),
                                                   action(Verb::kWatch, {}, switched(true))});
    }
  }

  void addHeist(PlayView& view) const {
    const Heist& heist = state_.heist;
    Message how = treasureRuleOf(game_.setup.level);
    if (heist.phase == Phase::kLooking) {
      how = message("play.look_how",
                    "Glasses off. Plan your route together, from one Footprints to the other.");
      view.footer = {choice("move_on", message("play.ready", "We are ready"), Verb::kMoveOn, Kind::kMain)};
    } else if (heist.phase == Phase::kGlasses) {
      how = message("play.glasses_how",
                    "Put your glasses on, and the marker on the Footprints. Wait for the signal.");
    } else {
      const Message done =
          isTimed(heist) ? message("play.out", "We are out!") : message("play.played", "Count the Room");
      view.footer = {choice("move_on", done, Verb::kMoveOn, Kind::kMain)};
    }
    view.panel = {roles(), {.id = "brief", .lines = {how}}};
    if (isDrawing(heist) && !heist.paused_at && !options().empty()) view.panel.push_back(chance());
    if (isWatched())
      view.panel.insert(view.panel.begin(), watching(message("watch.on", "Sleuth is watching")));
    if (heist.paused_at)
      view.footer.push_back(choice("resume", message("play.resume", "Go on"), Verb::kPause));
    else if (isTimed(heist))
      view.footer.push_back(choice("pause", message("play.pause", "Pause"), Verb::kPause));
    view.footer.push_back(choice("start_over", message("play.start_over", "Start over"), Verb::kStartOver));
  }

  void addCounting(PlayView& view) const {
    if (const std::shared_ptr<const Case>& scored = state_.cases[*played_].source) {
      const Verdict& verdict = scored->current.verdict;
      view.panel = {
          {"total",
           message("play.total", "Total: {0}", verdict.total.counted),
           {sheetTitle(scored->room.map.name),
            message("play.tally", "Coins: {0}. Lasers: {1}.", verdict.coins, verdict.lasers),
            standingOf(*scored).words},
           {{"see", message("play.look", "See it"), action(Verb::kShow, std::to_string(*played_))}}}};
      if (!verdict.provisional) view.footer = {tick()};
    } else {
      view.wants_photo = true;
      view.panel = {
          {"photo",
           message("play.count", "Count the loot"),
           {game_.setup.level == Level::kSpaceStation
                ? message("play.photo_both", "Take one photo of the Room and its Asteroid, side by side.")
                : message("table.photo_how", "Take a photo of the whole Room.")}}};
    }
    const bool is_late = state_.heist.late;
    view.panel.push_back(
        {.id = "late",
         .choices = {late("was_in_time", message("play.in_time", "Out in time"), false, toggled(!is_late)),
                     late("was_late", message("play.late", "Too late"), true, toggled(is_late))}});
    if (!game_.setup.seed && !options().empty()) view.panel.push_back(chance());
  }

  void addEnding(PlayView& view) const {
    const bool won = starsOf(game_) > 0;
    view.panel = {{"ending",
                   won ? message("play.won", "You win!") : message("play.lost", "Not this time"),
                   {promptOf(game_).question}}};
    if (const std::optional<Message> note = noteOnHideout(game_)) view.panel.front().lines.push_back(*note);
    if (state_.is_record) view.panel.front().lines.push_back(message("play.new_record", "A new record!"));
    view.footer = {choice("again",
                          won ? message("play.next_level", "Next: {0}", titleOf(suggestedAfter(game_)))
                              : message("play.again", "Try again"),
                          Verb::kPlayAgain, Kind::kMain)};
  }

  const RoomState& state_;
  std::optional<Watch> watch_;
  const GameState& game_;
  std::optional<size_t> played_;
};

}  // namespace

std::optional<PlayView> playViewOf(const RoomState& state, const std::optional<Watch>& watch) {
  return state.game ? std::optional(Panel(state, watch).whole()) : std::nullopt;
}

Beat beatOf(const PlayView& play, Moment now) {
  const GameRoom& room = play.game.rooms.back();
  return {play.heist.phase, secondsLeft(play.heist, now), lootOf(play.game),
          static_cast<int>(room.rolls.size() + room.relics.size()) + (play.calls ? 1 : 0)};
}

Group booksOf(const RoomState& state) { return state.game ? Panel(state).books() : Group(); }

}  // namespace sleuth::table
