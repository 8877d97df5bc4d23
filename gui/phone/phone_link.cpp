#include "gui/phone/phone_link.h"

#include "gui/look/widgets.h"
#include "gui/photo_route.h"
#include "gui/screen.h"
#include "referee/session/session.h"
#include "web/words.h"

namespace sleuth::gui {
namespace {

using phone::Fate;
using phone::Subject;

Message sourceTitle() { return message("phone.title", "Phone"); }

const Listed<PhotoSource> kSource({.id = "phone",
                                   .place = 40,
                                   .title = sourceTitle(),
                                   .icon = icons::kPhone,
                                   .shortcut = "Ctrl+Shift+P",
                                   .start = showPhoneDialog});

bool wantsBoard(const PhotoRequest* taker) {
  return taker != nullptr && !taker->new_sheet && taker->wanted && taker->wanted({.game = "maquis"}) &&
         !taker->wanted({.game = "complices"});
}

}  // namespace

PhoneLink& PhoneLink::of(App& app) {
  for (QObject* child : app.window()->children()) {
    if (auto* found = dynamic_cast<PhoneLink*>(child)) return *found;
  }
  return *new PhoneLink(app);
}

PhoneLink::PhoneLink(App& app) : QObject(app.window()), app_(app) {
  app.photos().changed.listen(this, [this] { followApp(); });
  app.session_changed.listen(this, [this] { followApp(); });
  app.maps_changed.listen(this, [this] {
    if (link_) link_->setReferee(app_.referee());
  });
}

phone::Desktop PhoneLink::desktop() {
  const Post post = app_.poster(this);
  return {.offer =
              [this, post](const Exhibit& exhibit, Subject subject, bool drop_rulings) {
                const Answer answer = std::make_shared<Answer::element_type>();
                auto fate = answer->get_future();
                post([this, exhibit, subject, drop_rulings, answer] {
                  deliver(exhibit, subject, drop_rulings, answer);
                });
                return fate;
              },
          .accept =
              [this, post](std::uint64_t seen_revision) {
                post([this, seen_revision] {
                  if (app_.session()->state().revision == seen_revision) app_.photos().handCaseBack();
                });
              },
          .map_added = [this, post] { post([this] { app_.reloadMaps(); }); }};
}

Result<void> PhoneLink::switchOn(const phone::Interface& network) {
  switchOff();
  address_ = addressOf(network);
  const auto greet = [this, post = app_.poster(this)] {
    post([this] {
      visited_ = true;
      app_.notify({message("phone.connected", "A phone is connected. Its photos appear here."), Tone::kGood});
      first_visit.fire();
    });
  };
  auto opened = phone::Link::open(app_.session(), app_.referee(),
                                  {.address = address_, .desktop = desktop(), .first_visit = greet});
  if (!opened) return failure(opened.error());
  link_ = std::move(*opened);
  followApp();
  showOnButton();
  return {};
}

void PhoneLink::switchOff() {
  link_.reset();
  scoring_.reset();
  visited_ = false;
  showOnButton();
}

void PhoneLink::showOnButton() {
  if (auto* source = app_.window()->findChild<QAbstractButton*>("source.phone"))
    setTitle(source, link_ ? message("phone.title.on", "Phone: on") : sourceTitle());
}

bool PhoneLink::deliverBoard(const Exhibit& exhibit) {
  PhotoRoute& route = app_.photos();
  if (!route.prompt() && app_.screen("maquis") != nullptr) app_.show("maquis");
  if (!wantsBoard(route.nextTaker())) return false;
  route.offer(exhibit);
  return true;
}

void PhoneLink::deliver(const Exhibit& exhibit, Subject subject, bool drop_rulings, const Answer& answer) {
  PhotoRoute& route = app_.photos();
  const PhotoRequest* taker = route.nextTaker();
  if (route.held()) {
    answer->set_value(failure(phone::photosHeld()));
  } else if (subject == Subject::kBoard) {
    answer->set_value(deliverBoard(exhibit) ? Fate::kHandedOn : Fate::kNotWanted);
  } else if (subject == Subject::kBlank && (taker == nullptr || !taker->new_sheet)) {
    answer->set_value(Fate::kNotWanted);
  } else if (taker != nullptr &&
             (subject == Subject::kBlank || route.prompt() || !(wantsBoard(taker) || taker->new_sheet))) {
    answer->set_value(Fate::kHandedOn);
    route.offer(exhibit);
  } else {
    const SessionState before = app_.session()->state();
    if (drop_rulings) app_.session()->markSaved(before.current);
    app_.dismissNotice();
    route.score(exhibit);
    case_before_ = before.case_number;
    scoring_ = answer;
  }
}

void PhoneLink::followApp() {
  if (!link_) return;
  const PhotoRoute& route = app_.photos();
  phone::Situation situation{.prompt = route.prompt(), .held = route.held()};
  if (route.caseIsRequested()) {
    situation.accept = route.caseRequest()->accept;
    situation.cards_fixed = route.caseRequest()->cards_fixed;
  }
  link_->setSituation(situation);

  if (!scoring_ || (route.attempt() && !route.attempt()->refusal)) return;
  const Answer answer = std::exchange(scoring_, nullptr);
  if (route.attempt())
    answer->set_value(failure(*route.attempt()->refusal));
  else
    answer->set_value(app_.session()->state().case_number != case_before_ ? Fate::kShown : Fate::kHandedOn);
}

}  // namespace sleuth::gui
