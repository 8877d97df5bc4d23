#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "gui/app.h"
#include "web/link.h"

namespace sleuth::gui {

// Joins the phone's page to the app's session and its route for photos. It listens only while switched on.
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
  using Answer = std::shared_ptr<std::promise<Result<phone::Fate>>>;

  explicit PhoneLink(App& app);
  [[nodiscard]] phone::Desktop desktop();
  void deliver(const Exhibit& exhibit, phone::Subject subject, bool drop_rulings, const Answer& answer);
  bool deliverBoard(const Exhibit& exhibit);
  void followApp();
  void showOnButton();

  App& app_;
  std::unique_ptr<phone::Link> link_;
  std::string address_;
  bool visited_ = false;
  Answer scoring_;  // For the phone's photo that the app is scoring.
  std::uint64_t case_before_ = 0;
};

// The dialog that switches the link on and off, and shows its QR code.
void showPhoneDialog(App& app);

}  // namespace sleuth::gui
