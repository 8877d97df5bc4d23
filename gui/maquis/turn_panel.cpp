
#include "gui/look/forms.h"
#include "gui/maquis/maquis_screen.h"
#include "gui/maquis/panels.h"
#include "scoring/maquis/actions.h"
#include "scoring/maquis/shots.h"

// What MaquisScreen shows of a game.
namespace sleuth::gui {
namespace {

using namespace maquis;

constexpr const char* kOddsKey = "maquis/odds";

// A worker's actions and a shot are offered once their pawn is chosen, unless the shot would open a way.
bool isShown(const State& state, const Move& move, std::optional<Place> selected) {
  if (move.verb == Verb::kPlace) return false;
  if (move.verb == Verb::kAct || move.verb == Verb::kPass) return move.place == selected;
  if (move.verb != Verb::kShoot || move.place == selected) return true;
  return std::ranges::any_of(waysHome(state),
                             [&](const WayHome& way) { return among(way.opening_shots, move.place); });
}

// The rule against each action of the worker's place that it cannot take.
std::vector<Message> hindrancesAt(const State& state, Place place) {
  std::vector<Message> reasons;
  for (const Action& action : actionsAt(state, place)) {
    if (const auto why = whyNot(state, action); why && !among(reasons, *why)) reasons.push_back(*why);
  }
  return reasons;
}

QWidget* promptCard(const State& state) {
  QVBoxLayout* words = column({label(promptOf(state), isOver(state) ? Type::kTitle : Type::kStrong)}, 2);
  if (state.errand && !isEmpty(state.errand->carried))
    words->addWidget(
        label(message("town.carried", "It carries {0}.", describe(state.errand->carried)), Type::kSmall));
  if (state.top_card)
    words->addWidget(label(
        message("town.top_card", "On top of the deck: {0}.", describeCard(*state.top_card)), Type::kSmall));
  return card(words, !state.ending                  ? Tone::kWarning
                     : state.ending == Ending::kWon ? Tone::kGood
                                                    : Tone::kBad);
}

}  // namespace

void MaquisScreen::addTurn(QVBoxLayout* content, QVBoxLayout* footer) {
  const PlaceSet workers = placesWith(state().pawns, Pawn::kWorker);
  if (state().turn == Turn::kWayHome) {
    if (!selected_ || state().pawns[*selected_] != Pawn::kMilice) selected_ = state().errand->place;
  } else if (state().turn != Turn::kActions) {
    selected_.reset();
  } else if (!selected_ || state().pawns[*selected_] == Pawn::kNone) {
    selected_ = workers.empty() ? std::nullopt : std::optional(workers.first());
  }
  std::erase_if(
      plan_, [&](Place place) { return !inPlacement(state()) || whyNotPlace(state(), place).has_value(); });
  if (std::ssize(plan_) > state().at_home) plan_.resize(state().at_home);
  town_->setScene({.position = positionOf(state()),
                   .day = state().day,
                   .game = state(),
                   .selected = selected_,
                   .plan = plan_});

  side_->addWidget(tracksCard(state()));
  content->addWidget(promptCard(state()));
  if (state().turn == Turn::kPlaceWorker) addPlacement(content);
  addOffers(content, footer);
  if (!state().news.empty())
    content->addWidget(linesCard(message("town.news", "What just happened"), state().news));
  QAbstractButton* fresh = button(
      message("play.new_game", "New game"), icons::kPlus, [this] { putAway(); },
      isOver(state()) ? Emphasis::kPrimary : Emphasis::kQuiet);
  setTip(fresh, message("play.new_game_tip", "This game stays saved, and you can come back to it."));
  footer->addLayout(evenRow({button(
                                 message("town.notebook", "Notebook"), icons::kPage,
                                 [this] { showStory(app(), state(), storyOf(*game())); }, Emphasis::kQuiet),
                             fresh}));
}

void MaquisScreen::addPlacement(QVBoxLayout* content) {
  const bool with_odds = app().settings().value(kOddsKey, true).toBool();
  QAbstractButton* odds = toggle(message("town.odds", "Odds"), icons::kDie, [this](bool on) {
    app().settings().setValue(kOddsKey, on);
    planning_ = false;
    plan_.clear();
    refresh();
  });
  QAbstractButton* plan = toggle(message("town.plan", "Plan ahead"), icons::kPencil, [this](bool on) {
    planning_ = on;
    plan_.clear();
    refresh();
  });
  odds->setChecked(with_odds);
  plan->setChecked(planning_);
  plan->setEnabled(with_odds);
  content->addLayout(evenRow({odds, plan}));
  content->addWidget(mutedLabel(
      planning_   ? message("town.plan_how", "Click places in turn to try them. Click one again to drop it.")
      : with_odds ? message("town.odds_how",
                            "Click a place. Its number is the chance that a worker there gets home today.")
                  : message("town.place_how", "Click a place, or use the arrows and Enter.")));
  if (!plan_.empty()) {
    content->addWidget(
        primaryButton(message("town.follow_plan", "Place a worker: {0}", nameOf(state(), plan_.front())),
                      icons::kPawn, [this] {
                        make({Verb::kPlace, plan_.front()});
                      }));
  }
  if (!with_odds) return;
  odds_box_ = boxed(column());
  content->addWidget(odds_box_);
  countOdds();
}

void MaquisScreen::addOffers(QVBoxLayout* content, QVBoxLayout* footer) {
  bool acts = false;
  std::vector<Offer> offers = legalMoves(state());
  std::erase_if(offers, [&](const Offer& offer) { return !isShown(state(), offer.move, selected_); });
  const auto drops = std::ranges::stable_partition(
      offers, [](const Offer& offer) { return !offer.move.action.starts_with("airdrop"); });
  if (!drops.empty()) {
    acts = true;
    content->addWidget(
        airdropCard(state(), {drops.begin(), drops.end()}, [this](const Move& drop) { make(drop); }));
  }
  for (const Offer& offer : std::ranges::subrange(offers.begin(), drops.begin())) {
    const Verb verb = offer.move.verb;
    acts = acts || verb == Verb::kAct;
    const bool all_done = verb == Verb::kEnd && placesWith(state().pawns, Pawn::kWorker).empty();
    const Message title = verb == Verb::kEnd ? message("maquis.offer.end", "End the day") : offer.words;
    QAbstractButton* made = button(
        offer.warning ? message("town.warned", "{0} ({1})", title, *offer.warning) : title,
        offer.warning ? icons::kWarning : Icon{}, [this, chosen = offer.move] { make(chosen); },
        all_done ? Emphasis::kPrimary : Emphasis::kNormal);
    made->setObjectName(QString::fromStdString(typedFormOf(offer.move)));
    setTip(made, offer.words);
    (verb == Verb::kEnd ? footer : content)->addWidget(made);
    if (!first_focus_ && state().turn != Turn::kPlaceWorker) first_focus_ = made;
  }
  if (state().turn != Turn::kActions || !selected_ || state().pawns[*selected_] != Pawn::kWorker) return;
  if (!acts) {
    for (const Message& why : hindrancesAt(state(), *selected_)) content->addWidget(mutedLabel(why));
  }
  if (placesWith(state().pawns, Pawn::kWorker).count() > 1)
    content->addWidget(mutedLabel(
        message("town.other_worker", "Click another worker to let it act first, or a Milice to shoot.")));
}

void MaquisScreen::countOdds() {
  app().inBackground(
      this,
      [now = state(), plan = plan_] { return std::pair(oddsOf(now, plan), oddsOfEachNextPlace(now, plan)); },
      [this, number = odds_number_](std::pair<Result<Odds>, std::vector<Odds>> counted) {
        if (number != odds_number_ || !counted.first) return;
        odds_ = std::move(*counted.first);
        next_odds_ = std::move(counted.second);
        TownScene scene = town_->scene();
        for (const Odds& next : next_odds_)
          scene.safe_chances[next.workers.back().place] = next.workers.back().safe;
        for (const WorkerOdds& worker : odds_->workers) scene.safe_chances[worker.place] = worker.safe;
        town_->setScene(std::move(scene));
        showOdds();
      });
}

// With the place under the pointer, as if the next worker went there.
void MaquisScreen::showOdds() {
  if (!odds_ || !odds_box_) return;
  const auto pointed = std::ranges::find_if(
      next_odds_, [&](const Odds& next) { return next.workers.back().place == town_->pointedAt(); });
  const Odds& shown = pointed == next_odds_.end() ? *odds_ : *pointed;
  clear(odds_box_->layout());
  if (!shown.workers.empty()) odds_box_->layout()->addWidget(oddsCard(state(), shown));
}

}  // namespace sleuth::gui
