#include "gui/look/forms.h"
#include "gui/look/painted.h"
#include "gui/maquis/panels.h"
#include "gui/maquis/town_widget.h"
#include "platform/games/game_shelf.h"
#include "press/maquis/icons.h"
#include "scoring/maquis/actions.h"
#include "scoring/maquis/words.h"

// The parts of panels.h that show a game.
namespace sleuth::gui {
namespace {

using namespace maquis;

QWidget* token(std::string_view icon, int count, const Message& tip) {
  QWidget* made = painted({0, 30}, [icon, count](QPainter& painter, const QRectF& area) {
    constexpr double kPxPerMm = 4;

    rooms::Canvas canvas(painter);
    canvas.noEdge();
    canvas.disc({15, 15}, 14.5, art::kChalk);
    canvas.transformed(QTransform(kPxPerMm, 0, 0, kPxPerMm, 15, 15),
                       [&] { art::paintIcon(canvas, icon, {}, 2.7); });
    paintWords(painter, area.adjusted(32, 0, 0, 0), 16, QString::number(count),
               count == 0 ? theme().muted : theme().ink, Qt::AlignLeft);
  });
  made->setAccessibleName(text(tip));
  setTip(made, tip);
  return made;
}

QLayout* figure(const Message& caption, const Message& value, Tone tone = Tone::kPlain) {
  QLabel* number = label(value, Type::kHeading, tone);
  number->setAccessibleDescription(text(caption));
  return column({unwrapped(mutedLabel(caption)), unwrapped(number)}, 0);
}

Message outOf(int part, int whole) { return message("town.out_of", "{0}/{1}", part, whole); }

Message describeMode(const Mode& mode) {
  Message words = message("town.mode", "{0} workers, and day {1} is the last. An airdrop brings {2}.",
                          mode.workers, mode.end_day - 1,
                          oneOf({describe(tokens(mode.airdrop[Resource::kFood], Resource::kFood)),
                                 describe(tokens(mode.airdrop[Resource::kMoney], Resource::kMoney)),
                                 describe(tokens(mode.airdrop[Resource::kWeapon], Resource::kWeapon))}));
  if (mode.restart_day) words = message("town.mode_twice", "{0} The days are played twice.", words);
  if (mode.morale_per_arrest != 0)
    words = message("town.mode_arrests", "{0} Each arrest costs morale.", words);
  return message("town.mode_losses", "{0} Morale falls on day {1}.", words,
                 allOf(each(mode.morale_loss_days, [](int day) { return day; })));
}

}  // namespace

QWidget* maquisSetupCard(const std::function<void(const Result<Setup>&)>& begin) {
  QComboBox* mode = dropDown(each(modes(), [](const Mode& one) { return one.name; }),
                             static_cast<int>(withId(modes(), "normal") - modes().data()));
  QLabel* about = mutedLabel();
  const auto explain = [mode, about] {
    about->setText(text(describeMode(modes().at(mode->currentIndex()))));
  };
  QObject::connect(mode, &QComboBox::currentIndexChanged, about, explain);
  explain();
  std::vector<Message> names = each(missions(), [](const Mission& one) {
    return message("town.mission_stars", "{0} {1}", one.name,
                   QString(one.stars, QChar(0x2605)).toStdString());
  });
  names.insert(names.begin(), message("town.any_mission", "Draw one for me"));
  const std::array chosen{dropDown(names), dropDown(names)};
  QComboBox* deck = dropDown(
      {message("town.deck_drawn", "Sleuth draws them"), message("town.deck_real", "I draw real ones")});
  const auto start_game = [=] {
    std::vector<std::string> ids;
    for (const QComboBox* box : chosen) {
      if (box->currentIndex() > 0) ids.emplace_back(missions().at(box->currentIndex() - 1).id);
    }
    const int seed = freshSeed();
    begin(dealMissions(seed, ids).map([&](std::array<std::string, 2> dealt) {
      if (chosen[0]->currentIndex() == 0 && ids.size() == 1) std::swap(dealt[0], dealt[1]);
      return Setup{std::string(modes().at(mode->currentIndex()).id), dealt,
                   deck->currentIndex() == 0 ? std::optional(seed) : std::nullopt};
    }));
  };
  QAbstractButton* start =
      primaryButton(message("play.start_game", "Start the game"), icons::kPlay, start_game);
  QWidget* made = card(
      column({label(message("play.new_game", "New game"), Type::kHeading),
              captioned(message("town.difficulty", "Difficulty"), mode), about,
              captioned(nameOf(Place::kMissionA), chosen[0]), captioned(nameOf(Place::kMissionB), chosen[1]),
              captioned(message("town.patrol_cards", "Patrol cards"), deck), start}));
  made->setFocusProxy(start);
  return made;
}

QWidget* tracksCard(const State& state) {
  constexpr int kLowMorale = 2;
  QHBoxLayout* stock = row();
  stock->setSpacing(2);
  for (const Resource resource : kResources) {
    stock->addWidget(token(idOf(resource), state.stock[resource],
                           message("town.held", "{0}: you hold {1}", describe(tokens(1, resource)),
                                   state.stock[resource])),
                     1);
  }
  return card(column(
      {row({figure(message("town.day", "Day"),
                   state.day == 0 ? nameOfDay(0) : outOf(state.day, state.mode->end_day - 1)),
            figure(message("town.morale", "Morale"), outOf(state.morale, kHighestMorale),
                   state.morale <= kLowMorale ? Tone::kBad : Tone::kPlain),
            figure(message("town.patrols", "Patrols"), outOf(state.patrols_drawn, state.patrols_today)),
            figure(message("town.soldiers", "Soldiers"), asArgument(state.soldiers)),
            figure(message("town.workers", "Workers"), asArgument(workersInPlay(state)))}),
       stock}));
}

QWidget* oddsCard(const State& state, const Odds& odds) {
  QVBoxLayout* list = column();
  list->setSpacing(2);
  for (const WorkerOdds& shares : odds.workers) {
    const WorkerOdds worker = inPercents(shares);
    list->addWidget(
        label(message("town.safe", "{0}: {1} safe", nameOf(state, worker.place), percentText(worker.safe)),
              Type::kStrong));
    std::vector<Message> risks;
    if (worker.arrested > 0)
      risks.push_back(message("town.arrested", "{0} arrested", percentText(worker.arrested)));
    if (worker.one_shot > 0)
      risks.push_back(message("town.cut_off_shot", "{0} cut off (a shot mends {1})",
                              percentText(worker.cut_off), percentText(worker.one_shot)));
    else if (worker.cut_off > 0)
      risks.push_back(message("town.cut_off_share", "{0} cut off", percentText(worker.cut_off)));
    if (worker.taken > 0)
      risks.push_back(message("town.taken", "{0} a patrol is there first", percentText(worker.taken)));
    if (!risks.empty()) list->addWidget(mutedLabel(inTurn(risks)));
  }
  if (odds.workers.size() > 1)
    list->addWidget(
        label(message("town.all_safe", "All of them safe: {0}", percentText(percentOf(odds.all_safe)))));
  return card(list);
}

QWidget* airdropCard(const State& state, const std::vector<Offer>& offers,
                     const std::function<void(const Move&)>& make) {
  std::vector<Message> goods;
  std::vector<Message> fields;
  std::vector<std::pair<Message, Message>> drops;
  for (const Offer& offer : offers) {
    const Action action = *withId(actionsAt(state, offer.move.place), offer.move.action);
    const auto& [what, where] = drops.emplace_back(describe(action.gain), nameOf(*action.target));
    if (!among(goods, what)) goods.push_back(what);
    if (!among(fields, where)) fields.push_back(where);
  }
  QComboBox* what = dropDown(goods);
  QComboBox* where = dropDown(fields);
  what->setObjectName("goods");
  where->setObjectName("field");
  const auto chosen = [=] {
    return std::ranges::find(drops,
                             std::pair(goods.at(what->currentIndex()), fields.at(where->currentIndex()))) -
           drops.begin();
  };
  const Message title = message("town.airdrop", "Call the airdrop");
  const std::optional<Message>& warning = offers.front().warning;
  QAbstractButton* call = button(warning ? message("town.warned", "{0} ({1})", title, *warning) : title,
                                 warning ? icons::kWarning : Icon{}, [=] {
                                   if (chosen() < std::ssize(offers)) make(offers[chosen()].move);
                                 });
  call->setObjectName("airdrop");
  for (const QComboBox* list : {what, where})
    QObject::connect(list, &QComboBox::currentIndexChanged, call,
                     [=] { call->setEnabled(chosen() < std::ssize(offers)); });
  return card(column({evenRow({captioned(message("town.goods", "Goods"), what),
                               captioned(message("town.field", "Field"), where)}),
                      call}));
}

QWidget* linesCard(const Message& heading, const std::vector<Message>& lines) {
  QVBoxLayout* list = column({label(heading, Type::kStrong)}, 6);
  for (const Message& line : lines) list->addWidget(label(line, Type::kSmall));
  return card(list);
}

void showStory(App& app, const State& state, const std::vector<Message>& story) {
  QDialog dialog(app.window());
  QWidget* deck = linesCard(message("town.deck", "Patrol cards still in the deck"),
                            each(state.deck, [](int number) { return inTurn(namesOf(patrolCard(number))); }));
  QWidget* past = scrolling(
      column({linesCard(message("town.story", "So far, the latest first"), {story.rbegin(), story.rend()}),
              nullptr}));
  past->setFocusPolicy(Qt::TabFocus);
  QAbstractButton* done = primaryButton(message("town.close", "Close"), {}, [&] { dialog.accept(); });
  furnish(dialog, message("town.notebook", "Notebook"),
          column({evenRow({column({deck, linesCard(state.mode->name, {describeMode(*state.mode)}),
                                   linesCard(message("town.supply", "Left in the supply"),
                                             {describe(supplyOf(state))}),
                                   nullptr}),
                           past}),
                  row({nullptr, done})}));
  done->setFocus();
  dialog.resize(780, 560);
  dialog.exec();
}

}  // namespace sleuth::gui
