#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>

#include "boardmap/map_json.h"
#include "platform/games/case_file.h"
#include "platform/games/complices_game.h"
#include "platform/library.h"
#include "referee/case/case_actions.h"
#include "referee/table/books.h"
#include "tests/table/evening.h"
#include "web/view_json.h"

namespace sleuth::table {
namespace {

using Json = nlohmann::json;

struct Killed {};

// The disk, for a program that is killed just before its next write but `writes_left`.
class MortalDisk : public Drawer, public GameStore {
 public:
  explicit MortalDisk(const std::filesystem::path& folder) : drawer_(folder) {
    std::filesystem::create_directories(folder);
  }

  [[nodiscard]] Result<std::string> read(const std::string& name) const override {
    return drawer_.read(name);
  }
  [[nodiscard]] Result<void> write(const std::string& name, std::string_view bytes) const override {
    mayDie();
    return drawer_.write(name, bytes);
  }
  void remove(const std::string& name) const override {
    mayDie();
    drawer_.remove(name);
  }

  [[nodiscard]] Result<std::string> create(const GameLog& log) const override {
    mayDie();
    return games_.create(log);
  }
  [[nodiscard]] Result<GameLog> readGame(const std::string& file) const override {
    return games_.readGame(file);
  }
  [[nodiscard]] Result<void> replace(const std::string& file, const GameLog& seen,
                                     const GameLog& next) const override {
    mayDie();
    return games_.replace(file, seen, next);
  }
  [[nodiscard]] std::string freshCaseName(const std::string& game_file, size_t room) const override {
    return games_.freshCaseName(game_file, room);
  }
  [[nodiscard]] std::string caseFile(const std::string& game_file, const std::string& name) const override {
    return games_.caseFile(game_file, name);
  }
  [[nodiscard]] Result<Case> readCase(const std::string& file) const override {
    return games_.readCase(file);
  }
  [[nodiscard]] Result<void> writeCase(const std::string& file, const Case& source) const override {
    mayDie();
    return games_.writeCase(file, source);
  }
  [[nodiscard]] std::string stampOf(const std::string& file) const override { return games_.stampOf(file); }
  [[nodiscard]] bool isRecord(const std::string& file, const complices::GameState& game) const override {
    return games_.isRecord(file, game);
  }
  [[nodiscard]] complices::GameSetup renewed(complices::GameSetup setup) const override { return setup; }

  mutable std::optional<int> writes_left;

 private:
  void mayDie() const {
    if (writes_left && (*writes_left)-- == 0) throw Killed();
  }

  DiskDrawer drawer_;
  const GameStore& games_ = diskGames();
};

class Killing : public Evening, public testing::WithParamInterface<int> {
 protected:
  static constexpr int kRooms = 3;

  Killing() {
    for (int i = 0; i < kRooms; ++i) {
      PlainRoom room("plain-" + std::to_string(i), i + 1);
      map_file_ = utf8Of(room.save(scratch_, "maps"));
      const Exhibit played{systemCodec().decode(room.playedScan(), 0).value(),
                           std::make_shared<const std::string>(room.playedScan())};
      EXPECT_TRUE(saveCase(caseFile(i), openCase(systemCodec(), refereeFor(map_file_), {played}).value()));
    }
    revive();
  }

  [[nodiscard]] std::string caseFile(size_t number) const {
    return utf8Of(scratch_ / (std::to_string(number) + ".sleuth"));
  }

  void revive() {
    disk_.writes_left.reset();
    core_.emplace(Host{.codec = &systemCodec(), .games = &disk_, .maps = &maps_}, disk_);
    core_->follow(now_);
  }

  // All that a face is shown, but for what counts the changes.
  [[nodiscard]] Json seen() const {
    Json view = Json::parse(phone::viewJson({core_->state(), viewOf(core_->state())}, {.now = now_}));
    for (const char* passing : {"turn", "banners"}) view.erase(passing);
    view["map"] = core_->state().sheet().blank ? mapToJson(core_->state().sheet().map) : "";
    return view;
  }

  static void collect(const Json& view, std::vector<Action>& actions) {
    if (view.is_object() && view.contains("do")) actions.push_back(phone::actionFrom(view.dump()).value());
    if (!view.is_structured()) return;
    for (const Json& child : view) collect(child, actions);
  }

  // One of the page's buttons, or one of the window's own. Each verb is as likely as another.
  Action anyAction() {
    const TableState& state = core_->state();
    const std::uint64_t room = state.room().cases[state.room().shown].number;
    std::vector<Action> actions{
        {Verb::kOpenCase, caseFile(random_() % kRooms)},
        {Verb::kAdd, random_() % 4 == 0 ? "lift" : "overlap", "107,105", "seen", room},
        {Verb::kOpenMap, map_file_},
        {.verb = Verb::kTurnSheet, .about = state.sheet().number}};
    const complices::GameSetup setup{.seed = GetParam(), .box = {.normal = {30, {1, 4, 5, 8, 9}, {12}}}};
    if (!state.room().game)
      actions.push_back({.verb = Verb::kBegin, .value = complices::Rules::writeSetup(setup)});
    collect(seen(), actions);
    std::erase_if(actions, [&](const Action& action) {
      const bool is_rare =
          action.verb == Verb::kPutAway || action.verb == Verb::kStartOver || action.verb >= Verb::kTeach;
      return action.verb == Verb::kAwait || (is_rare && action.verb != Verb::kOpenCase && random_() % 4 != 0);
    });
    // A game must get on for its books to be tried.
    for (const Verb wanted : {Verb::kBegin, Verb::kTick, Verb::kJoin, Verb::kLate, Verb::kStep}) {
      const auto found = std::ranges::find(actions, wanted, &Action::verb);
      if (found != actions.end() && random_() % 2 == 0) return *found;
    }
    std::map<Verb, std::vector<Action>> by_verb;
    for (const Action& action : actions) by_verb[action.verb].push_back(action);
    const std::vector<Action>& alike =
        std::next(by_verb.begin(), static_cast<int>(random_() % by_verb.size()))->second;
    return alike[random_() % alike.size()];
  }

  void expectBooksToAgree() {
    const RoomState& room = core_->state().room();
    if (!room.game) return;
    const ComplicesGame stored = ComplicesGame::open(room.game_file).value();
    EXPECT_EQ(stored.log().events, room.game->log().events);
    for (size_t i = 0; i < kAlone; ++i) {
      if (!isBooked(room, i)) continue;
      const Case& source = *room.cases[i].source;
      EXPECT_EQ(loadCase(caseFileOf(stored, i)).value().corrections, source.corrections);
      if (source.current.verdict.provisional || !stored.state().rooms[i].result) continue;
      EXPECT_EQ(stored.state().rooms[i].result->total, source.current.verdict.total) << "Room " << i;
      ++booked_checks_;
    }
  }

  std::mt19937 random_{static_cast<unsigned>(GetParam())};
  std::string map_file_;
  MortalDisk disk_{scratch_ / "data/table"};
  DiskMaps maps_;
  std::optional<Table> core_;
  int booked_checks_ = 0;
};

Json withoutTravel(Json view) {
  for (const char* key : {"undo", "redo"}) view.erase(key);
  return view;
}

TEST_P(Killing, BetweenAnyTwoActionsLosesNothing) {
  for (int step = 0; step < 80; ++step) {
    now_ = now_.load() + std::chrono::seconds(random_() % 40);
    core_->follow(now_);
    const Json before = seen();
    const Action action = anyAction();
    SCOPED_TRACE("step " + std::to_string(step) + ", verb " + std::to_string(static_cast<int>(action.verb)));
    const bool done = core_->act(action).has_value();
    const Json after = seen();
    if (!done) {
      EXPECT_EQ(after, before);
    }
    revive();
    ASSERT_EQ(Json::diff(seen(), after), Json::array());
    expectBooksToAgree();
    if (action.verb < Verb::kCard || action.verb > Verb::kTick || action.verb == Verb::kMoveOn ||
        action.verb == Verb::kTurnCard || action.verb == Verb::kPause || after == before)
      continue;
    ASSERT_TRUE(core_->act({Verb::kUndo, "0"}));
    EXPECT_EQ(Json::diff(withoutTravel(seen()), withoutTravel(before)), Json::array());
    revive();
    ASSERT_TRUE(core_->act({Verb::kRedo, "0"}));
    ASSERT_EQ(Json::diff(seen(), after), Json::array());
  }
  EXPECT_GT(booked_checks_, 10);
}

TEST_P(Killing, InTheMiddleOfAnActionLosesAtMostThatOne) {
  int kills = 0;
  for (int step = 0; step < 80; ++step) {
    const Json before = seen();
    const std::array cases = core_->state().room().cases;
    const Action action = anyAction();
    SCOPED_TRACE("step " + std::to_string(step) + ", verb " + std::to_string(static_cast<int>(action.verb)));
    disk_.writes_left = static_cast<int>(random_() % 6);
    try {
      std::ignore = core_->act(action);
      continue;
    } catch (const Killed&) {
      ++kills;
    }
    revive();
    EXPECT_FALSE(core_->state().desk.trouble);
    expectBooksToAgree();
    // Where the action is not lost, it is either done or can be undone.
    if (withoutTravel(seen()) != withoutTravel(before) && action.verb >= Verb::kCard &&
        action.verb <= Verb::kAdd) {
      ASSERT_TRUE(core_->act({Verb::kUndo, "0"}));
      EXPECT_EQ(Json::diff(withoutTravel(seen()), withoutTravel(before)), Json::array());
    }
    for (size_t i = 0; i < cases.size() && action.verb >= Verb::kCard && action.verb <= Verb::kAdd; ++i)
      EXPECT_EQ(core_->state().room().cases[i].source != nullptr, cases[i].source != nullptr);
  }
  EXPECT_GT(kills, 10);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Killing, testing::Values(1, 2, 3));

}  // namespace
}  // namespace sleuth::table
