#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "gui/shell/app.h"
#include "web/link.h"

namespace sleuth::gui {

// Serves the app's Table to phones. It listens only while switched on.
class PhoneLink : public QObject {
 public:
  static PhoneLink& of(App& app);  // Lives as long as the window.

  // Where it may listen, the likeliest first.
  std::function<std::vector<phone::Interface>()> networks = [] {
    return phone::homeInterfaces(phone::systemInterfaces());
  };

  // With a new token, so that the code shown before no longer works.
  Result<void> switchOn(const phone::Interface& network);
  void switchOff();

  [[nodiscard]] const phone::Link* link() const { return link_.get(); }  // Null while it is off.
  [[nodiscard]] const std::string& address() const { return address_; }
  [[nodiscard]] bool visited() const { return visited_; }

  Event first_visit;

 private:
  explicit PhoneLink(App& app);
  void showOnButton();

  App& app_;
  std::unique_ptr<phone::Link> link_;
  std::string address_;
  bool visited_ = false;
};

// The dialog that switches the link on and off, and shows its QR code.
void showPhoneDialog(App& app);

}  // namespace sleuth::gui
