#include <QApplication>
#include <QStackedLayout>

#include "gui/score/attempt_page.h"
#include "gui/score/badges.h"
#include "gui/score/case_screen.h"
#include "gui/score/panels.h"
#include "gui/score/referee_screen.h"
#include "gui/shell/choices.h"
#include "platform/store/files.h"
#include "referee/case/case_json.h"
#include "referee/table/parts.h"

namespace sleuth::gui {
namespace {

// The legend: short names for the marks that are on the sheet.
void explainMarks(const Case& shown, complices::Sheet sheet, QBoxLayout* legend) {
  constexpr int kInARow = 7;
  const std::set<Mark> used = marksOn(scoredSheetOf(shown, sheet));
  clear(legend);
  QHBoxLayout* line = nullptr;
  for (int count = 0; const auto& [mark, name] : std::initializer_list<std::pair<Mark, Message>>{
                          {Mark::kPath, message("legend.path", "Path")},
                          {Mark::kInferredPath, message("legend.inferred", "No ink shows")},
                          {Mark::kCoin, message("legend.coin", "Coin")},
                          {Mark::kLaser, message("legend.laser", "Laser")},
                          {Mark::kBlueLaser, message("legend.blue_laser", "Blue laser")},
                          {Mark::kTreasure, message("legend.treasure", "Treasure")},
                          {Mark::kOtherTouch, message("legend.touched", "Slot machine, Relic, Jet pack")},
                          {Mark::kOverlap, message("legend.overlap", "Overlap")},
                          {Mark::kFoul, message("legend.foul", "Foul")},
                          {Mark::kCloseCall, message("legend.close_call", "Close call")},
                          {Mark::kRuled, message("legend.ruled", "Your ruling")},
                          {Mark::kNotCounted, message("legend.not_counted", "Not counted")},
                          {Mark::kCloudBox, titleOf(complices::TreasureCard::kCloudBox)},
                          {Mark::kHidden, meaningOf(Mark::kHidden)}}) {
    if (!used.contains(mark)) continue;
    if (count++ % kInARow == 0) legend->addLayout(line = row({nullptr}));
    line->insertLayout(line->count() - 1, row({badgeWidget(mark), unwrapped(mutedLabel(name))}, 3));
  }
}

class ScoreScreen : public CaseScreen {
 public:
  explicit ScoreScreen(App& app) : CaseScreen(app), attempt_(new AttemptPage(app)) {
    welcome_ = welcomePage(app);
    legend_->setSpacing(0);
    QHBoxLayout* foot = row({growing(legend_), sheetTabs()});
    result_ = boxed(stageLayout(boxed(column({view(), foot})),
                                sidePanel(column({tally_, controls_, nullptr}), caseButtons())));
    pages_ = new QStackedLayout(this);
    for (QWidget* page : std::initializer_list<QWidget*>{welcome_, attempt_, result_})
      pages_->addWidget(page);
    view()->setAccessibleName(text(message("score.sheet", "The scored sheet")));
    view()->on_click = [&app](const std::string& matter, PointMm /*place*/) {
      if (!matter.empty()) dispute(app, matter);
    };
    view()->on_cloud_box = [this](const complices::CardPlace& place, bool dropped) {
      layCloudBox(place, dropped);
    };
  }

  void openFile(const std::filesystem::path& file) override {
    app().act({table::Verb::kOpenCase, utf8Of(file)});
  }
  [[nodiscard]] Message heading() const override {
    return showsAttempt() ? Message() : CaseScreen::heading();
  }

 private:
  [[nodiscard]] bool showsAttempt() const {
    const std::optional<table::Attempt>& attempt = app().shown().state.desk.attempt;
    return attempt && isOfRoom(attempt->delivery.subject);
  }
  [[nodiscard]] bool showsCase() const { return room() && !showsAttempt(); }

  void showRoom(bool /*is_new*/) override {
    if (showsAttempt()) attempt_->refresh();
    QWidget* page = showsCase() ? result_ : showsAttempt() ? attempt_ : welcome_;
    if (page != pages_->currentWidget()) {
      pages_->setCurrentWidget(page);
      (showsCase() ? static_cast<QWidget*>(view()) : this)->setFocus();
    }
    if (!showsCase()) return;
    // The controls are made anew, and the keyboard must stay on the one that it was on.
    const QWidget* focused = QApplication::focusWidget();
    const bool in_panel =
        focused != nullptr && result_->isAncestorOf(focused) && !focused->objectName().isEmpty();
    const QString focused_name = in_panel ? focused->objectName() : QString();
    if (in_panel) view()->setFocus();
    showTally(*room()->laid.source, room()->standing);
    showControls(*room()->laid.source);
    if (in_panel) {
      const QList<QWidget*> named = result_->findChildren<QWidget*>(focused_name);
      if (!named.empty()) named.back()->setFocus();
    }
  }

  void showTally(const Case& shown, const table::Standing& standing) {
    clear(tally_);
    addShown(tally_, tallyCard(shown, standing));
    explainMarks(shown, sheet(), legend_);
  }

  void showControls(const Case& shown) {
    clear(controls_);
    if (const size_t calls = shown.current.verdict.close_calls.size(); calls > 0) {
      const complices::Points& total = shown.current.verdict.total;
      addShown(controls_, withKey(button(
                                      calls == 1 ? message("score.one_call", "Look at the close call")
                                                 : message("score.calls", "Look at {0} close calls", calls),
                                      icons::kMagnifier, [this] { dispute(app(), {}); },
                                      total.lowest != total.highest ? Emphasis::kPrimary : Emphasis::kNormal),
                                  "C"));
    }
    if (!room()->first_overlap.empty()) {
      addShown(
          controls_,
          withKey(button(room()->tour, icons::kEye, [this] { dispute(app(), room()->first_overlap); }), "V"));
    }
    for (const table::Group& question : room()->questions) addShown(controls_, groupCard(app(), question));
    addShown(controls_, cardTiles(app(), *room()));
    addShown(controls_, cloudBoxCard(app(), *room(), sheet()));
  }

  void layCloudBox(const complices::CardPlace& place, bool dropped) {
    if (!showsCase()) return;
    const table::Action laying = layingCloudBox(*room(), place);
    if (dropped) {
      app().act(laying);
    } else if (Result<Case> tried = applied(*room()->laid.source, laying)) {
      showTally(*tried, table::standingOf(*tried));
      view()->setCase(std::make_shared<const Case>(std::move(*tried)), sheet(), evidence());
    }
  }

  QStackedLayout* pages_;
  QWidget* welcome_;
  AttemptPage* attempt_;
  QWidget* result_;
  QVBoxLayout* legend_ = column();
  QVBoxLayout* tally_ = column();
  QVBoxLayout* controls_ = column();
};

const Listed<ScreenInfo> kScoreScreen({.id = "score",
                                       .place = 10,
                                       .title = message("score.title", "Score"),
                                       .icon = icons::kScore,
                                       .make = makeScreen<ScoreScreen>,
                                       .opens = [](const FileKind& kind) {
                                         return kind.format == kCaseFormat;
                                       }});

}  // namespace
}  // namespace sleuth::gui
