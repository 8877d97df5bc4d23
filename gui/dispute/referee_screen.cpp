#include "gui/dispute/referee_screen.h"

#include <QStackedLayout>

#include "gui/dispute/bench.h"
#include "gui/dispute/docket.h"
#include "gui/dispute/replay_bar.h"
#include "gui/score/case_screen.h"
#include "gui/score/panels.h"
#include "referee/case/case_actions.h"

namespace sleuth::gui {
namespace {

using complices::Matter;
using complices::Ruling;

class RefereeScreen : public CaseScreen {
 public:
  explicit RefereeScreen(App& app) : CaseScreen(app) {
    bench_ = new Bench(
        app, {.move = [this](int step) { select(docket_.step(selected_, step)); },
              .rule = [this](bool answer, const std::string& note) { giveRuling(answer, note); },
              .withdraw = [this] { takeBack(); },
              .add = [this](complices::Question event, const std::string& note) { add(event, note); },
              .leave_note = [this] { view()->setFocus(); }});
    replay_ = new ReplayBar([this] { replayMoved(); });
    missed_ = withKey(toggle(message("referee.missed", "Add something missed"), icons::kPlus,
                             [this](bool on) { point(on); }),
                      "A");
    QHBoxLayout* foot = row({replay_, missed_, sheetTabs()});
    foot->setStretchFactor(replay_, 1);
    total_->setWordWrap(false);
    total_->setObjectName("total");
    QHBoxLayout* score = row({total_, standing_});
    score->setStretchFactor(standing_, 1);
    score->setContentsMargins(4, 0, 0, 0);
    foul_ = button(message("referee.to_foul", "Decide about the foul"), icons::kWarning,
                   [&app] { app.show("score"); });
    QVBoxLayout* panel = column({score_ = boxed(score), tally_, bench_, foul_});
    panel->setStretchFactor(bench_, 1);
    panel->setSpacing(4);
    pages_ = new QStackedLayout(this);
    pages_->addWidget(welcomePage(
        app, message("referee.empty.title", "Nothing to rule on yet"),
        message("referee.empty.words", "Score a photo first. Its close calls then wait for you here.")));
    pages_->addWidget(boxed(stageLayout(boxed(column({view(), foot})), sidePanel(panel, caseButtons()))));
    view()->setAccessibleName(text(message("score.sheet", "The scored sheet")));
    view()->on_click = [this](const std::string& matter, PointMm place) {
      if (matter.empty() || pointing_)
        look(place);
      else
        select(matter);
    };
  }

  void entered() override {
    CaseScreen::entered();
    if (state().current) view()->setFocus();
    if (state().current && selected_.empty() && !place_) select({});
  }

  void select(const std::string& matter) {
    selected_ = matter.empty() ? docket_.nextOpen({}) : matter;
    place_.reset();
    pointing_ = false;
    replay_->finish();
    reload();
  }

  void undo() override { travel(&Session::undo); }
  void redo() override { travel(&Session::redo); }

 private:
  void refresh() override {
    pages_->setCurrentIndex(state().current ? 1 : 0);
    if (!state().current) return;
    const Case& shown = *state().current;
    const complices::Verdict& verdict = shown.current.verdict;
    const bool new_case = std::exchange(case_number_, state().case_number) != state().case_number;
    if (new_case) docket_ = {};
    docket_.update(verdict);
    if (new_case || (!selected_.empty() && docket_.find(selected_) == nullptr) ||
        (place_ && place_sheet_ != sheet())) {
      selected_ = docket_.nextOpen({});
      place_.reset();
      pointing_ = false;
    }
    const Matter* matter = docket_.find(selected_);
    if (matter != nullptr) turnTo(matter->sheet);
    total_->setText(text(message("referee.total", "Total: {0}", verdict.total.counted)));
    standing_->setText(text(standingOf(verdict)));
    setTone(standing_, toneOf(verdict));
    // The whole tally has room only while nothing is under the magnifier.
    score_->setVisible(matter != nullptr || place_);
    clear(tally_);
    if (score_->isHidden()) tally_->addWidget(tallyCard(shown));
    foul_->setVisible(verdict.provisional);
    missed_->setChecked(pointing_);
    replay_->setLength(pathLengthMm(observationOf(shown.current, sheet())));
    view()->setReplay(replay_->alongMm());
    view()->setSpotlights(matter != nullptr ? matter->places
                          : place_          ? std::vector{*place_}
                                            : std::vector<PointMm>());
    if (matter != nullptr)
      bench_->showMatter(docket_.positionOf(*matter), shown, *matter, evidence());
    else if (place_)
      bench_->showPlace(sheet(), *place_, evidence());
    else
      showRest(verdict);
  }

  void showRest(const complices::Verdict& verdict) {
    if (pointing_) {
      bench_->showWords(
          {}, message("referee.where", "Where did it happen?"),
          message("referee.where.words", "Click the place on the sheet, or move the replay slider to it."));
      return;
    }
    const Message heading =
        !verdict.close_calls.empty() ? message("referee.waiting", "Close calls are waiting")
        : docket_.hadCloseCalls()    ? message("referee.all_settled", "Every close call is settled")
                                     : message("referee.no_calls", "Nothing was close");
    bench_->showWords(
        message("referee.browse", "Look through them all"), heading,
        message("referee.rest",
                "Do you disagree with something? Click it on the sheet to see it up close, and rule on it."));
  }

  void sheetChosen() override {
    selected_.clear();
    place_.reset();
  }

  void look(PointMm place) {
    selected_.clear();
    place_ = {std::clamp(place.x, 0.0, view()->sheetSize().width),
              std::clamp(place.y, 0.0, view()->sheetSize().height)};
    place_sheet_ = sheet();
    reload();
  }

  void point(bool on) {
    if (!on) {
      select({});
      return;
    }
    pointing_ = true;
    selected_.clear();
    replayMoved();
    reload();
  }

  void replayMoved() {
    const std::optional<double> along_mm = replay_->alongMm();
    view()->setReplay(along_mm);
    if (pointing_ && along_mm) look(penAt(observationOf(state().current->current, sheet()), *along_mm));
  }

  void giveRuling(bool answer, const std::string& note) {
    if (docket_.find(selected_) == nullptr) return;
    const Matter matter = *docket_.find(selected_);
    const std::optional<Ruling>& standing = matter.finding.ruling;
    const bool repeats = standing && standing->answer == answer && standing->note == note;
    const bool done = apply(
        [&](const Case& before) { return repeats ? before : rule(before, rulingOn(matter, answer, note)); });
    // The last one stays in view, with what was ruled.
    if (done && matter.close_call && !docket_.nextOpen(matter.name).empty())
      select(docket_.nextOpen(matter.name));
  }

  void takeBack() {
    const Ruling about = rulingOn(*docket_.find(selected_), false);
    apply([&](const Case& before) { return withdraw(before, about); });
  }

  void add(complices::Question event, const std::string& note) {
    const Ruling ruling{.question = event, .answer = true, .note = note, .at = place_, .sheet = sheet()};
    if (apply([&](const Case& before) { return rule(before, ruling); }))
      selectSubjectOf(state().current->current.rulings.given.back());
  }

  void selectSubjectOf(const Ruling& ruling) {
    if (const std::optional<Matter> matter = matterOf(state().current->current.verdict, ruling))
      select(matter->name);
  }

  // Undoes or redoes, and shows the matter that this changed.
  void travel(bool (Session::*step)()) {
    const std::vector<Ruling> before = state().current->current.rulings.given;
    (*app().session().*step)();
    reload();
    if (!state().current) return;
    const std::vector<Ruling> after = state().current->current.rulings.given;
    const auto [was, is] = std::ranges::mismatch(before, after);
    if (before.size() != after.size()) selectSubjectOf(before.size() > after.size() ? *was : *is);
  }

  Docket docket_;
  std::uint64_t case_number_ = 0;
  std::string selected_;          // A matter's name, or empty.
  std::optional<PointMm> place_;  // Looked at while no matter is selected.
  complices::Sheet place_sheet_ = complices::Sheet::kRoom;
  bool pointing_ = false;  // A click means the place, whatever lies there.

  QStackedLayout* pages_;
  QWidget* score_;
  QVBoxLayout* tally_ = column();
  Bench* bench_;
  ReplayBar* replay_;
  QAbstractButton* missed_;
  QAbstractButton* foul_;
  QLabel* total_ = label({}, Type::kTitle);
  QLabel* standing_ = label({}, Type::kSmall);
};

const Listed<ScreenInfo> kListed({.id = "referee",
                                  .place = 20,
                                  .title = message("referee.title", "Referee"),
                                  .icon = icons::kMagnifier,
                                  .make = makeScreen<RefereeScreen>});

}  // namespace

void dispute(App& app, const std::string& matter) {
  app.show("referee");
  static_cast<RefereeScreen*>(app.screen("referee"))->select(matter);
}

}  // namespace sleuth::gui
