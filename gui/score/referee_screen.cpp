#include "gui/score/referee_screen.h"

#include <QStackedLayout>

#include "gui/score/bench.h"
#include "gui/score/case_screen.h"
#include "gui/score/panels.h"
#include "gui/score/replay_bar.h"
#include "referee/case/terms.h"

namespace sleuth::gui {
namespace {

using complices::Matter;
using complices::Ruling;
using table::Dispute;

class RefereeScreen : public CaseScreen {
 public:
  explicit RefereeScreen(App& app) : CaseScreen(app) {
    bench_ =
        new Bench(app, {.move = [this](int step) { move(step); },
                        .rule = [this](bool answer, const std::string& note) { giveRuling(answer, note); },
                        .withdraw = [this] { this->app().act(selected()->withdraw.value()); },
                        .add = [this](const char* event, const std::string& note) { add(event, note); },
                        .leave_note = [this] { view()->setFocus(); }});
    replay_ = new ReplayBar([this] { replayMoved(); });
    missed_ = withKey(toggle(message("referee.missed", "Add something missed"), icons::kPlus,
                             [this](bool on) { point(on); }),
                      "A");
    QHBoxLayout* foot = row({growing(replay_), missed_, sheetTabs()});
    total_->setObjectName("total");
    QHBoxLayout* score = row({total_, growing(standing_)});
    score->setContentsMargins(4, 0, 0, 0);
    foul_ = button(message("referee.to_foul", "Decide about the foul"), icons::kWarning,
                   [&app] { app.show("score"); });
    QVBoxLayout* panel = column({score_ = boxed(score), tally_, growing(bench_), foul_}, 4);
    pages_ = new QStackedLayout(this);
    pages_->addWidget(nothingToRuleOnPage(app));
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
    if (room()) view()->setFocus();
    if (room() && selected_.empty() && !place_) select({});
  }

  // An overlap that is chosen for itself, and not as the next close call, begins the tour of them all.
  void select(const std::string& matter, bool touring = true) {
    selected_ = matter;
    touring_ = touring && !matter.empty();
    if (matter.empty()) selected_ = nextOpen();
    place_.reset();
    pointing_ = false;
    replay_->finish();
    reload();
  }

  void undo() override {
    showChange([this] { CaseScreen::undo(); });
  }
  void redo() override {
    showChange([this] { CaseScreen::redo(); });
  }

 private:
  [[nodiscard]] const Case& shown() const { return *room()->laid.source; }
  [[nodiscard]] size_t index() const {
    return std::ranges::find(room()->matters, selected_, &Matter::name) - room()->matters.begin();
  }
  [[nodiscard]] const Dispute* selected() const {
    return room() && index() < room()->disputes.size() ? &room()->disputes[index()] : nullptr;
  }
  [[nodiscard]] auto callCount() const { return std::ranges::count_if(room()->disputes, &Dispute::is_call); }

  // The first open close call after the one selected, going round; empty if there is none.
  [[nodiscard]] std::string nextOpen() const {
    const std::vector<Matter>& matters = room()->matters;
    const size_t first = selected() != nullptr ? index() + 1 : 0;
    for (size_t i = 0; i < matters.size(); ++i) {
      if (const Matter& matter = matters[(first + i) % matters.size()]; matter.close_call) return matter.name;
    }
    return {};
  }

  [[nodiscard]] bool isOnTour() const {
    return selected() != nullptr && !selected()->next.empty() && (touring_ || !selected()->is_call);
  }

  void move(int step) {
    if (isOnTour() && touring_) {
      select(std::string(step > 0 ? selected()->next : selected()->before));
      return;
    }
    const size_t count = room()->matters.size();
    const size_t from = selected() == nullptr && step > 0 ? count - 1 : index();
    select(room()->matters[(from + count + step) % count].name, false);
  }

  void showRoom(bool is_new) override {
    pages_->setCurrentIndex(room() ? 1 : 0);
    if (!room()) return;
    const complices::Verdict& verdict = shown().current.verdict;
    if (is_new || (!selected_.empty() && selected() == nullptr) || (place_ && place_sheet_ != sheet())) {
      selected_.clear();
      selected_ = nextOpen();
      place_.reset();
      pointing_ = false;
    }
    const Matter* matter = selected() != nullptr ? &room()->matters[index()] : nullptr;
    if (matter != nullptr) turnTo(matter->sheet);

    total_->setText(text(message("referee.total", "Total: {0}", verdict.total.counted)));
    standing_->setText(text(room()->standing.words));
    setTone(standing_, room()->standing.tone);
    // The whole tally has room only while nothing is under the magnifier.
    score_->setVisible(matter != nullptr || place_);
    clear(tally_);
    if (score_->isHidden()) tally_->addWidget(tallyCard(shown(), room()->standing));
    foul_->setVisible(verdict.provisional);
    missed_->setChecked(pointing_);
    replay_->setReplay(replayOf(shown(), sheet()));
    view()->setReplay(replay_->alongMm());
    view()->setPasses(selected() != nullptr && !selected()->next.empty()
                          ? passesOf(observationOf(shown().current, sheet()), *matter)
                          : TwoPasses());
    view()->setSpotlights(matter != nullptr ? matter->places
                          : place_          ? std::vector{*place_}
                                            : std::vector<PointMm>());
    if (matter != nullptr)
      bench_->showMatter(selected()->is_call && !isOnTour()
                             ? message("referee.position", "Close call {0} of {1}", index() + 1, callCount())
                             : selected()->title,
                         shown(), *matter, evidence());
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
    const Message heading = !verdict.close_calls.empty()
                                ? message("referee.waiting", "Close calls are waiting")
                            : callCount() > 0 ? message("referee.all_settled", "Every close call is settled")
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
    place_ = view()->onSheet(place);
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
    if (pointing_ && along_mm) look(penAt(observationOf(shown().current, sheet()), *along_mm));
  }

  void giveRuling(bool answer, const std::string& note) {
    if (selected() == nullptr) return;
    const bool was_open = room()->matters[index()].close_call;
    table::Action ruling = selected()->answers[answer ? 0 : 1].action;
    ruling.note = note;
    // The last one stays in view, with what was ruled.
    if (app().act(ruling) && was_open && room() && !isOnTour() && !nextOpen().empty())
      select(nextOpen(), false);
  }

  void add(const char* event, const std::string& note) {
    showChange([&] {
      app().act({table::Verb::kAdd, event, typedFormOf({.center = *place_, .sheet = sheet()}), note,
                 room()->laid.number});
    });
  }

  // Shows the matter whose ruling `change` gives or takes back.
  void showChange(const std::function<void()>& change) {
    const auto rulings = [this] { return room() ? shown().current.rulings.given : std::vector<Ruling>(); };
    const std::vector<Ruling> before = rulings();
    change();
    const std::vector<Ruling> after = rulings();
    if (!room() || before.size() == after.size()) return;
    const auto [was, is] = std::ranges::mismatch(before, after);
    if (const auto matter = matterOf(shown().current.verdict, before.size() > after.size() ? *was : *is))
      select(matter->name, touring_);
  }

  std::string selected_;          // A matter's name, or empty.
  std::optional<PointMm> place_;  // Looked at while no matter is selected.
  complices::Sheet place_sheet_ = complices::Sheet::kRoom;
  bool touring_ = false;
  bool pointing_ = false;  // A click means the place, whatever lies there.

  QStackedLayout* pages_;
  QWidget* score_;
  QVBoxLayout* tally_ = column();
  Bench* bench_;
  ReplayBar* replay_;
  QAbstractButton* missed_;
  QAbstractButton* foul_;
  QLabel* total_ = unwrapped(label({}, Type::kTitle));
  QLabel* standing_ = label({}, Type::kSmall);
};

const Listed<ScreenInfo> kRefereeScreen({.id = "referee",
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
