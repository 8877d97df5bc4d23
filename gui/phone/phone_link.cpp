#include "gui/phone/phone_link.h"

#include "gui/look/widgets.h"
#include "gui/shell/screen.h"

namespace sleuth::gui {
namespace {

Message sourceTitle() { return message("phone.title", "Phone"); }

const Listed<PhotoSource> kSource({.id = "phone",
                                   .place = 40,
                                   .title = sourceTitle(),
                                   .icon = icons::kPhone,
                                   .shortcut = "Ctrl+Shift+P",
                                   .start = showPhoneDialog});

}  // namespace

PhoneLink& PhoneLink::of(App& app) {
  for (QObject* child : app.window()->children()) {
    if (auto* found = dynamic_cast<PhoneLink*>(child)) return *found;
  }
  return *new PhoneLink(app);
}

PhoneLink::PhoneLink(App& app) : QObject(app.window()), app_(app) {}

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
  return phone::Link::open(app_.table(), {.address = address_, .first_visit = greet})
      .map([this](std::unique_ptr<phone::Link> opened) {
        link_ = std::move(opened);
        showOnButton();
      });
}

void PhoneLink::switchOff() {
  link_.reset();
  visited_ = false;
  showOnButton();
}

void PhoneLink::showOnButton() {
  if (auto* source = app_.window()->findChild<QAbstractButton*>("source.phone"))
    setTitle(source, link_ ? message("phone.title.on", "Phone: on") : sourceTitle());
}

}  // namespace sleuth::gui
